import { childPath, isObject, type Json, type JsonObject } from "../json.ts";
import { base64Text } from "../text/base64.ts";
import type { Finding, Risk } from "../types.ts";
import { applyEdits } from "./edits.ts";
import type { Inspection, InspectOptions } from "./inspection.ts";
import { binaryPayload, holdsBody, isFramable, isTextBlock } from "./places.ts";
import { type Injection, riskOf } from "./scan.ts";
import { type Place, StringReader } from "./strings.ts";

/** The object that a value is a member of, directly or through lists. */
interface Parent {
  object?: JsonObject;
  /** The key of that object itself. */
  outerKey: string;
  key: string;
  record: number;
}

/** Base64 shorter than this could be an account number or a code under a false name, so it is also a leaf. */
const SHORTEST_BLOB = 256;
// Every entry of a report repeats its path, so without these a small result could cause a huge reply.
const MAX_LISTED = 1000;
const LONGEST_STEP = 256;

/** Walks a result. Whatever needs no change is given back as the very same value. */
class Inspector {
  readonly findings: Finding[] = [];
  readonly notInspected: string[] = [];
  risk: Risk = "none";
  readonly strings: StringReader;
  private readonly steps: (string | number)[] = [];

  constructor(private readonly options: InspectOptions) {
    this.strings = new StringReader(options);
  }

  visit(value: Json, parent: Parent): Json {
    if (typeof value === "string") return this.visitString(value, parent);
    if (Array.isArray(value)) return this.visitArray(value, parent);
    if (isObject(value)) return this.visitObject(value, parent.key);
    if (value !== null && typeof value !== "boolean") this.strings.addLeaf(String(value), placeOf(parent));
    return value;
  }

  private path(): string {
    return this.steps.reduce<string>((path, step) => childPath(path, String(step).slice(0, LONGEST_STEP)), "");
  }

  private visitArray(array: Json[], parent: Parent): Json[] {
    const visited = array.map((element, index) => {
      this.steps.push(index);
      const safe = this.visit(element, parent);
      this.steps.pop();
      return safe;
    });
    return visited.every((element, index) => element === array[index]) ? array : visited;
  }

  private visitObject(object: JsonObject, outerKey: string): JsonObject {
    const record = this.strings.newRecord();
    const keyPlace = { ...placeOf({ outerKey, key: outerKey, record }), isKey: true };
    let changes: Map<string, [string, Json]> | undefined;
    for (const key of Object.keys(object)) {
      const value = object[key] as Json;
      this.steps.push(key);
      const safeKey = this.sanitize(key, keyPlace);
      const safe = this.visit(value, { object, outerKey, key, record });
      this.steps.pop();
      if (safeKey === key && safe === value) continue;
      changes ??= new Map();
      changes.set(key, [safeKey, safe]);
    }
    if (!changes) return object;
    return Object.fromEntries(Object.entries(object).map((member) => changes.get(member[0]) ?? member));
  }

  private visitString(text: string, parent: Parent): string {
    const place = placeOf(parent);
    const payload = binaryPayload(parent.object, parent.key, text);
    if (payload !== undefined && this.strings.scan(text).injections.length === 0) {
      if (this.notInspected.length < MAX_LISTED) this.notInspected.push(this.path());
      const content = payload.length < SHORTEST_BLOB ? payload : base64Text(payload);
      if (content !== undefined) this.strings.addLeaf(content, { ...place, authored: true });
      return text;
    }
    const isWhole = this.steps.length === 0 || isTextBlock(parent.object, parent.key, parent.outerKey);
    if (isWhole) place.key = "";
    place.authored = holdsBody(place.key, this.options.authored);
    place.framed = this.options.frameAll && (isWhole ? text !== "" : isFramable(place.key, text));
    return this.sanitize(text, place);
  }

  private sanitize(text: string, place: Place): string {
    const { injections, edits } = this.strings.read(text, place);
    if (injections.length > 0) this.report(injections);
    return edits.length === 0 ? text : applyEdits(text, edits);
  }

  private report(injections: Injection[]): void {
    if (this.risk !== "high") this.risk = riskOf(injections);
    for (const { rule, start, end } of injections.slice(0, MAX_LISTED - this.findings.length)) {
      this.findings.push({ rule, path: this.path(), start, end });
    }
  }
}

function placeOf({ key, record }: Parent): Place {
  return { key, record, isKey: false, authored: false, depth: 0, framed: false };
}

/** Reads a tool's result: cuts out its injections, frames what is left of those strings, and lists its leaves. */
export function inspectResult(result: Json, options: InspectOptions): Inspection {
  const inspector = new Inspector(options);
  const safe = inspector.visit(result, { outerKey: "", key: "", record: 0 });
  const { risk, findings, notInspected, strings } = inspector;
  return { result: safe, risk, findings, notInspected, leaves: strings.leaves };
}
