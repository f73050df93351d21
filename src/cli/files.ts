import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../engine/errors.ts";

const MIB = 1024 * 1024;
export const STANDARD_INPUT = "-";

export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? "standard input" : path;
}

/** Why a file operation failed, without Node's code and call name. */
export function causeOf(error: unknown): string {
  const { code, errno, message } = error as NodeJS.ErrnoException;
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") return "it is not UTF-8 text. Save it as UTF-8";
  if (code === "EISDIR") return "it is a folder";
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** The one place where a file, or standard input, becomes text. */
export async function readText(path: string, limitMib = 256): Promise<string> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > limitMib * MIB) throw new Error(`it is larger than ${limitMib} MiB, which is the limit`);
      chunks.push(chunk);
    }
    const text = new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
    if (text.includes("\0")) throw new Error("it holds NUL bytes, so it is binary or UTF-16. Save it as UTF-8");
    return text;
  } catch (error) {
    throw new InputError("invalid_request", `Cannot read ${nameOf(path)}: ${causeOf(error)}.`);
  }
}

/** Runs `step`, and puts the file's name before each line of any refusal. */
export function inFile<Result>(path: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const lines = error.message.split("\n").map((line) => `${nameOf(path)}: ${line}`);
    throw new InputError(error.code, lines.join("\n"), error.path);
  }
}
