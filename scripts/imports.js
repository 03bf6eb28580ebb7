// Finds import cycles, and imports against the layers. clang-tidy finds the cycles among C++ headers.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { breachOf } from "./layers.js";
import { Failure, root } from "./shell.js";

/** @typedef {{ from: string, to: string, circular?: boolean }} Dependency */

/**
 * @param {string} project
 * @returns {Dependency[]}
 */
function cppIncludes(project) {
  const files = ["solver", "wasm"]
    .flatMap((folder) => readdirSync(join(project, folder), { recursive: true }).map((file) => join(folder, `${file}`)))
    .filter((file) => /\.[ch]pp$/.test(file));
  return files.flatMap((from) =>
    [...readFileSync(join(project, from), "utf8").matchAll(/^\s*#\s*include\s*["<](.+)[">]/gm)].flatMap(([, name]) => {
      const places = [dirname(from), "solver/include", "solver/src", "solver"].map((path) => join(path, `${name}`));
      const to = places.find((path) => files.includes(path));
      return to ? [{ from, to }] : [];
    }),
  );
}

/**
 * Imports of types count too: they are part of what a reader must follow.
 * @param {string} project
 * @returns {Promise<Dependency[]>}
 */
async function typeScriptImports(project) {
  const { cruise } = await import("dependency-cruiser");
  const folders = ["web/src", "wasm"].filter((folder) => existsSync(join(project, folder)));
  const { output } = await cruise(folders, {
    baseDir: project,
    includeOnly: "^(web|wasm)/",
    exclude: "\\.config\\.ts$",
    tsPreCompilationDeps: true,
  });
  if (typeof output === "string") throw new Failure(output);
  return output.modules.flatMap(({ source, dependencies }) =>
    dependencies.map(({ resolved, circular }) => ({ from: source, to: resolved, circular })),
  );
}

/**
 * @param {string} project
 * @returns {Promise<string[]>}
 */
export async function faultyImports(project) {
  return [...cppIncludes(project), ...(await typeScriptImports(project))].flatMap(
    ({ from, to, circular }) => breachOf(from, to) ?? (circular ? `${from} uses ${to}, which leads back to it` : []),
  );
}

/** @returns {Promise<void>} */
export async function lintLayers() {
  const faults = new Set(await faultyImports(root));
  if (faults.size > 0) throw new Failure([...faults].join("\n"));
}
