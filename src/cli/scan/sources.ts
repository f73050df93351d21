import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { distance } from "fastest-levenshtein";
import { causeOf } from "../files.ts";

/** A project's history and its dependencies are scanned only when they are named. */
const SKIPPED_FOLDERS = new Set([".git", "node_modules"]);

export interface Listing {
  files: string[];
  skipped: string[];
  errors: string[];
}

/** Adds the files in a folder, in order of name. Links are followed, and each folder is entered once. */
export function listFolder(folder: string, listing: Listing, entered = new Set<string>()): void {
  const attempt = (path: string, step: () => void): void => {
    try {
      step();
    } catch (error) {
      listing.errors.push(`Cannot read ${path}: ${causeOf(error)}.`);
    }
  };
  const add = (path: string): void => {
    const entry = statSync(path);
    if (SKIPPED_FOLDERS.has(basename(path))) listing.skipped.push(path);
    else if (entry.isDirectory()) listFolder(path, listing, entered);
    else if (entry.isFile()) listing.files.push(path);
    else throw new Error("it is not a regular file");
  };
  attempt(folder, () => {
    const real = realpathSync(folder);
    if (entered.has(real)) return;
    entered.add(real);
    for (const name of readdirSync(folder).sort()) attempt(join(folder, name), () => add(join(folder, name)));
  });
}

function resemblesNeighbour(path: string): boolean {
  try {
    return readdirSync(dirname(path)).some((name) => distance(name.toLowerCase(), basename(path).toLowerCase()) <= 2);
  } catch {
    return false;
  }
}

/** Whether an argument that names no file was probably meant to. */
export function looksLikePath(argument: string): boolean {
  const words = argument.trim().split(/\s+/);
  if (/^(\.{0,2}\/|~\/|[a-z]:\\)/i.test(argument)) return true;
  // Chinese, Japanese and Thai sentences have no spaces.
  if (words.length === 1)
    return /^[ -~]*$|\/|\.\w+$/.test(argument) || !/[\p{sc=Han}\p{sc=Hira}\p{sc=Thai}]/u.test(argument);
  if (argument.includes("\n") || /@|:\/\//.test(argument)) return false;
  const [folder = ""] = argument.split("/", 1);
  const hasExtension = /\S\.[a-z][a-z\d]{0,7}$/i.test(argument) && words.length <= 8;
  return hasExtension || argument.endsWith("/") || existsSync(folder) || resemblesNeighbour(argument);
}
