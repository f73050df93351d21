import type { Span } from "../../engine/types.ts";

const QUOTED = /(\\?["'])(?![\s;|&)])(.{1,4000}?)(?<!\\)\1/y;
const BARE = /(?:\\?["'])?((?:[^\s"'`;|&<>()\\,]|\\[^\s"'n]|,(?![\s"']|[\w.-]{1,40}[=:])){1,4000})/y;
/** Where a quoted text stops being data: a substitution, or what reads as the next command. */
const CODE = /\$\(|`|[<>]\(|\s[;|&<>]|[;|&]{1,2}\s/;
const REFERENCE = /^(?:\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|env:\w+)|\$\{\w+\}|\$?\{\{.*|%\w+%|[\w.]*\benv(?:iron)?[.[].*)$/;
const PATH = /^@?(?:(?:~|\.\.?|\$HOME)\/|\/(?:[a-z]{2,12}|Users)(?:\/|$)|[A-Z]:\\)/;

/** People choose passwords, so one may look like a host or a path. A key or a token does not. */
export type Declared = Span & { isPassword?: boolean };

/** `pwd` also names the working directory. */
export function isPassword(name: string, value: string): boolean {
  return /pass|pw|pin$|contrase|^by$/i.test(name) && !(/^pwd$/i.test(name) && PATH.test(value));
}

/** Whether a value is a secret itself, and not a variable, file or address that says where one is. */
export function isLiteral(value: string, isPassword = false): boolean {
  const isFile = PATH.test(value) && (!isPassword || /^[@$]/.test(value));
  return /[^{[]/.test(value) && !REFERENCE.test(value) && !isFile && !/^(?:\w+:\/\/|(?:true|false)$)/.test(value);
}

/** The value that begins at `at`, without its quotes. It ends where a shell or a program would begin to act. */
export function valueAt(text: string, at: number): Span | undefined {
  QUOTED.lastIndex = BARE.lastIndex = at;
  const [, quote = "", quoted] = QUOTED.exec(text) ?? [];
  if (quoted !== undefined) {
    const start = at + quote.length;
    return { start, end: start + (CODE.exec(quoted)?.index ?? quoted.length) };
  }
  const [, bare] = BARE.exec(text) ?? [];
  if (bare === undefined) return undefined;
  const [start, end] = [BARE.lastIndex - bare.length, BARE.lastIndex];
  if (text[end] === "(") return { start, end: bare.endsWith("$") ? end - 1 : start };
  const closes = /[.,]$/.test(bare) || (bare.endsWith("}") && !bare.includes("{"));
  return { start, end: closes ? end - 1 : end };
}
