import { isBuiltin } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, it } from "vitest";
import manifest from "../../package.json";

const absWorkingDir = fileURLToPath(new URL("../..", import.meta.url));

/** The packages that these built files import, at once or later. */
async function packagesOf(...entryPoints) {
  const options = { bundle: true, format: "esm", packages: "external", platform: "node", logLevel: "error" };
  const { metafile } = await build({
    ...options,
    absWorkingDir,
    entryPoints,
    outdir: "unused",
    metafile: true,
    write: false,
  });
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
  const paths = imports.filter(({ external, path }) => external && !isBuiltin(path)).map(({ path }) => path);
  return [...new Set(paths.map((path) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]))].sort();
}

it("depends on exactly what the command line and the library load", async () => {
  const entries = Object.values(manifest.exports).flatMap((entry) => entry.default ?? []);
  const declared = { ...manifest.dependencies, ...manifest.optionalDependencies, ...manifest.peerDependencies };
  expect(await packagesOf(manifest.bin.taintline, ...entries)).toEqual(Object.keys(declared).sort());
});

it("loads no framework and no Miniflare with either guard", async () => {
  const loaded = await packagesOf("dist/index.js", "dist/embedded.js");
  expect(loaded.filter((name) => !(name in manifest.dependencies))).toEqual([]);
});
