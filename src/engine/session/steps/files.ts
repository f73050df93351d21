import { inspecting } from "../../detect/inspect.ts";
import type { Inspection, InspectOptions } from "../../detect/inspection.ts";
import { binaryPayload } from "../../detect/places.ts";
import { scanning } from "../../detect/scan.ts";
import { childPath, isObject, type Json, type JsonObject } from "../../json.ts";
import { type Steps, Stride } from "../../steps.ts";
import { declaredKind, fileText, type Member, toBase64, typeKeyOf } from "../../text/media.ts";

/** Stands in for a flagged file while it is inspected. The key's last word makes its text a body. */
const OPENED = "decoded text";

/** Gives back the very same value where `change` changes nothing. */
function mapMembers(value: Json, change: (item: Json, step: string, index: number) => Json): Json {
  if (!Array.isArray(value) && !isObject(value)) return value;
  let changes: Map<string, Json> | undefined;
  let index = 0;
  for (const step of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const item = (value as JsonObject)[step] as Json;
    const changed = change(item, String(step), index++);
    if (changed !== item) changes = (changes ?? new Map()).set(String(step), changed);
  }
  if (!changes) return value;
  if (Array.isArray(value)) return value.map((item, at) => changes.get(String(at)) ?? item);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, changes.get(key) ?? item]));
}

/** A file of text that claimed to be an image or a PDF is called what it is. */
function relabelled(file: JsonObject, key: string, text: string): JsonObject {
  if (declaredKind({ parent: file, key }) !== "binary") return file;
  if (file.type === "image" || file.type === "audio") return { type: "text", text };
  const typeKey = typeKeyOf({ parent: file, key });
  return typeKey ? { ...file, [typeKey]: "text/plain" } : file;
}

/** Puts what is left of each flagged file back into base64. `safe` has the members of `given`, in their order. */
function closed(given: Json, safe: Json): Json {
  if (safe === given || !(Array.isArray(given) || isObject(given))) return safe;
  const parent = isObject(given) ? given : undefined;
  const items = Object.values(given);
  const cut = new Map<string, string>();
  const whole = mapMembers(safe, (item, key, index) => {
    const original = items[index] as Json;
    if (typeof original !== "string" || item === original) return closed(original, item);
    const payload = isObject(item) ? original.replace(/^.*,/, "") : binaryPayload(parent, key, original);
    if (payload === undefined) return item;
    const text = String(isObject(item) ? item[OPENED] : item);
    const prefix = original.slice(0, -payload.length);
    cut.set(key, text);
    return (declaredKind(undefined, prefix) === "binary" ? "data:text/plain;base64," : prefix) + toBase64(text);
  });
  return isObject(whole) ? [...cut].reduce((file, [key, text]) => relabelled(file, key, text), whole) : whole;
}

/** Puts what `change` gives in the place of each file of text. `steps` lead to that file. */
function mapFiles(content: Json, change: (file: Json, text: string, steps: string[]) => Json): Json {
  const steps: string[] = [];
  const visit = (value: Json, member?: Member): Json => {
    const text = steps.length > 0 ? fileText(value, member)?.text : undefined;
    if (text !== undefined) return change(value, text, steps);
    return mapMembers(value, (item, key) => {
      steps.push(key);
      const changed = visit(item, isObject(value) ? { parent: value, key } : undefined);
      steps.pop();
      return changed;
    });
  };
  return visit(content);
}

/** The texts of the files from which something is to be cut. */
function* flaggedTexts(content: Json, options: InspectOptions): Steps<Set<string>> {
  const texts = new Set<string>();
  mapFiles(content, (file, text) => {
    texts.add(text);
    return file;
  });
  const stride = new Stride();
  for (const text of texts) {
    if (stride.isOver(text.length)) yield;
    const file = { [OPENED]: text };
    const { injections } = yield* scanning(text, options.applies, { sparesMentions: false });
    // A quoted attack is left standing, and its file is then left alone.
    if (injections.length === 0 || (yield* inspecting(file, { ...options, frameAll: false })).result === file)
      texts.delete(text);
  }
  return texts;
}

/** Inspects a result. A file in base64 is cut as the text that it holds, so that it stays valid for its type. */
export function* inspectWithFiles(content: Json, options: InspectOptions): Steps<Inspection> {
  const lengths = new Map<string, number>();
  const flagged = yield* flaggedTexts(content, options);
  const open = (file: Json, text: string, steps: string[]): Json => {
    if (!flagged.has(text)) return file;
    lengths.set([...steps, OPENED].reduce(childPath, ""), String(file).length);
    return { [OPENED]: text };
  };
  const opened = flagged.size > 0 ? mapFiles(content, open) : content;
  yield;
  const inspection = yield* inspecting(opened, options);
  yield;
  const findings = inspection.findings.map((finding) => {
    const end = lengths.get(finding.path);
    return end === undefined ? finding : { ...finding, path: finding.path.slice(0, -OPENED.length - 1), start: 0, end };
  });
  return { ...inspection, result: closed(content, inspection.result), findings };
}
