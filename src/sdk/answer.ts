import { OutputStream } from "../engine/output/stream.ts";
import type { Checks } from "./checks.ts";

/** One streamed answer. Each method gives the text that may now be shown. */
export class StreamedAnswer {
  readonly #stream: OutputStream;
  #mayStream: boolean | undefined;
  #kept = "";

  constructor(private readonly checks: Checks) {
    this.#stream = new OutputStream(async (text) => {
      const verdict = await checks.preview(text);
      return verdict.unchecked ? undefined : verdict.text;
    });
  }

  async push(chunk: string): Promise<string> {
    this.#mayStream ??= await this.checks.mayStream();
    if (this.#mayStream) return this.#stream.push(chunk);
    this.#kept += chunk;
    return "";
  }

  async end(): Promise<string> {
    const text = this.#stream.text + this.#kept;
    return text && this.#stream.end((await this.checks.output(text)).text);
  }
}
