import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { ROOT } from "../server/harness.ts";

/** Runs statements, one on each line, on a stopped server's own database. */
export async function inDatabase(server, statements) {
  const { d1Databases } = JSON.parse(readFileSync(join(ROOT, "dist/worker.json"), "utf8")).options;
  const runtime = new Miniflare({ modules: true, script: "", d1Databases, defaultPersistRoot: server.data, cf: false });
  await (await runtime.getD1Database("DB")).exec(statements).finally(() => runtime.dispose());
}
