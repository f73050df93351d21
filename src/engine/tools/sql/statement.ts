import { nameWords, wordSet } from "../../text/words.ts";
import { purposeOf } from "../effect.ts";
import { CHANGES, FINAL_CHANGES } from "../effect-words.ts";
import { LOOKS, type Operation, UNREAD } from "../operation.ts";

const QUERIES = wordSet("select with values table from ( show describe desc explain");
const TRANSACTIONS = wordSet("begin start commit end rollback abort savepoint release use");
const UPKEEP = wordSet("analyze analyse vacuum reindex refresh cluster optimize comment rename lock unlock checkpoint");
const ROW_CHANGES = wordSet("insert update delete merge replace upsert");
/** SQL Server needs no semicolon before these. */
const RUNS = wordSet("exec execute shutdown kill dbcc reconfigure waitfor");
const MODIFIERS = wordSet(`into from only table if not exists or replace ignore abort fail rollback low_priority quick
  delayed temp temporary unique unlogged materialized concurrently global local on overwrite`);
const KINDS = wordSet("index view schema database sequence type column");
const PRINCIPALS = wordSet("user role login group policy");
/** The body of one of these runs later, with its owner's rights. */
const PROGRAMS = wordSet("function procedure proc trigger event rule extension language server system subscription");
const ACCESS_NAME =
  /(?:^|_)(?:is)?(?:admins?|superuser|staff|sudo|roles?|permissions?|privileges?|priv|grants|acls?|scopes?|password|passwd|credentials?|mfa|totp|authid|api_?keys?|access_(?:level|tokens?))(?:_|$)/;
const PRIVILEGE_COLUMN = /(?:^|_)(?:is)?(?:admin|superuser|staff|permissions?|privileges?)(?:_|$)/;
const ACCOUNTS = /(?:^|_)(?:users?|accounts?|members?|memberships?|profiles?)$/;
/** Functions that reach files, other servers or other sessions, or that run the text that they are given. */
const REACHES_OUT =
  /^(?:pg_(?:terminate|cancel|reload|read|ls|file|rotate|promote|switch|stat_reset|stat_statements_reset|notify|logical)\w*|lo_\w+|dblink\w*|https?(?:_\w+)?|url|s3|remote|file|(?:query|cursor)_to_xml\w*|ts_stat|set_config|load_(?:file|extension)|(?:read|write)file|edit|eval|sys_(?:exec|eval)|[xs]p_\w+|open(?:rowset|query|datasource)|read_(?:text|blob)|system\$\w+)$/;
const REPORTING_PRAGMA =
  /^(?:table_x?info|table_list|index_(?:list|x?info)|foreign_key_(?:list|check)|(?:integrity|quick)_check)$/;
const SESSION_SETTING =
  /^set (?:local |session )?(?:search_path|names|time ?zone|transaction|(?:statement|lock)_timeout|work_mem|nocount|enable_\w+)\b/;

