import type { Span } from "../../engine/types.ts";
import { type Declared, valueAt } from "./values.ts";

interface PasswordOption {
  programs: string;
  option: RegExp;
  /** `joined`: `-p db` names a database, and only `-pX` a password. `user`: the value is `user:password`. */
  form?: "joined" | "user";
  /** What follows is another program's command line. */
  wraps?: true;
  /** The value may instead be the name of a file. */
  mayBeFile?: true;
}

/** Options whose own name does not say that they take a secret. */
const OPTIONS: PasswordOption[] = [
  { programs: "(?:mysql|mariadb)[a-z-]{0,12}|7z[az]?|rar|unrar", option: /^-p/, form: "joined" },
  { programs: "sshpass", option: /^-p/, wraps: true },
  { programs: "mongo[a-z]{0,8}|cqlsh|login", option: /^-p/ },
  { programs: "curl", option: /^(?:-[sSfLkiIvO]{0,6}[uU]|--(?:proxy-)?user=?$)/, form: "user" },
  { programs: "curl", option: /^-b/, mayBeFile: true },
  { programs: "https?|xh", option: /^-a/, form: "user" },
  { programs: "(?:redis|valkey)-cli", option: /^-a/ },
  { programs: "zip|unzip|sqlcmd|bcp|ipmitool|mosquitto_[ps]ub", option: /^-P/ },
  { programs: "ldap[a-z]{3,6}", option: /^-w/ },
  { programs: "ssh-keygen", option: /^-[NP]/ },
  { programs: "openssl", option: /^-[kK]$/ },
];

const PROGRAMS = OPTIONS.map(({ programs }) => new RegExp(`^(?:${programs})$`));
const PIECE = new RegExp(
  String.raw`(?<![\w.-])(?<program>${OPTIONS.map(({ programs }) => programs).join("|")})(?:\.exe)?(?=\s)` +
    String.raw`|(?<=\s["']?)(?<option>--?[a-zA-Z][\w-]{0,20}=?)|\\.|(?<quote>["'])|(?<separator>[;|&\n])`,
  "gs",
);
const GAP = /[ \t]{1,20}(?:\\\n[ \t]{0,20})?(?!-)/y;

function passwordAt(text: string, at: number, { form }: PasswordOption): Span | undefined {
  GAP.lastIndex = at;
  const value = valueAt(text, form !== "joined" && GAP.test(text) ? GAP.lastIndex : at);
  if (!value || form !== "user") return value;
  // With no password, the user's name is an API key.
  const colon = text.slice(value.start, value.end).indexOf(":");
  if (colon < 0) return undefined;
  const start = value.start + colon + 1;
  if (start < value.end) return { start, end: value.end };
  return valueAt(text, start) ?? { start: value.start, end: start - 1 };
}

/** The values of password options, wherever a command stands in a text: by itself, in quotes or in prose. */
export function optionValues(text: string): Declared[] {
  const spans: Declared[] = [];
  const active = new Set<PasswordOption>();
  let [open, readTo] = ["", 0];
  for (const { groups: { program, option, quote, separator } = {}, index } of text.matchAll(PIECE)) {
    if (program) {
      if (active.size === 0) open = "";
      for (const [at, each] of OPTIONS.entries()) if (PROGRAMS[at]?.test(program)) active.add(each);
    } else if (quote && (open === "" || open === quote)) {
      open = open ? "" : quote;
    } else if (separator && open === "") {
      active.clear();
    } else if (option && index >= readTo) {
      const known = [...active].find((each) => each.option.test(option));
      const value = known && passwordAt(text, index + (known.option.exec(option)?.[0].length ?? 0), known);
      if (known?.wraps) active.delete(known);
      if (value) spans.push({ ...value, isPassword: !known.mayBeFile });
      readTo = value?.end ?? 0;
    }
  }
  return spans;
}
