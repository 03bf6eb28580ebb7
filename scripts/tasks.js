// Every step of the build, the tests and the lint. package.json only gives some of them to npm by name.

import { lintLayers } from "./imports.js";
import { sideBySide } from "./lanes.js";
import { formatCpp, lintCpp, lintWorkflows } from "./lint.js";
import { run } from "./shell.js";

/**
 * @param {string} preset
 * @returns {void}
 */
function compile(preset) {
  const configure = ["--preset", preset, "--log-level=WARNING"];
  if (preset === "wasm") run("emcmake", "cmake", ...configure);
  else run("cmake", ...configure);
  run("cmake", "--build", "--preset", preset);
}

/**
 * @param {string} project
 * @param {string[]} filters Parts of the names of test files, and Vitest's options.
 * @returns {void}
 */
function vitest(project, filters) {
  run("vitest", "run", "--config", "tests/vitest.config.ts", "--project", project, ...filters);
}

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
export const tasks = {
  wasm: () => compile("wasm"),
  native: () => compile("native"),
  sanitize: () => compile("sanitize"),
  library: () => run("tsc", "--project", "wasm/library"),
  launcher: () => run("vite", "build", "--config", "wasm/node/vite.config.ts"),
  "build:site": () => {
    run("vite", "build", "--config", "web/vite.config.ts");
    run("vite", "build", "--config", "web/vite.offline.config.ts");
  },

  "test:cpp": (args) => run("ctest", "--preset", "sanitize", ...args),
  "test:unit": (args) => vitest("unit", args),
  "test:cli": (args) => vitest("cli", args),
  "test:package": (args) => vitest("package", args),
  "test:git": () => vitest("git", []),
  "test:browser": (args) => vitest("browser", args),
  // The first list mostly runs one process at a time, so the second can keep the other cores busy.
  "test:both": () =>
    sideBySide(
      ["test:unit", "test:cli", "test:package", "test:browser", "lint:ts", "lint:layers", "typecheck"],
      ["sanitize", "test:cpp", "lint:workflows", "lint:cpp"],
    ),

  "lint:cpp": lintCpp,
  "lint:layers": lintLayers,
  "lint:workflows": lintWorkflows,
  "lint:ts": (args) => run("biome", "ci", "--error-on-warnings", ...args),
  typecheck: () => {
    for (const project of ["web", "wasm", "scripts"]) run("tsc", "--project", project);
  },
  format: () => {
    formatCpp();
    run("biome", "check", "--write", "--config-path=biome.json");
  },
};

/**
 * Names for several steps in turn.
 * @type {Record<string, string[]>}
 */
export const groups = {
  package: ["wasm", "library", "launcher", "build:site"],
  build: ["package", "native"],
  lint: ["wasm", "lint:ts", "lint:layers", "typecheck", "lint:workflows", "lint:cpp"],
  test: ["build", "test:both"],
  "test:quick": ["build", "test:unit", "lint:ts", "lint:layers", "typecheck"],
};
