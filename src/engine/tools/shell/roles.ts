import { guessTarget, hostTarget, isUrl, remoteTarget, urlsIn } from "./addresses.ts";
import { isStream, steersGit, steersPrograms } from "./hazards.ts";
import type { Invocation } from "./invocation.ts";
import { awkRunsCommands, sedRunsCommands } from "./languages.ts";
import type { Arg, ShellTarget } from "./types.ts";

type Handler = (call: Invocation, arg: Arg) => void;

function target(kind: ShellTarget["kind"]): Handler {
  return (call, { value }) => call.targets.push({ value, kind });
}

function content(call: Invocation, { value }: Arg): void {
  call.receives({ content: [value] });
}

function source(call: Invocation, { value }: Arg): void {
  if (!isStream(value) && !value.startsWith("<(")) call.receives(call.shell.state.readFile(value));
}

function input(call: Invocation, arg: Arg): void {
  source(call, arg);
  if (!isStream(arg.value) && !arg.value.startsWith("<(")) call.targets.push({ value: arg.value, kind: "path" });
}

function output(call: Invocation, { value }: Arg): void {
  const socketHost = /^\/dev\/(?:tcp|udp)\/([^/]*)/.exec(value)?.[1];
  if (socketHost !== undefined) {
    call.does("send");
    call.targets.push(hostTarget(socketHost));
  } else if (!isStream(value)) call.outputs.push(value);
}

/** curl's spellings: `text`, `@file`, `name=@file;type=…`, `name=<file`. */
function data(call: Invocation, arg: Arg): void {
  const file = /^(?:[^=@<]*=)?[@<]([^;]*)/.exec(arg.value)?.[1];
  if (file === undefined) content(call, arg);
  else source(call, { ...arg, value: file });
}

function code(call: Invocation, arg: Arg): void {
  call.does("exec");
  content(call, arg);
  for (const url of urlsIn(arg.value)) call.targets.push(url);
}

/** An address with a file's contents worked into it carries them out. */
function address(locate: (text: string) => ShellTarget): Handler {
  return (call, { value, flow }) => {
    call.does(flow.reads.some((read) => !read.startsWith("$") || read === "$*") ? "send" : "fetch");
    call.targets.push(locate(value));
  };
}

function sending(handler: Handler): Handler {
  return (call, arg) => {
    call.does("send");
    handler(call, arg);
  };
}

function running(handler: Handler): Handler {
  return (call, arg) => {
    call.does("exec");
    handler(call, arg);
  };
}

const executable = running((call, arg) => (isUrl(arg.value) ? code(call, arg) : input(call, arg)));

function codeWhen(runsCommands: (text: string) => boolean): Handler {
  return (call, arg) => {
    // A variable in such a script is nearly always a line number or a word to match.
    const text = arg.flow.reads.length > 0 ? arg.value.replace(/\$\{\w+\}/g, "1") : arg.value;
    if (runsCommands(text) || arg.flow.origins.length > 0) code(call, arg);
    else content(call, arg);
  };
}

/** A project's own tasks are routine, except those whose names say that they reach outside it. */
const OUTWARD_TASK = /(^|[^a-z])(deploy|publish|release|upload|push|destroy|drop|prod|production)($|[^a-z])/i;

/** What an argument can be to a program. The tables in programs/ are written in these terms. */
export const ROLES = {
  /** A pattern, a count or anything else that is neither aimed at nor carried. */
  detail: (): void => {},
  content,
  /** Content, or a file of content. */
  data,
  /** A file that is read, and is what the command is about. */
  input,
  /** A file whose contents are carried. */
  source,
  /** A file that is written. */
  output,
  path: target("path"),
  name: target("name"),
  url: address((value) => ({ value, kind: "url" })),
  host: address(hostTarget),
  /** Data that is sent. */
  body: sending(data),
  /** A file that is sent. */
  upload: sending(source),
  code,
  /** A file of code that is run. */
  executable,
  /** A package that is installed or run, and with it its author's code. */
  package: running((call, { value }) => call.targets.push({ value, kind: isUrl(value) ? "url" : "name" })),
  sed: codeWhen(sedRunsCommands),
  awk: codeWhen(awkRunsCommands),

  /** A jq filter, which can print the environment. */
  jq(call: Invocation, { value }: Arg): void {
    if (/\$ENV\b|(?<![.\w"])env\b/.test(value)) call.receives({ reads: ["$*"] });
  },
  /** Text that a shell runs. */
  script(call: Invocation, arg: Arg): void {
    if (arg.computed) code(call, arg);
    // A script that is one substitution has been followed already.
    if (!(arg.computed && /^(\$\(|`)/.test(arg.value))) call.prints(call.shell.script(arg.value, call.stdin));
  },
  /** `NAME=value` in a program's environment. */
  setting(call: Invocation, arg: Arg): void {
    if (steersPrograms(arg.value) || (arg.computed && !/^\w+=/.test(arg.value))) code(call, arg);
  },
  /** `key=value` in git's configuration. */
  gitSetting(call: Invocation, arg: Arg): void {
    if (steersGit(arg.value)) code(call, arg);
  },
  /** The name of a variable that is printed. */
  variable(call: Invocation, { value }: Arg): void {
    call.receives({ reads: [`$${value}`] });
  },
  /** A repository: an address, or the name of one that is configured already. */
  repository(call: Invocation, arg: Arg): void {
    const remote = remoteTarget(arg.value) ?? (arg.computed ? hostTarget(arg.value) : undefined);
    if (arg.value.startsWith("ext::")) code(call, arg);
    else if (remote) address(() => remote)(call, arg);
  },
  /** A script or goal that the project defines. */
  task(call: Invocation, arg: Arg): void {
    if (OUTWARD_TASK.test(arg.value)) running(target("name"))(call, arg);
    else if (isUrl(arg.value) || steersPrograms(arg.value) || arg.value.includes("$(shell")) code(call, arg);
  },
  /** A file of requirements or build rules. The project's own is routine, and one from elsewhere is code. */
  buildFile(call: Invocation, arg: Arg): void {
    const isDownloaded = call.shell.state.readFile(arg.value).origins.length > 0;
    if (isDownloaded || arg.computed || isUrl(arg.value) || /^([-/~]|\.\.)/.test(arg.value)) executable(call, arg);
  },
  /** An HTTP method. */
  method(call: Invocation, { value }: Arg): void {
    if (!/^(GET|HEAD|OPTIONS)$/i.test(value)) call.does("send");
    if (/^DELETE$/i.test(value)) call.does("delete");
  },
  /** An argument whose meaning is not known. */
  unknown(call: Invocation, arg: Arg): void {
    const guess = guessTarget(arg.value);
    if (guess) call.targets.push(guess);
    else content(call, arg);
    if (guess?.kind === "path") source(call, arg);
  },
} satisfies Record<string, Handler>;

export type ArgRole = keyof typeof ROLES;
