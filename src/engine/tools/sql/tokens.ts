// Databases disagree on where a string or a comment ends, and a statement can hide in the difference.

export interface Dialect {
  /** Matches the token at a position. Strings, quoted names and block comments match by their opening alone. */
  token: RegExp;
  /** A backslash escapes the next character of any string. */
  backslashes?: true;
  nestsComments?: true;
}

const WORD = String.raw`[\p{L}_][\p{L}\p{N}_$]*|\d+`;

function tokenPattern(own: string): RegExp {
  return new RegExp(String.raw`\s+|${own}|\/\*|${WORD}|[^]`, "uy");
}

let dialects: Dialect[] | undefined;

/** PostgreSQL, MySQL with and without backslash escapes, SQLite, SQL Server, and the warehouses. */
export function allDialects(): Dialect[] {
  if (dialects) return dialects;
  const dollars = String.raw`\$(?:[\p{L}_][\p{L}\p{N}_]{0,63})?\$`;
  const mysql = tokenPattern(String.raw`(?:--(?=\s|$)|#)[^\n]*|\/\*M?!\d{0,6}`);
  const brackets = String.raw`\[[^\]]{0,256}\]`;
  dialects = [
    { token: tokenPattern(String.raw`--[^\n\r]*|[eE]'|${dollars}`), nestsComments: true },
    { token: mysql, backslashes: true },
    { token: mysql },
    { token: tokenPattern(String.raw`--[^\n]*|${brackets}`) },
    { token: tokenPattern(String.raw`--[^\n\r]*|${brackets}`), nestsComments: true },
    { token: tokenPattern(String.raw`(?:--|\/\/)[^\n\r]*|\$\$|'''|"""`), backslashes: true },
  ];
  return dialects;
}

/** Stands for any string. A quoted name keeps one opening `"`, so that it is never taken for a keyword. */
export const STRING = "'";

function quoteEnd(text: string, from: number, quote: string, backslashes: boolean): number {
  for (let at = from; at < text.length; at++) {
    if (backslashes && text[at] === "\\") at++;
    else if (text.startsWith(quote, at)) {
      if (quote.length > 1 || text[at + 1] !== quote) return at + quote.length;
      at++;
    }
  }
  return -1;
}

function commentEnd(text: string, from: number, nests: boolean): number {
  let depth = 1;
  for (let at = from; at < text.length; at++) {
    const step = text.startsWith("*/", at) ? -1 : nests && text.startsWith("/*", at) ? 1 : 0;
    depth += step;
    if (step !== 0) at++;
    if (depth === 0) return at + 1;
  }
  return -1;
}

/** Each statement as lower-case tokens. If a quote is left open, `isWhole` is false and its statement is left out. */
export function statementsOf(text: string, dialect: Dialect): { statements: string[][]; isWhole: boolean } {
  const statements: string[][] = [];
  let tokens: string[] = [];
  for (let at = 0; at < text.length; ) {
    dialect.token.lastIndex = at;
    const token = dialect.token.exec(text)?.[0] ?? text.charAt(at);
    const start = at + token.length;
    at = start;
    if (token === ";") {
      statements.push(tokens);
      tokens = [];
    } else if (token === "/*") {
      at = commentEnd(text, start, dialect.nestsComments === true);
      // SQLite lets the end of the text close a comment.
      if (at < 0) statements.push(tokens);
    } else if (/^(?:[eE]?'|["`]|\$.*\$$)/.test(token)) {
      const quote = token.replace(/^e/i, "");
      const escapes = quote !== token || (dialect.backslashes === true && !/^[`$]/.test(quote));
      at = quoteEnd(text, start, quote, escapes);
      tokens.push(/^["`]$/.test(quote) ? `"${text.slice(start, Math.min(at - 1, start + 128)).toLowerCase()}` : STRING);
    } else if (token.length > 1 && token.startsWith("[")) tokens.push(`"${token.slice(1, -1).toLowerCase()}`);
    else if (token !== "#" && !/^(?:\s|--|#|\/[/*])/.test(token)) tokens.push(token.toLowerCase());
    if (at < 0) return { statements: statements.filter(({ length }) => length > 0), isWhole: false };
  }
  return { statements: [...statements, tokens].filter(({ length }) => length > 0), isWhole: true };
}
