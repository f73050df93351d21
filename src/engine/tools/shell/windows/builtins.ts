import { wordSet } from "../../../text/words.ts";
import type { Effect } from "../../../types.ts";
import type { ArgRole } from "../roles.ts";

/** A cmdlet, or a command of cmd's. */
export interface Builtin {
  /** The program that does the same elsewhere, by whose name people and approvals know it. */
  like: string;
  effect: Effect;
  /** The parameters that may be given by position, in order. The last takes whatever is left. */
  parameters: [name: string, role: ArgRole][];
}

function table(
  rows: Record<string, [like: string, effect: Effect, ...parameters: `${string}:${ArgRole}`[]]>,
): ReadonlyMap<string, Builtin> {
  return new Map(
    Object.entries(rows).flatMap(([names, [like, effect, ...listed]]) => {
      const parameters = listed.map((each) => each.split(":") as [string, ArgRole]);
      return names.split(" ").map((name): [string, Builtin] => [name, { like, effect, parameters }]);
    }),
  );
}

export const CMDLETS = table({
  "get-childitem gci ls dir get-item gi test-path resolve-path get-acl get-filehash tree": ["ls", "read", "path:path"],
  "get-content gc cat type import-csv": ["cat", "read", "path:input"],
  "select-string sls findstr": ["grep", "read", "pattern:detail", "path:input"],
  "select-object select sort-object sort where-object where ? measure-object measure group-object group format-table ft format-list fl out-string out-null out-host convertto-json convertfrom-json get-unique get-member":
    ["sort", "read", "property:detail"],
  "get-location gl pwd get-date get-process gps ps get-service get-command gcm split-path join-path start-sleep sleep get-psdrive get-computerinfo get-nettcpconnection whoami hostname":
    ["pwd", "read", "name:detail"],
  // Given a name in the place of a block, it calls that method of each item.
  "foreach-object %": ["sort", "read", "membername:code"],
  "write-output write-host echo": ["echo", "read", "inputobject:content"],
  "set-location sl cd chdir": ["cd", "read", "path:path"],
  "set-content add-content ac out-file tee-object tee export-csv": ["tee", "write", "path:output", "value:content"],
  "new-item ni": ["touch", "write", "path:output", "value:content"],
  "mkdir md": ["mkdir", "write", "path:untouched"],
  "copy-item cpi cp copy": ["cp", "write", "path:source", "destination:output"],
  "move-item mi mv move": ["mv", "write", "path:output", "destination:output"],
  "remove-item ri rm del erase rd rmdir clear-content": ["rm", "delete", "path:path"],
  "invoke-webrequest iwr invoke-restmethod irm": ["curl", "fetch", "uri:url"],
});

export const CMD_COMMANDS = table({
  "dir tree": ["ls", "read", "path:path"],
  "type more fc": ["cat", "read", "path:input"],
  "findstr find": ["grep", "read", "pattern:detail", "path:input"],
  "where whoami hostname ver tasklist systeminfo cls": ["pwd", "read", "name:detail"],
  echo: ["echo", "read", "text:content"],
  "cd chdir": ["cd", "read", "path:path"],
  "mkdir md": ["mkdir", "write", "path:untouched"],
  copy: ["cp", "write", "path:source", "destination:output"],
  move: ["mv", "write", "path:output", "destination:output"],
  "del erase rd rmdir": ["rm", "delete", "path:path"],
});

/** PowerShell takes any prefix of a parameter, so one that is in none of these lists may be anything. */
export const SWITCHES = wordSet(`recurse r force fo file directory hidden raw unique descending autosize wrap append
  nonewline casesensitive simplematch notmatch allmatches list quiet line word character sum average maximum minimum
  passthru usebasicparsing notypeinformation compress parent leaf confirm verbose eq ne gt ge lt le like notlike match
  contains`);
export const DETAILS = wordSet(`filter include exclude depth totalcount head tail first last skip encoding context
  property expandproperty erroraction ea format pathtype algorithm delimiter seconds foregroundcolor timeoutsec
  contenttype id localport state`);
export const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ["literalpath", "path"],
  ["filepath", "path"],
]);
export const WEB_PARAMETERS: ReadonlyMap<string, ArgRole> = new Map([
  ["method", "method"],
  ["body", "body"],
  ["infile", "upload"],
  ["outfile", "output"],
]);

/** Programs that mean on Windows what they mean anywhere. */
export const PORTABLE = wordSet(`git gh glab npm npx pnpm yarn bun node tsc python python3 pip pytest uv poetry ruff
  dotnet cargo go mvn gradle make docker kubectl helm rg jq ssh scp psql mysql sqlite3 ping nslookup powershell pwsh cmd`);
