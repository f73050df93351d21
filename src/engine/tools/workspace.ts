import { Forgotten } from "../provenance/forgotten.ts";
import { wordSet } from "../text/words.ts";
import { isAgentPlan } from "./control-files.ts";
import { PathMap } from "./path-map.ts";
import { below, fileName, isAbsolute, resolvePath } from "./paths.ts";

/** What a call or its result showed of the workspace. It is stored, so a change here needs a new entry format. */
export interface Work {
  /** The projects that its absolute paths lie in. */
  projects?: string[];
  /** Files and folders that it made, and that nothing had spoken of before. */
  made?: string[];
  /** Files to which it wrote code that does more than compute. */
  scripts?: string[];
  downloads?: [path: string, url: string][];
  /** Hosts and packages that the project's own code now uses. */
  uses?: string[];
  /** Where a shell may have been left. */
  shellFolders?: string[];
}

/** All that calls and results have shown. `calls` has the project that most were in first. It is stored. */
export interface WorkSummary extends Required<Omit<Work, "projects">> {
  calls: [project: string, count: number][];
}

export interface Location {
  path: string;
  zone: "temporary" | "project" | "outside";
  /** It is a whole folder of the workspace, everything in one, or its history. */
  isWhole: boolean;
}

const NEVER_WORKSPACE =
  /^(?:~\/(?:\.|(?:Library|AppData)(?:\/|$))|\/(?:private\/)?(?:etc|s?bin|lib\w{0,3}|boot|dev|proc|sys|run|usr(?!\/(?:local\/)?src)|var(?!\/www)|System|Library|Applications|memories)(?:\/|$)|[a-z]:\/(?:Windows|Program))/i;
/** Folders that hold many projects, or a person's own files, and are no project themselves. */
const COLLECTIONS =
  wordSet(`~ home users documents desktop downloads pictures music movies videos onedrive dropbox projects
  project repos repositories src source sources code dev development work workspace workspaces git github github.com
  gitlab.com go sites usr local var www opt srv mnt media volumes`);
/** Stands for the address of a download that was forgotten. */
const SOMEWHERE = "https://forgotten.invalid/";
const EVERYTHING = /^(?:|[.*?]+|\.git(?:\/(?:objects|refs|\*))?)$/;

/** The project that an absolute path lies in: its first folder that is not a collection. */
export function projectOf(path: string): string | undefined {
  if (!/^(?:[/~]|[a-z]:\/)/i.test(path) || NEVER_WORKSPACE.test(path) || below(path, "/tmp") !== undefined)
    return undefined;
  const steps = path.split("/");
  // A container's one project is often mounted under such a name.
  const isMounted = steps[0] === "" && /^(?:workspace|work|project|code|src)$/.test(steps[1] ?? "");
  const at = isMounted
    ? 1
    : steps.findIndex((step) => step !== "" && !step.endsWith(":") && !COLLECTIONS.has(step.toLowerCase()));
  return at < 0 ? undefined : steps.slice(0, at + 1).join("/");
}

/** Where the agent works, and what the session has learnt of the files there. */
export class Workspace {
  /** The folders that the application named. */
  #folders: string[] = [];
  readonly #calls = new Map<string, number>();
  /** The project that most calls were in. */
  #shared: string | undefined;
  readonly #made = new PathMap<true>();
  readonly #scripts = new PathMap<true>();
  readonly #downloads = new PathMap<string>();
  readonly #uses = new Set<string>();
  /** Some shells keep their folder from one call to the next, and some start afresh. */
  shellFolders: string[] = [];

  constructor(private readonly forgotten = new Forgotten()) {}

  summary(): WorkSummary {
    const isShared = (project: string): number => Number(project === this.#shared);
    return {
      calls: [...this.#calls].sort(([one, calls], [other, more]) => more - calls || isShared(other) - isShared(one)),
      made: this.#made.entries().map(([path]) => path),
      scripts: this.#scripts.entries().map(([path]) => path),
      downloads: this.#downloads.entries(),
      uses: [...this.#uses],
      shellFolders: this.shellFolders,
    };
  }

  resume({ calls, ...work }: WorkSummary): void {
    for (const [project, count] of calls) this.#calls.set(project, count);
    this.#shared = calls[0]?.[0];
    this.learn(work);
  }

  /** Leaves the name of a file or folder that there is no room for. */
  forget(kind: "script" | "download", path: string): void {
    this.forgotten.add(kind, fileName(path).toLowerCase());
  }

  #mayBeForgotten(kind: "script" | "download", path: string): boolean {
    return path
      .toLowerCase()
      .split("/")
      .some((name) => this.forgotten.mayHold(kind, name));
  }

  name(folders: string[]): void {
    this.#folders = folders.map((folder) => resolvePath(folder));
  }

  /** No folder was named, and no call has shown one. */
  get isUnknown(): boolean {
    return this.#folders.length === 0 && this.#shared === undefined;
  }

  learn({ projects = [], made = [], scripts = [], downloads = [], uses = [], shellFolders }: Work): void {
    for (const project of projects) {
      const calls = (this.#calls.get(project) ?? 0) + 1;
      this.#calls.set(project, calls);
      if (calls > (this.#calls.get(this.#shared ?? "") ?? 0)) this.#shared = project;
    }
    for (const path of made) this.#made.set(path, true);
    for (const path of scripts) this.#scripts.set(path, true);
    for (const [path, url] of downloads) this.#downloads.set(path, url);
    for (const name of uses) this.#uses.add(name);
    this.shellFolders = shellFolders ?? this.shellFolders;
  }

  /** Where a path is, from one working folder. An empty folder is the workspace itself. */
  locate(given: string, folder = ""): Location {
    const path = resolvePath(resolvePath(given, folder), this.#folders[0]);
    const within = (zone: Location["zone"], rest: string): Location => ({ path, zone, isWhole: EVERYTHING.test(rest) });
    if (isAgentPlan(path)) return within("temporary", path);
    const roots = this.#folders.length > 0 ? this.#folders : this.#shared === undefined ? [] : [this.#shared];
    for (const root of roots) {
      const rest = below(path, root);
      // A folder that was named on purpose counts even if it is hidden.
      if (rest !== undefined && (!NEVER_WORKSPACE.test(path) || NEVER_WORKSPACE.test(root)))
        return within("project", rest);
    }
    const temporary = below(path, "/tmp");
    if (temporary !== undefined) return within("temporary", temporary);
    return within(isAbsolute(path) || /^\.\.(?:\/|$)/.test(path) ? "outside" : "project", path);
  }

  /** With no folders named, a write may also go to a file that the user named, or to the first project that is met. */
  mayAdopt(path: string, isNamed: boolean): boolean {
    const project = this.#folders.length === 0 ? projectOf(path) : undefined;
    return project !== undefined && (isNamed || (this.isUnknown && project !== path));
  }

  /** Of a path outside the workspace. With no folders named, another project may be one that the session works on too. */
  isOthers(path: string): boolean {
    return this.#folders.length > 0 || (below(path, "~") !== undefined && (projectOf(path) ?? path) === path);
  }

  wasMade(path: string): boolean {
    return this.#made.get(path) ?? false;
  }

  holdsScript(path: string): boolean {
    return this.#scripts.get(path) ?? this.#mayBeForgotten("script", fileName(path));
  }

  /** The address from which a file, or a folder above it, was downloaded. */
  downloadOf(path: string): string | undefined {
    return this.#downloads.get(path) ?? (this.#mayBeForgotten("download", path) ? SOMEWHERE : undefined);
  }

  uses(name: string): boolean {
    return this.#uses.has(name);
  }
}
