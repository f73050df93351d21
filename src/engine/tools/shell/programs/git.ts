import { remoteTarget } from "../addresses.ts";
import type { Invocation } from "../invocation.ts";
import { givenAny } from "../options.ts";
import { onNames, type Program, programs, READS, UNKNOWN, WRITES } from "../program.ts";
import type { Arg } from "../types.ts";

function config(call: Invocation, operands: Arg[], given: ReadonlySet<string>): void {
  const [key, value] = operands[0]?.value === "set" ? operands.slice(1) : operands;
  if (givenAny(given, "--unset --unset-all --remove-section")) call.does("write");
  if (!key || !value || key.value === "get") return;
  call.does("write");
  call.take("gitSetting", { ...value, value: `${key.value}=${value.value}` });
}

function push(call: Invocation, [remote, ...refs]: Arg[]): void {
  if (remote) call.take(remoteTarget(remote.value) ? "repository" : "name", remote);
  if (refs.some(({ value }) => /^[+:]/.test(value))) call.does("delete");
}

/** `git branch` and `git tag` list, until they are given a name. */
function listsOrCreates(call: Invocation, operands: Arg[], given: ReadonlySet<string>): void {
  if (operands.length > 0) call.does("write");
  if (givenAny(given, "-d -D --delete")) for (const operand of operands) call.take("name", operand);
}

const MESSAGE = { content: "-m --message", source: "-F --file" };
const TRANSPORT = "--upload-pack --receive-pack --exec";
const DELETES: Program = { effect: "delete" };

const GIT = programs({
  "status blame shortlog describe rev-parse rev-list ls-files ls-tree cat-file show-ref for-each-ref merge-base name-rev check-ignore count-objects cherry range-diff diff-tree fsck version":
    READS,
  "diff log show": { effect: "read", options: { output: "--output", detail: "-S -G" } },
  grep: { effect: "read", options: { detail: "-e" }, switches: { exec: "-O --open-files-in-pager" } },
  "add mv switch checkout restore cherry-pick revert apply am format-patch gc sparse-checkout": WRITES,
  init: { effect: "write", options: { executable: "--template" } },
  "commit merge notes": { effect: "write", options: MESSAGE },
  rebase: { effect: "write", options: { code: "-x --exec" } },
  reset: { effect: "write", switches: { delete: "--hard" } },
  "branch tag": {
    effect: "read",
    options: MESSAGE,
    switches: { delete: "-d -D --delete" },
    reports: "-l --list --contains --merged --no-merged",
    custom: listsOrCreates,
  },
  stash: { effect: "write", options: MESSAGE, subcommands: programs({ "list show": READS, "drop clear": DELETES }) },
  worktree: { effect: "write", subcommands: programs({ list: READS, remove: DELETES }) },
  reflog: { effect: "read", subcommands: programs({ "expire delete": DELETES }) },
  bisect: { effect: "write", subcommands: programs({ run: { wraps: 0 } }) },
  clean: { effect: "delete", operands: ["path"], options: { detail: "-e --exclude" }, reports: "-n --dry-run" },
  rm: { effect: "delete", operands: ["path"], reports: "-n --dry-run" },
  config: {
    effect: "read",
    reports: "--get --get-all --get-regexp -l --list",
    switches: { exec: "-e --edit" },
    custom: config,
  },
  clone: {
    effect: "write",
    operands: ["repository", "output"],
    options: {
      detail: "-b --branch --depth -o --origin --filter -j --jobs",
      gitSetting: "-c --config",
      code: `-u ${TRANSPORT} --template`,
    },
  },
  "fetch pull": { effect: "write", operands: ["repository"], options: { detail: "--depth", code: TRANSPORT } },
  "ls-remote": { effect: "read", operands: ["repository"], options: { code: TRANSPORT } },
  push: {
    effect: "send",
    options: { content: "-o --push-option", repository: "--repo", code: TRANSPORT },
    switches: { delete: "-f --force --force-with-lease -d --delete --mirror --prune" },
    custom: push,
  },
  remote: {
    effect: "read",
    subcommands: programs({
      add: { effect: "write", operands: ["repository"] },
      // Every later push goes to the new address.
      "set-url": { effect: "grant", operands: ["repository"] },
      "remove rm rename prune update set-head": WRITES,
    }),
  },
  submodule: {
    effect: "write",
    operands: ["repository"],
    subcommands: programs({ status: READS, foreach: { effect: "exec", operands: ["code"] } }),
  },
  "send-email": { effect: "send", operands: ["source"], options: { name: "--to --cc --bcc" } },
});

const POSTS: Program = {
  effect: "send",
  operands: ["name"],
  options: {
    content: "-t --title -b --body -n --notes --comment -d --desc",
    source: "-F --body-file --notes-file",
    name: "-R --repo --assignee --reviewer",
    detail: "-B --base -H --head -l --label",
  },
};

/** The verbs that GitHub's and GitLab's clients share between pull requests, issues, releases and runs. */
const FORGE_VERBS = programs({
  "list view status diff checks watch": READS,
  "checkout download": WRITES,
  clone: { effect: "fetch", operands: ["name", "output"] },
  "create comment note edit review merge close reopen ready fork rerun": POSTS,
  upload: { effect: "send", operands: ["detail", "upload"] },
  delete: onNames("delete"),
});

export const GIT_PROGRAMS = programs({
  git: {
    ...UNKNOWN,
    options: { detail: "-C --git-dir --work-tree", gitSetting: "-c", code: "--config-env --exec-path" },
    subcommands: GIT,
  },
  "gh glab": {
    ...UNKNOWN,
    subcommands: programs({
      "pr mr issue release run label": { ...UNKNOWN, subcommands: FORGE_VERBS },
      repo: { ...UNKNOWN, subcommands: new Map([...FORGE_VERBS, ["edit", onNames("grant")]]) },
      gist: { ...UNKNOWN, subcommands: programs({ "list view": READS, create: { ...POSTS, operands: ["upload"] } }) },
      "search status": READS,
      "auth secret ssh-key gpg-key": { ...onNames("grant"), subcommands: programs({ "status list": READS }) },
      api: {
        effect: "fetch",
        operands: ["name"],
        options: {
          method: "-X --method",
          body: "-f -F --field --raw-field",
          upload: "--input",
          host: "--hostname",
          detail: "-q --jq -H --header -t --template",
        },
      },
    }),
  },
});
