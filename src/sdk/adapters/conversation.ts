import { isObject, type Json, parseJson, stringifyJson } from "../../engine/json.ts";
import { plainLength } from "../../engine/output/settled.ts";
import { StreamedAnswer } from "../answer.ts";
import type { LaterEvent } from "../backend.ts";
import { LOST, type Note } from "../backlog.ts";
import type { Execution, Outcome, ToolCall } from "../executor.ts";
import { Session } from "../session.ts";
import type { GuardSession } from "../types.ts";
import { toJson } from "../values.ts";

/** A history may be the client's own writing, so its results never go under the name of a tool that may be trusted. */
const HISTORY = "chat history";
const PROVIDER = "model provider";

export type Message =
  | { role: "user"; text: string }
  | { role: "assistant" }
  /** `unguarded` marks the result of a tool that ran somewhere else. */
  | { role: "tool"; result: unknown; unguarded?: boolean };

/** What a model is about to be shown. */
export interface Prompt {
  system?: string;
  tools: { name: string; description?: string; inputSchema?: unknown }[];
  messages: Message[];
}

export interface AnswerStream {
  push(chunk: string): Promise<string>;
  end(): Promise<string>;
}

const conversations = new WeakMap<GuardSession, Conversation>();

/** A session as a framework drives it: the framework repeats all that was said, and the guard hears each thing once. */
export class Conversation {
  readonly #session: Session;
  #system: string | undefined;
  #tools: string | undefined;
  /** The turn that the model has yet to answer, so that a retry does not report it again. */
  #turn: string | undefined;
  #hasHistory = false;

  static of(session: GuardSession): Conversation {
    if (!(session instanceof Session)) throw new TypeError("Expected a session, as guard.session() gives.");
    const conversation = conversations.get(session) ?? new Conversation(session);
    conversations.set(session, conversation);
    return conversation;
  }

  private constructor(session: Session) {
    this.#session = session;
    this.#system = session.checks.options.system;
  }

  async beforeModel({ system, tools, messages }: Prompt): Promise<void> {
    const notes: Note[] = [];
    if (system && system !== this.#system) notes.push({ event: { type: "system", text: system } });
    const definitions = JSON.stringify(tools);
    if (tools.length > 0 && definitions !== this.#tools) {
      notes.push({ event: { type: "tools", tools: JSON.parse(definitions) } });
    }
    notes.push(...this.#news(messages));
    [this.#system, this.#tools] = [system, definitions];
    if (notes.length > 0) await this.#session.checks.tell(notes);
  }

  /** The model has read these results already, so the guard can only remember them. One that is not given is a gap. */
  async providerRan(results: unknown[]): Promise<void> {
    const notes = results.map((result) => ({ event: result === undefined ? LOST : resultEvent(result, PROVIDER) }));
    if (notes.length > 0) await this.#session.checks.tell(notes);
  }

  needsPerson(call: ToolCall): Promise<boolean> {
    this.#noteResumption();
    return this.#session.executor.needsPerson(call);
  }

  execute(call: ToolCall, execution: Execution): Promise<Outcome> {
    this.#noteResumption();
    return this.#session.executor.execute(call, execution);
  }

  /** `isJson` says that the application asked for structured output. */
  async answer(text: string, isJson: boolean): Promise<string> {
    this.#turn = undefined;
    if (text === "") return text;
    const value = isJson ? jsonIn(text) : undefined;
    if (value === undefined) return (await this.#session.checkOutput(text)).text;
    const filtered = stringifyJson(await this.structured(value));
    return filtered === stringifyJson(value) ? text : filtered;
  }

  /** Each string is filtered alone, since a cut through JSON text would break it. */
  async structured(value: Json): Promise<Json> {
    const keepsPlainWords = await this.#session.checks.mayStream();
    const filter = async (item: Json): Promise<Json> => {
      if (Array.isArray(item)) return Promise.all(item.map(filter));
      if (isObject(item)) {
        const members = Object.entries(item).map(async ([key, member]) => [key, await filter(member)]);
        return Object.fromEntries(await Promise.all(members));
      }
      if (typeof item !== "string" || (keepsPlainWords && plainLength(item) === item.length)) return item;
      return (await this.#session.checkOutput(item)).text;
    };
    return filter(value);
  }

  answerStream(isJson: boolean): AnswerStream {
    this.#turn = undefined;
    if (!isJson) return new StreamedAnswer(this.#session.checks);
    let text = "";
    return {
      async push(chunk) {
        text += chunk;
        return "";
      },
      end: () => this.answer(text, true),
    };
  }

  /** What follows the model's last message is news. What comes before it is news only to a new session. */
  #news(messages: Message[]): Note[] {
    const recent = messages.findLastIndex(({ role }) => role === "assistant") + 1;
    const turn = JSON.stringify([messages.length, messages.slice(recent).map((each) => "text" in each && each.text)]);
    const [isFirst, isRetry] = [!this.#hasHistory, turn === this.#turn];
    [this.#hasHistory, this.#turn] = [true, turn];
    if (isRetry) return [];
    return messages.flatMap((message, index): Note[] => {
      if (message.role === "assistant") return [];
      const isNews = index >= recent && (message.role === "user" || message.unguarded === true);
      if (!isNews && !isFirst) return [];
      if (message.role === "tool") return [{ event: resultEvent(message.result), onlyIfNew: !isNews }];
      const isPrompt = isFirst && message.text === this.#session.checks.options.prompt;
      return isPrompt || !message.text ? [] : [{ event: { type: "user", text: message.text }, onlyIfNew: !isNews }];
    });
  }

  /** A call before any prompt comes from a paused run. A new session knows nothing of what led to it. */
  #noteResumption(): void {
    if (!this.#hasHistory) this.#session.checks.link.note([{ event: LOST, onlyIfNew: true }]);
  }
}

function resultEvent(result: unknown, tool = HISTORY): LaterEvent {
  try {
    return { type: "tool_result", tool, result: toJson(result) };
  } catch {
    return LOST;
  }
}

function jsonIn(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** The text of a message, which every framework gives as a string or as parts. */
export function textOf(content: string | readonly object[]): string {
  if (typeof content === "string") return content;
  return content.flatMap((part) => ("text" in part && typeof part.text === "string" ? part.text : [])).join("\n");
}
