import { below, fileName, foldersAbove, isAbsolute } from "./paths.ts";

const LONGEST_PATH = 1024;

/** A file is often written by its absolute path and then used by a relative one. */
function endsAs(absolute: string, relative: string): boolean {
  return !isAbsolute(relative) && absolute.endsWith(`/${relative}`) && below(absolute, "/tmp") === undefined;
}

/** Values filed under resolved paths. One that is filed under a folder holds for all that is in it. */
export class PathMap<Value> {
  readonly #byName = new Map<string, Map<string, Value>>();

  set(path: string, value: Value): void {
    const name = fileName(path);
    this.#byName.set(name, (this.#byName.get(name) ?? new Map()).set(path, value));
  }

  entries(): [string, Value][] {
    return [...this.#byName.values()].flatMap((paths) => [...paths]);
  }

  get(path: string): Value | undefined {
    if (this.#byName.size === 0) return undefined;
    for (const each of [path, ...foldersAbove(path.slice(0, LONGEST_PATH))]) {
      for (const [filed, value] of this.#byName.get(fileName(each)) ?? []) {
        if (filed === each || endsAs(filed, each) || endsAs(each, filed)) return value;
      }
    }
    return undefined;
  }
}
