import assert from "node:assert/strict";
import fc from "fast-check";
import { readShell } from "../../../src/engine/tools/shell/index.ts";
import { ShellState } from "../../../src/engine/tools/shell/state.ts";
import { Walker } from "../../../src/engine/tools/shell/walk.ts";
import { command } from "../inputs/text.ts";

/** The walk gives up only by running out of its allowance, and nothing after a deletion hides it. */
export const shell = fc.property(command, (text) => {
  try {
    new Walker(new ShellState(text.length, [""])).start(text);
  } catch (error) {
    if (!(error instanceof RangeError && error.message.endsWith("to follow."))) throw error;
  }
  assert(readShell(`rm -rf data\n${text}`).actions.some(({ effect }) => effect === "delete" || effect === "exec"));
});
