import { forEachChild, type SyntaxNode, type Word, type WordPart } from "unbash";
import type { ShellState } from "./state.ts";
import { type Arg, type Flow, literal, NO_FLOW } from "./types.ts";

const MOST_SPELLINGS = 64;

/** Follows the commands inside a node, and gives what they print. */
export type Follow = (node: SyntaxNode) => Flow;

/** Every text that a piece of a word may stand for. */
interface Piece {
  spellings: string[];
  computed: boolean;
  flow: Flow;
}

/** Turns words into arguments as far as the text alone allows. */
export class Expander {
  constructor(
    private readonly state: ShellState,
    private readonly follow: Follow,
  ) {}

  /** A word that may have several values (`{a,b}`, a loop's variable) gives an argument for each. */
  word(word: Word): Arg[] {
    if (!word.parts) return [literal(word.value)];
    const { spellings, computed, flow } = this.#join(word.parts);
    const [first] = word.parts;
    const splits = word.parts.length === 1 && first !== undefined && variableName(first) !== undefined;
    const values = splits ? spellings.flatMap((text) => (text.includes("$") ? [text] : text.split(/\s+/))) : spellings;
    return values.map((value) => ({ value, computed, flow }));
  }

  /** The body of a here-document. */
  text(text: string, parts: readonly WordPart[] | undefined): Flow {
    const { spellings, flow } = parts ? this.#join(parts) : fixed(text);
    return this.state.merge([{ ...NO_FLOW, content: spellings }, flow]);
  }

  #join(parts: readonly WordPart[]): Piece {
    const pieces = parts.map((part) => this.#piece(part));
    let spellings = [""];
    for (const piece of pieces) {
      if (spellings.length * piece.spellings.length > MOST_SPELLINGS * Math.max(1, piece.spellings.length)) {
        throw new RangeError("A word has too many values to follow.");
      }
      spellings = spellings.flatMap((head) => piece.spellings.map((tail) => head + tail));
      this.state.spend(spellings.length);
    }
    for (const spelling of spellings) this.state.spend(spelling.length);
    const flow = this.state.merge(pieces.map((piece) => piece.flow));
    return { spellings, computed: pieces.some((piece) => piece.computed), flow };
  }

  #piece(part: WordPart): Piece {
    switch (part.type) {
      case "Literal":
      case "SingleQuoted":
      case "AnsiCQuoted":
        return fixed(part.value);
      case "DoubleQuoted":
      case "LocaleString":
        return this.#join(part.parts);
      case "SimpleExpansion":
      case "ParameterExpansion":
        return this.#variable(part);
      case "BraceExpansion": {
        const isPlainList = /^\{[^{}$`'"\\]*\}$/.test(part.text);
        const spellings = isPlainList ? part.text.slice(1, -1).split(",") : [part.text];
        return { spellings, computed: true, flow: this.#inside(part) };
      }
      default:
        return { spellings: [part.text], computed: true, flow: this.#inside(part) };
    }
  }

  #variable(part: WordPart): Piece {
    const name = variableName(part);
    const known = name === undefined ? undefined : this.state.variables.get(name);
    const isPlain = part.type !== "ParameterExpansion" || !(part.operation || part.prefix || part.index);
    // `${!name}` reads whichever variable `name` names.
    const isIndirect = part.type === "ParameterExpansion" && part.prefix === "!";
    const own = { ...NO_FLOW, reads: name === undefined ? [] : [isIndirect ? "$*" : `$${name}`] };
    const unused = { ...NO_FLOW, content: isPlain ? [] : (known?.values ?? []) };
    return {
      spellings: isPlain && known?.values.length ? known.values : [part.text],
      computed: true,
      flow: this.state.merge([own, unused, known?.flow ?? NO_FLOW, this.#inside(part)]),
    };
  }

  #inside(part: WordPart): Flow {
    const flows: Flow[] = [];
    forEachChild(part, (child) => flows.push(this.follow(child)));
    return this.state.merge(flows);
  }
}

function fixed(text: string): Piece {
  return { spellings: [text], computed: false, flow: NO_FLOW };
}

/** `$1`, `$?` and their like have no name. */
function variableName(part: WordPart): string | undefined {
  if (part.type !== "SimpleExpansion" && part.type !== "ParameterExpansion") return undefined;
  const name = part.type === "SimpleExpansion" ? part.text.slice(1) : part.parameter;
  return /^[a-z_]\w*$/i.test(name) ? name : undefined;
}
