import type { JsonObject } from "../json.ts";

/** Keys whose last word says that somebody wrote the value: `body`, `html_body`, `commitMessage`. */
const BODY_WORDS =
  "body|content|description|text|message|comment|review|note|snippet|summary|html|markdown|readme|bio|excerpt|caption|transcript|patch|diff";
const BODY_KEY = new RegExp(`(?:${BODY_WORDS})s?$`, "i");
/** Keys that only wrap what a tool returns. */
const WRAPPER_KEY = /^(?:|results?|output|stdout|data|value)$/i;

/** Whether a string under this key is a file, page or message body. `authoredTool` says that the tool returns those. */
export function holdsBody(key: string, authoredTool: boolean): boolean {
  return BODY_KEY.test(key.slice(-16)) || (authoredTool && WRAPPER_KEY.test(key));
}

/** Members that a client compares or parses, which a frame would break. */
const PROTOCOL_KEY = /^(?:type|role|audience|uri|mime_?type|media_type|content[_-]?type|lastModified)$/i;

/** Whether a clean value is worth a frame. A single word, an id or a date could not hold an instruction. */
export function isFramable(key: string, text: string): boolean {
  return !PROTOCOL_KEY.test(key) && /\p{L}\S{0,64}\s+\S{0,64}\p{L}|\p{Lo}{4}/u.test(text);
}

/** Whether this is the text of an MCP content block, which is what the tool itself returned. */
export function isTextBlock(parent: JsonObject | undefined, key: string, parentKey: string): boolean {
  return key === "text" && parent?.type === "text" && (parentKey === "content" || parentKey === "");
}

const BINARY_TYPE = /^(?:image|audio|video|base64|input_audio)$/;
const DATA_URL = /^data:(?:image|audio|video|application)\/[\w.+-]{1,80};base64,/;

/** The base64 of an image, a sound or a blob. A value that only claims to be one, and is not base64, has none. */
export function binaryPayload(parent: JsonObject | undefined, key: string, text: string): string | undefined {
  const prefix = DATA_URL.exec(text)?.[0].length ?? 0;
  const type = parent?.type;
  const typed =
    key === "data" && ((typeof type === "string" && BINARY_TYPE.test(type)) || parent?.mimeType !== undefined);
  if (prefix === 0 && key !== "blob" && !typed) return undefined;
  const payload = text.slice(prefix);
  return payload === "" || /[^\w+/=\r\n-]/.test(payload) ? undefined : payload;
}
