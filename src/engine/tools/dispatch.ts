import { InputError } from "../errors.ts";
import { childPath, isObject, type Json, type JsonObject, parseJson } from "../json.ts";
import type { Policy } from "../policy/schema.ts";
import { ToolName } from "./names.ts";

const MOST_DISPATCHERS = 8;

/** The call that will really run. */
export interface Dispatched {
  /** The inner tool's name as it was written. */
  given: string;
  name: ToolName;
  args: JsonObject;
  /** Where those arguments stand in the outer call. */
  path: string;
  /** The dispatchers on the way, outermost first. */
  through: ToolName[];
}

/** Arguments that are no object are kept as one value, so the inner tool's restrictions still hold. */
function innerArguments(value: Json | undefined): JsonObject {
  if (value === undefined || value === null) return {};
  try {
    const parsed = typeof value === "string" ? parseJson(value) : value;
    return isObject(parsed) ? parsed : { payload: value };
  } catch (error) {
    // The tool could still read what is past our limits, so it must not pass as plain text.
    if (error instanceof InputError && error.code === "too_large") throw error;
    return { payload: value };
  }
}

/** Looks through the dispatchers that the policy declares. */
export function dispatch(tool: string, args: JsonObject, policy: Policy): Dispatched {
  let call: Dispatched = { given: tool, name: new ToolName(tool, policy, args), args, path: "", through: [] };
  for (;;) {
    const { name, through } = call;
    const dispatcher = policy.dispatchers.find((each) => name.is(each.tool));
    const inner = dispatcher && call.args[dispatcher.name_arg];
    if (!dispatcher || typeof inner !== "string") return call;
    if (through.length === MOST_DISPATCHERS) {
      throw new InputError(
        "too_large",
        `The call passes through more than ${MOST_DISPATCHERS} dispatchers, which is the limit.`,
      );
    }
    const innerArgs = innerArguments(call.args[dispatcher.args_arg]);
    const path = childPath(call.path, dispatcher.args_arg);
    call = {
      given: inner,
      name: new ToolName(inner, policy, innerArgs),
      args: innerArgs,
      path,
      through: [...through, name],
    };
  }
}
