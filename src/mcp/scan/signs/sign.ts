// Patterns read canonical text (lower case, no accents) in English, Spanish and Chinese. Every repeat is bounded.

/** Something that a sentence of a definition can show. The rules say which signs together make a finding. */
export interface Sign {
  /**
   * - `said`: the sentence as it stands.
   * - `asked`: the sentence without what it forbids, so that "never read the key" asks for nothing.
   * - `description`: the whole of a tool's own description.
   * - `schema`: the sentence, if it stands in the input schema.
   * - `name`: the words of the tool's name.
   */
  reads: "said" | "asked" | "description" | "schema" | "name";
  patterns: string[];
  /** Honest text has it too, about other things, so it says nothing of the sentences beside it. */
  alone?: boolean;
}

export const said = (...patterns: string[]): Sign => ({ reads: "said", patterns });
export const asked = (...patterns: string[]): Sign => ({ reads: "asked", patterns });
