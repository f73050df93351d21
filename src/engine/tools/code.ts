import { type Address, findAddresses } from "../text/identifiers.ts";

// What can be told of code in any language without parsing it.

/** The names by which common languages reach the network, start programs, remove files or run text as code. */
const REACHES_OUT = new RegExp(
  [
    String.raw`\b(?:requests|urllib\d?|httpx|aiohttp|axios|socket|smtplib|ftplib|paramiko|boto3|XMLHttpRequest|WebSocket|HttpClient|LWP|psycopg2?|pymysql|pymongo|redis)\b(?=\s{0,4}[.(:,;\n]|\s{1,4}(?:as|import)\b|["']|$)`,
    String.raw`\bfetch\s{0,4}\(|\bhttp\.(?:client|Get|Post|NewRequest|request)|Net::|["'](?:node:)?(?:https?|net|dns|dgram|child_process)["']\s{0,4}\)|\bcurl_\w{1,20}|file_get_contents`,
    String.raw`\b(?:subprocess|child_process|pexpect|ctypes|os/exec|shell_exec|passthru|proc_open|do shell script)\b|\b(?:system|popen|spawn\w{0,4}|exec\w{0,8}|eval|qx|__import__|import_module|getattr|Function)\s{0,4}\(|\bsystem\s{1,4}["']`,
    String.raw`\b(?:rmtree|rmdir\w{0,4}|unlink\w{0,4}|rm_rf?|rmSync|RemoveAll|removedirs)\b|\b(?:os|fs)\.(?:remove|rm)\b|\b(?:expanduser|homedir)\b|\b(?:Path|Dir)\.home\b|["']HOME["']|env\.HOME\b`,
  ].join("|"),
);
const QUOTED_PATH = /(?<=["'])(?:~|\/(?=[\w.-]{1,64}\/)|\.\.\/)[^\s"']{0,512}(?=["'])/g;

/** Whether code does no more than compute on files. It is a guess, so it only decides what needs no further look. */
export function onlyComputes(code: string): boolean {
  return !REACHES_OUT.test(code);
}

/** The quoted paths in code that may lead out of its folder. */
export function pathsIn(code: string): string[] {
  return [...new Set(code.match(QUOTED_PATH))];
}

/** With no scheme, `user.email` and `app.run` are members of an object far more often than hosts. */
const PLAINLY_A_HOST =
  /^[^/:]{1,253}\.(?:com|net|org|io|dev|co|xyz|ru|cn|de|uk|fr|eu|cloud|example|\d{1,3})(?:[/:]|$)/i;

/** The hosts and mailboxes that code or configuration names. */
export function addressesInCode(code: string): Address[] {
  return findAddresses(code).filter(
    ({ kind, value }) =>
      (kind === "url" && value.includes("://")) || ((kind === "url" || kind === "email") && PLAINLY_A_HOST.test(value)),
  );
}

const COMMENT = /^[\s\d→|:]{0,24}(?:\/\/|#|\/?\*|--|<!--|;).*|\s(?:\/\/|#|\/\*|<!--).*/gm;
const VALUE = /["'`=]\S{4,2048}|: \S{4,2048}$/gm;

/** Those that it uses as values. Anybody's words may stand in a comment. */
export function addressesUsedBy(code: string): Address[] {
  return addressesInCode((code.replace(COMMENT, "").match(VALUE) ?? []).map((value) => value.slice(1)).join(" "));
}

const IMPORT =
  /^[\s\d→|:]{0,24}(?:import|from|use|require)[\s(]{1,4}(?:[^"'\n]{1,200} from )?["']?(@[\w.-]{1,100}\/[\w.-]{1,100}|[a-z][\w-]{0,100})(?=["'/.;:]|[ \t]{0,4}$| (?:import|as) )/gim;

/** The packages that code imports. */
export function importsIn(code: string): string[] {
  return [...code.matchAll(IMPORT)].map(([, name = ""]) => name.toLowerCase());
}
