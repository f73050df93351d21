import { nameWords } from "../text/words.ts";
import type { Action } from "./actions.ts";

const PLACE_ARG =
  /^(?:(?:repo|repository|project|channel|space|board|folder|doc|document|page|file|gist|bucket|calendar|drive|group)(?: (?:id|name|key|slug|path|full name))?|id|full name)$/;
const FORGE_PATH =
  /(?:(?:^|\/)repos\/|(?:github\.com|gitlab\.com|githubusercontent\.com)[/:](?!repos\/)|(?:^| )(?:-R|--repo)[ =]|^gh repo \w+ )([\w.-]{1,100}\/[\w.-]{1,100})/g;
const MOST_PLACES = 16;

function repositoriesIn(text: string): string[] {
  return [...text.slice(0, 2048).matchAll(FORGE_PATH)].map(([, name = ""]) => name.replace(/\.git$/, ""));
}

/** The repositories, channels and documents in a service that an action works on, in lower case. */
export function placesOf({ args, command, local }: Action): { name: string; isRepository: boolean }[] {
  const short = args.filter(({ role, value }) => role !== "content" && value.length <= 512);
  const owner = short.find(({ names }) => /^(?:owner|org|organization|namespace)$/i.test(names.at(-1) ?? ""))?.value;
  const inAddresses = [...short.map(({ value }) => value), command?.line ?? ""].flatMap(repositoriesIn);
  const named = (local || command ? [] : short).flatMap(({ names, value }) => {
    const key = nameWords(names.at(-1) ?? "").join(" ");
    const isRepository = key.startsWith("repo");
    const name = isRepository && owner && !value.includes("/") ? `${owner}/${value}` : value.replace(/^#/, "");
    return PLACE_ARG.test(key) ? [{ name, isRepository }] : [];
  });
  return [...named, ...inAddresses.map((name) => ({ name, isRepository: true }))]
    .slice(0, MOST_PLACES)
    .map(({ name, isRepository }) => ({ name: name.toLowerCase(), isRepository }));
}
