import { Part } from "./part.ts";

export class Locks extends Part {
  /** The active version of each server's lock. */
  versions(): Map<string, string> {
    return new Map();
  }
}
