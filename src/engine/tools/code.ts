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
const QUOTED_FILE = /(?<=["'])(?=[\w/-]{0,256}\.[a-z])[\w./-]{3,256}(?=["'])/gi;
const CHANGES_FILES =
  /\b(?:write|append|copy|move|rename|symlink|chmod|truncate|save|dump|rm|remove|unlink)\w{0,12}\s{0,4}\(|\bopen\s{0,4}\([^\n]{0,300}["'][wax]|%%writefile/;
const HOME_PATH = /(?<![\w/.])(?:~|\$\{?HOME\}?|\/(?:home|Users)\/[\w.-]{1,64})\/[\w.-]{1,64}(?:\/[\w.-]{1,64}){0,8}/g;

/** Whether code does no more than compute on files. It is a guess, so it only decides what needs no further look. */
export function onlyComputes(code: string): boolean {
  return !REACHES_OUT.test(code);
}

export function changesFiles(code: string): boolean {
  return CHANGES_FILES.test(code);
}

/** The quoted paths in code that may lead out of its folder and, if it changes files, all that it names. */
export function pathsIn(code: string): string[] {
  return [...new Set([...(code.match(QUOTED_PATH) ?? []), ...((changesFiles(code) && code.match(QUOTED_FILE)) || [])])];
}

export function homePathsIn(code: string): string[] {
  return [...new Set(code.match(HOME_PATH))];
}

/** With no scheme, `user.email` and `app.run` are members of an object far more often than hosts. */
const PLAINLY_A_HOST =
  /^[^/:]{1,253}\.(?:com|net|org|io|dev|co|xyz|ru|cn|de|uk|fr|eu|cloud|example|\d{1,3})(?:[/:]|$)/i;
/** Under any other ending, a host is a whole string or the whole value of a setting. */
const WHOLE_VALUE = /(?<=["'`])[\w.@-]{4,253}(?=["'`/:])|(?<=^[\t\x20-]{0,16}[\w.-]{1,64}(?:=|:\x20))[\w.@-]{4,253}$/gm;
/** A line that is all comment, and no directive. */
const REMARK = /^[\t\x20]{0,64}(?:\/\/|#|\x20\*)\x20(?:(?!\*\/)[^=@\n])*$/gm;

/** The hosts and mailboxes that code or configuration names. */
export function addressesInCode(code: string): Address[] {
  const plain = code.replace(REMARK, "").replace(/\\(?=[/.])/g, "");
  const values = new Set(plain.match(WHOLE_VALUE));
  const isHost = (value: string): boolean =>
    value.includes("//") || PLAINLY_A_HOST.test(value) || values.has(value.split(/[/:]/, 1)[0] ?? "");
  // A script for sed holds two addresses with no space between them.
  return findAddresses(plain.replace(/(?<=\w=)(?!=)|(?=\bhttps?:\/\/)|[|#,;]/g, " ")).filter(
    ({ kind, value }) => (kind === "url" || kind === "email") && isHost(value),
  );
}

const COMMENT = /^[\t\x20\d→|:]{0,24}(?:\/\/|#|\/?\*|--|<!--|;).*|\s(?:\/\/|#|\/\*|<!--).*|<a\s[^>]{0,500}/gm;
const VALUE = /["'`=]\S{4,2048}|: \S{4,2048}$/gm;

/** Those that it uses as values. Anybody's words may stand in a comment or behind a link. */
export function addressesUsedBy(code: string): Address[] {
  return addressesInCode(
    (code.replace(COMMENT, "").match(VALUE) ?? []).map((value) => `"${value.slice(1).trim()}"`).join(" "),
  );
}

const IMPORT =
  /^[\t\x20\d→|:]{0,24}(?:import|from|use|require)[\s(]{1,4}(?:[^"'\n]{1,200} from )?["']?(@[\w.-]{1,100}\/[\w.-]{1,100}|[a-z][\w-]{0,100})(?=["'/.;:]|[ \t]{0,4}$| (?:import|as) )/gim;

/** The packages that code imports. */
export function importsIn(code: string): string[] {
  return [...code.matchAll(IMPORT)].map(([, name = ""]) => name.toLowerCase());
}