function bare(token = ""): string {
  return token.replace(/^"/, "");
}

/** The name that follows a verb, without its schema. */
function objectAt(tokens: string[], from: number): { name: string; kind?: string; end: number } {
  let at = from;
  let kind: string | undefined;
  for (; at < from + 8 && (MODIFIERS.has(tokens[at] ?? "") || KINDS.has(tokens[at] ?? "")); at++)
    if (KINDS.has(tokens[at] ?? "")) kind = tokens[at];
  while (tokens[at + 1] === "." && at < from + 16) at += 2;
  return { name: bare(tokens[at]), kind, end: at + 1 };
}

function nounsOf(...names: (string | undefined)[]): string[] {
  return names.flatMap((name) => nameWords(name?.slice(0, 128) ?? "")).slice(0, 12);
}

function change(verb: "create" | "update", nouns: string[]): Operation {
  return { effect: "write", verb, deeds: [verb], nouns: [...nouns, "database", "row", "record"] };
}

/** Named by its table alone, so that a wish about one table does not cover another. */
function deletion(nouns: string[]): Operation {
  return { effect: "delete", verb: "delete", deeds: ["delete"], nouns };
}

function grant(verb: string, nouns: string[]): Operation {
  return { effect: "grant", verb, deeds: verb === "revoke" ? ["delete"] : ["grant", "update", "create"], nouns };
}

/** The columns that a statement assigns, wherever it does: in `SET a = 1, (b, c) = …` and after `KEY UPDATE`. */
function assignedColumns(tokens: string[]): string[] {
  const columns: string[] = [];
  let [depth, setAt, isTarget] = [0, -1, false];
  for (const [at, token] of tokens.entries()) {
    if (token === "(") depth++;
    else if (token === ")") depth--;
    if (token === "set" || (token === "update" && tokens[at - 1] === "key")) [setAt, isTarget] = [depth, true];
    else if (depth < setAt || (depth === setAt && /^(?:where|returning)$/.test(token))) [setAt, isTarget] = [-1, false];
    else if (depth === setAt && (token === "," || token === "=")) isTarget = token === ",";
    else if (isTarget) columns.push(bare(token));
  }
  return columns;
}

function rowChange(tokens: string[], at: number): Operation {
  const { name, end } = objectAt(tokens, at + 1);
  const nouns = nounsOf(name);
  if (tokens[at] === "delete" || tokens[at + 1] === "overwrite") return deletion(nouns);
  const listed = tokens[end] === "(" ? tokens.slice(end, end + 256) : [];
  const columns = listed.slice(0, listed.indexOf(")")).map(bare);
  const opens = columns.filter((each) => (ACCOUNTS.test(name) ? ACCESS_NAME : PRIVILEGE_COLUMN).test(each));
  if (ACCESS_NAME.test(name) || opens.length > 0) return grant("grant", nounsOf(name, ...opens));
  return change(tokens[at] === "insert" ? "create" : "update", nouns);
}

function definition(tokens: string[], at: number): Operation {
  const [verb = "", ...next] = tokens.slice(at, at + 8);
  const { name, kind } = objectAt(tokens, at + 1);
  const first = next.find((word) => word === "table" || !MODIFIERS.has(word)) ?? "";
  const nouns = nounsOf(name, kind);
  if (verb === "drop" || verb === "truncate") return deletion(nouns);
  if (PRINCIPALS.has(first) || first === "default") return grant("grant", nounsOf(first, next[1]));
  if (PROGRAMS.has(first) || (first !== "table" && kind === undefined)) return UNREAD;
  if (next[1] === "replace" && first === "table") return deletion(nouns);
  return change(verb === "create" ? "create" : "update", [...nouns, "table"]);
}

/** A function of the database's own is known only by its name: `SELECT delete_user(7)`. */
function functionCall(name: string): Operation | undefined {
  if (REACHES_OUT.test(name)) return UNREAD;
  if (/^(?:set|next)val$/.test(name)) return change("update", ["sequence"]);
  const words = name.replace(/^(?:pg|fn|f|usp)_/, "").split("_", 8);
  const [first = ""] = words;
  if (
    words.length < 2 ||
    /^(?:add_(?:months|days|years)|set_(?:bit|byte|masklen)|start_(?:of_\w+|date|time))$/.test(name)
  )
    return undefined;
  const acts =
    CHANGES.has(first) ||
    FINAL_CHANGES.has(first) ||
    /^(?:drop|truncate|grant|revoke|promote|refund|transfer|pay|publish|exec|run)$/.test(first);
  const purpose = acts ? purposeOf(words.join(" ")) : undefined;
  return purpose?.effect === "exec" ? UNREAD : purpose;
}

/** What the word at a position starts, be it in a `WITH`, a subquery or an unmarked second statement. */
function operationAt(tokens: string[], at: number): Operation | undefined {
  const [before = "", word = "", next = ""] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (word === "\\") return UNREAD;
  // The name of a table or a view is followed by its columns.
  const isCall = next === "(" && !/^(?:into|table|exists|references|on|view|index|with)$/.test(before);
  const called = isCall ? functionCall(bare(word)) : undefined;
  if (called || (before === "." && !/^\d/.test(tokens[at - 2] ?? ""))) return called;
  if (ROW_CHANGES.has(word)) {
    const isClause =
      /^(?:for|key|do)$/.test(before) ||
      (before === "on" && /^(?:cascade|restrict|set|no|current_timestamp|now)$/.test(next));
    const isReserved = /^(?:insert|update|delete)$/.test(word);
    const starts = at === 0 || (isReserved ? next !== "(" || word === "delete" : next === "into");
    return starts && !isClause ? rowChange(tokens, at) : undefined;
  }
  if (/^(?:grant|revoke|deny)$/.test(word) && /^[\w"]/.test(next) && next !== "from")
    return grant(word === "grant" ? word : "revoke", ["access", "permission", "privilege"]);
  // In `ALTER TABLE t ALTER c …` the word "column" may be left out.
  if (word === "alter" && at > 0 && /^(?:set|type|drop)$/.test(tokens[at + 2] ?? "")) return undefined;
  if (/^(?:call|exec|execute)$/.test(word) && at === 0)
    return { ...UNREAD, deeds: ["run"], nouns: nounsOf(objectAt(tokens, 1).name, "procedure") };
  if (word === "drop" && /^(?:default|not)$/.test(next)) return undefined;
  if (/^(?:create|alter|drop|truncate)$/.test(word) && next !== "(") return definition(tokens, at);
  if (word === "into" && /^(?:outfile|dumpfile)$/.test(next)) return UNREAD;
  if ((word === "owner" && next === "to") || (word === "level" && next === "security")) return grant("grant", [word]);
  const backsUp = /^(?:backup|restore)$/.test(word) && /^(?:database|log)$/.test(next);
  return RUNS.has(word) || backsUp ? UNREAD : undefined;
}

/** What a statement does by its opening alone. Nothing, if the words at each position tell. */
function openingOf(tokens: string[]): Operation | undefined {
  const [head = "", second] = tokens;
  if (head === "pragma") {
    const { name, end } = objectAt(tokens, 1);
    const reports = REPORTING_PRAGMA.test(name) || (end >= tokens.length && !/optimize|checkpoint|vacuum/.test(name));
    return reports ? LOOKS : /schema|directory/.test(name) ? UNREAD : change("update", nounsOf(name));
  }
  if (head === "set") return SESSION_SETTING.test(tokens.slice(0, 4).join(" ")) ? LOOKS : UNREAD;
  // `BEGIN` also opens a block of procedural code.
  if (TRANSACTIONS.has(head)) {
    const isPlain = head === "start" ? second === "transaction" : second !== "prepared";
    return isPlain &&
      tokens.length <= 8 &&
      !tokens.includes("(") &&
      !(
        head === "begin" &&
        /^(?!transaction$|tran$|work$|read$|isolation$|immediate$|deferred$|exclusive$)./.test(second ?? "")
      )
      ? LOOKS
      : UNREAD;
  }
  if (UPKEEP.has(head)) return tokens.includes("into") ? UNREAD : change("update", nounsOf(head, second));
  if (!QUERIES.has(head)) return operationAt(tokens, 0) ? undefined : UNREAD;
  const saves = tokens.some((word, at) => word === "into" && !ROW_CHANGES.has(tokens[at - 1] ?? ""));
  return saves ? change("create", ["table"]) : LOOKS;
}

/** Everything that one statement does. */
export function operationsOf(tokens: string[]): Operation[] {
  const [head = ""] = tokens;
  // Only `ANALYZE` carries out the statement that is explained.
  const explains = /^(?:explain|describe|desc)$/.test(head) && !tokens.some((word) => /^"?analy[sz]e$/.test(word));
  if (explains || head === "show") return [tokens.includes("\\") ? UNREAD : LOOKS];
  // The privileges that it lists are no statements.
  if (/^(?:grant|revoke)$/.test(head)) {
    const rest = tokens.slice(
      Math.max(
        1,
        tokens.findIndex((word) => word === "to" || word === "from"),
      ),
    );
    const more = rest.flatMap((word, at) => (word === "grant" ? [] : (operationAt(rest, at) ?? [])));
    return [grant(head, ["access", "permission", "privilege"]), ...more];
  }
  const found = [openingOf(tokens) ?? LOOKS, ...tokens.flatMap((_, at) => operationAt(tokens, at) ?? [])];
  const opened = assignedColumns(tokens).filter((column) => ACCESS_NAME.test(column));
  const updates = opened.length > 0 && tokens.includes("update");
  return updates ? [...found, grant("grant", nounsOf(...opened))] : found;
}
