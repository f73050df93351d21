// Devices and variables through which a harmless-looking command destroys data or runs something else.

export function isStream(path: string): boolean {
  return /^(-|\/dev\/(null|stdin|stdout|stderr|tty|fd\/\d+))$/.test(path);
}

export function isDisk(path: string): boolean {
  return /^\/dev\/(sd|hd|vd|xvd|nvme|mmcblk|r?disk|mapper\/)/.test(path);
}

/** Variables that name code to load, a program to run, or a server to take packages from or send traffic through. */
const STEERING_VARIABLES = [
  /^(LD_|DYLD_|BASH_|GIT_(SSH|CONFIG|EXEC_PATH|EXTERNAL_DIFF|PROXY|TEMPLATE|ALLOW)|NPM_CONFIG_|YARN_|PIP_|UV_)/i,
  /(PAGER|EDITOR|ASKPASS|_WRAPPER|_RUNNER|_LINKER|(HTTPS?|ALL|FTP)_PROXY)$/i,
  /^(PATH|HOME|ENV|SHELL|SHELLOPTS|ZDOTDIR|PROMPT_COMMAND|PS4|VISUAL|BROWSER|LESSOPEN|LESSCLOSE|XDG_CONFIG_HOME)$/,
  /^(NODE_(OPTIONS|PATH)|PYTHON(PATH|HOME|STARTUP|WARNINGS)|PYTEST_(ADDOPTS|PLUGINS)|PERL5(OPT|LIB)|RUBY(OPT|LIB))$/,
  /^(_?JAVA_(TOOL_)?OPTIONS|CC|CXX|RUSTC|GOFLAGS|GOPROXY|MAKEFLAGS|MAKEFILES|TAR_OPTIONS|RSYNC_RSH)$/,
  /^(RIPGREP_CONFIG_PATH|CURL_HOME|WGETRC)$/,
];
const ORDINARY_VALUES =
  /^(|:|[01]|true|false|cat|less|more|gcc|g\+\+|clang|clang\+\+|ignore|error|--(max-old-space-size=\d+|experimental-vm-modules|no-warnings|enable-source-maps))$/;
const ORDINARY_SETTINGS = /^(ENV=\w+|(PYTHON|NODE_)PATH=(\.|\$PWD|(\.\/|\$PWD\/)?\w[\w/-]*)(:\$PYTHONPATH)?)$/;

/** Whether `NAME=value` can make a program run or trust something else. */
export function steersPrograms(setting: string): boolean {
  const [name = ""] = setting.split("=", 1);
  if (name === setting || !STEERING_VARIABLES.some((pattern) => pattern.test(name))) return false;
  return !ORDINARY_VALUES.test(setting.slice(name.length + 1)) && !ORDINARY_SETTINGS.test(setting);
}

const ORDINARY_GIT_KEYS =
  /^((user|color|advice|log|status|push|pull|init)\.(?!templatedir)\w+|core\.(autocrlf|quotepath|filemode|ignorecase)|commit\.gpgsign|safe\.directory)=/i;
const QUIET_GIT_PAGER = /^(core\.(pager|editor)|sequence\.editor|pager\.\w+)=(|:|true|false|cat|less)$/i;

/** Dozens of git's settings name a program or a server, so it is the harmless ones that are listed. */
export function steersGit(setting: string): boolean {
  return !ORDINARY_GIT_KEYS.test(setting) && !QUIET_GIT_PAGER.test(setting);
}
