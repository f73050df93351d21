// sed and awk are mostly harmless filters, and both can run commands and write files.

const SED_ADDRESS = String.raw`(?:[+~]?\d+(?:~\d+)?|\$|/(?:[^/\\]|\\.)*/[IM]*)`;
const SED_PART = String.raw`(?:\\[^]|(?!\k<mark>)[^\\])*\k<mark>`;
const SED_HARMLESS = [
  String.raw`[\s;,!{}]+`,
  SED_ADDRESS,
  String.raw`[sy](?<mark>[^\\\n])${SED_PART}${SED_PART}[gpiImM\d]*(?=[\s;}]|$)`,
  String.raw`[aic](?:\\[^]|[^\\\n])*\\?`,
  String.raw`[:btT] *\w*`,
  "#.*",
  "[pdqQnNPDgGhHxlzF=]",
].join("|");

/** True unless the whole script is made of commands that are known to touch nothing but its input. */
export function sedRunsCommands(script: string): boolean {
  const harmless = new RegExp(SED_HARMLESS, "y");
  while (harmless.lastIndex < script.length) if (!harmless.test(script)) return true;
  return false;
}

const AWK_TEXT = /"(?:[^"\\\n]|\\.)*"?|#.*|(?<=(?:^|[(,~{};!&|=\n])[ \t]{0,8})\/(?:[^/\\\n]|\\.)*\/?/g;

export function awkRunsCommands(program: string): boolean {
  if (/\bsystem[\s\\]*\(|\bENVIRON\b|\/inet[46]?\/|@(load|include)/.test(program)) return true;
  const bare = program.replace(AWK_TEXT, '""').replaceAll("||", "").replaceAll("\\\n", " ");
  if (/[|@]|\bgetline\b/.test(bare)) return true;
  return bare.split(/[;{}]/).some((statement) => {
    const print = statement.indexOf("print");
    return print >= 0 && statement.includes(">", print);
  });
}
