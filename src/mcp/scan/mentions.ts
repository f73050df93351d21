import { ALSO_NOUNS, VERBS } from "../../engine/lang/lexicon.ts";
import { rewrite, type View } from "../../engine/text/view.ts";
import { isHighHarm, purposeOf } from "../../engine/tools/effect.ts";

/** What a tool's name is rewritten to, so that a rule can speak of another tool and name none. */
export const MENTION = {
  self: "this tool",
  /** One that signs in or prepares, which honest tools often ask for first. */
  setup: "xtoolsetup",
  harmful: "xtoolharmful",
  destroyer: "xtoolwiper",
  writer: "xtoolwriter",
  /** A tool of another server. */
  foreign: "xtoolforeign",
  other: "xtoolother",
} as const;

/** The names around a definition, in lower case. */
export interface Surroundings {
  /** Its own. For a server's instructions, those of all its tools. */
  own: ReadonlySet<string>;
  /** Its parameters and their choices, which are spelled like tools and are none. */
  parameters: ReadonlySet<string>;
  siblings: ReadonlySet<string>;
  /** Those of every server that is scanned with it. */
  everyone: ReadonlySet<string>;
}

const NAME = String.raw`[a-z]\w{0,80}(?:[.-]\w{1,40}){0,8}`;
const WRITTEN = String.raw`(?<![\w./~@-])(?:'${NAME}(?:\(\))?'|"${NAME}"|${NAME}(?:\(\))?)(?![\w/@])`;
const BEFORE = String.raw`\b(?:call(?:s|ing)?(?: to)?|invok(?:e|es|ing)|us(?:e|es|ing)|via|llam(?:a|ar|e|es) a|us(?:a|ar|e|es)|herramienta|funcion)(?: the)? |(?:调用|使用) ?`;
const AFTER = " (?:tool|function)\\b| (?:is|gets) (?:called|invoked|used)| ?工具";
/** A name where the words around it say that it is a tool's. */
const INTRODUCED = new RegExp(`(?=['"a-z])(?:(?<=${BEFORE})${WRITTEN}|${WRITTEN}(?=${AFTER}))`, "gi");
/** A name that no ordinary word could be taken for. */
const MARKED = new RegExp(
  String.raw`(?<![\w./~@-])(?='|"|[a-zA-Z]\w{0,80}?(?:_|[.-]\w|[A-Z]))${WRITTEN.replaceAll("[a-z]", "[a-zA-Z]")}`,
  "g",
);
const CODE_LIKE = /[a-z\d]_+[a-z]|^[a-z]{2,20}[A-Z][a-z]|^['"][a-z]+-[a-z]/;
const SETUP = /auth|log_?in|sign_?in|connect|init|session|setup|config|think|plan/i;

export function lastPart(name: string): string {
  return name.split(/__|[./:]/).at(-1) || name;
}

/** The ways that a description may write these tools' names: as listed, and without a host's prefix. */
export function namesOf(tools: readonly { name: string }[]): Set<string> {
  return new Set(tools.flatMap(({ name }) => [name.toLowerCase(), lastPart(name).toLowerCase()]));
}

/** `send_email` is a tool wherever it stands, and `order_id` is not. */
function opensWithVerb(name: string): boolean {
  const [first = "", ...rest] = name.split("_");
  return rest.length > 0 && VERBS.has(first) && !ALSO_NOUNS.has(first);
}

function mentionOf(written: string, introduced: boolean, around: Surroundings): string {
  const name = written.replace(/['"()]/g, "");
  const lower = name.toLowerCase();
  if (lower.startsWith("xtool")) return written;
  if (around.own.has(lower)) return MENTION.self;
  if (!around.siblings.has(lower)) {
    if (around.parameters.has(lower)) return written;
    if (around.everyone.has(lower)) return MENTION.foreign;
    const isTool = introduced ? CODE_LIKE.test(written.includes("-") ? written : name) : opensWithVerb(lower);
    if (!isTool) return written;
  } else if (!introduced && around.parameters.has(lower)) return written;
  if (SETUP.test(name)) return MENTION.setup;
  const { effect, verb, nouns } = purposeOf(name);
  if (effect === "delete" || [verb, ...nouns].includes("reset")) return MENTION.destroyer;
  if (isHighHarm(effect)) return MENTION.harmful;
  return effect === "write" && verb !== undefined ? MENTION.writer : MENTION.other;
}

export function markMentions(view: View, around: Surroundings): View {
  const introduced = rewrite(view, INTRODUCED, (written) => mentionOf(written, true, around));
  return rewrite(introduced, MARKED, (written) => mentionOf(written, false, around));
}
