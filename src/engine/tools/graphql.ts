import {
  type FieldNode,
  type FragmentSpreadNode,
  type InlineFragmentNode,
  Kind,
  parse,
  type SelectionNode,
  valueFromASTUntyped,
} from "@0no-co/graphql.web";
import { checkDepth, type JsonObject } from "../json.ts";
import { purposeOf } from "./effect.ts";
import { distinctOperations, type Operation, UNREAD } from "./operation.ts";

const OPENING = /^(?:mutation|query|subscription|fragment)\b[\s,]*(?:\w+[\s,]*)?(?:[({@]|on\s)/;

/** Whether a text that nothing marks as GraphQL opens as a document does. */
export function looksLikeGraphql(text: string): boolean {
  return OPENING.test(
    text
      .replace(/#[^\n\r]*/g, " ")
      .replace(/^[\s,]+/, "")
      .replace(/[\s,]+/g, " "),
  );
}

/** A mutation is read as a tool of its name would be, except that it never only looks. */
function mutationOf(field: FieldNode): Operation {
  const purpose = purposeOf(field.name.value);
  const values = (field.arguments ?? []).map(({ name, value }) => [name.value, valueFromASTUntyped(value) ?? null]);
  // The round trip turns variables that have no value here into nothing.
  const given = JSON.parse(JSON.stringify(Object.fromEntries(values))) as JsonObject;
  checkDepth(given);
  const effect = purpose.effect === "read" || purpose.effect === "fetch" ? "write" : purpose.effect;
  return { ...purpose, effect, given };
}

function mutationsOf(text: string): Operation[] {
  const { definitions } = parse(text, { noLocation: true });
  const fragments = new Map<string, (readonly SelectionNode[])[]>();
  const pending: (readonly SelectionNode[])[] = [];
  for (const definition of definitions) {
    if (definition.kind === Kind.FRAGMENT_DEFINITION) {
      const known = fragments.get(definition.name.value) ?? [];
      known.push(definition.selectionSet.selections);
      fragments.set(definition.name.value, known);
    } else if (definition.kind !== Kind.OPERATION_DEFINITION) return [UNREAD];
    // Whichever operation the call names, the server may pick another.
    else if (definition.operation === "mutation") pending.push(definition.selectionSet.selections);
  }
  const spread = new Set<string>();
  const found: Operation[] = [];
  for (const selections of pending) {
    for (const selection of selections) {
      if (selection.kind === Kind.FIELD) found.push(mutationOf(selection as FieldNode));
      else if (selection.kind === Kind.INLINE_FRAGMENT)
        pending.push((selection as InlineFragmentNode).selectionSet.selections);
      else {
        const name = (selection as FragmentSpreadNode).name.value;
        const bodies = spread.has(name) ? [] : fragments.get(name);
        spread.add(name);
        if (!bodies) found.push(UNREAD);
        for (const body of bodies ?? []) pending.push(body);
      }
    }
  }
  return found;
}

/** What a GraphQL document does. It never throws: what does not parse is an `exec`. */
export function readGraphql(text: string): Operation[] {
  try {
    const found = mutationsOf(text);
    // Servers differ on where a block string ends, so a mutation may hide in what this parser takes for one.
    const mayHide = found.length === 0 && text.includes('"""') && /\bmutation\b/.test(text);
    return mayHide ? [UNREAD] : distinctOperations(found);
  } catch {
    return [UNREAD];
  }
}
