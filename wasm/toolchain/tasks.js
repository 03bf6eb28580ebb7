// The steps of `npm start`, `npm run build` and `npm test`.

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
 * @param {string} script
 * @returns {void}
 */
function npm(script) {
  run("npm", "run", "--silent", script);
}

/** @type {Record<string, () => void | Promise<void>>} */
export const tasks = {
  wasm: () => compile("wasm"),
  native: () => compile("native"),
  sanitize: () => compile("sanitize"),
  site: () => npm("build:site"),
  launcher: () => run("vite", "build", "--config", "web/launcher/vite.config.ts"),
  "test:cpp": () => run("ctest", "--preset", "sanitize"),
  "test:unit": () => npm("test:unit"),
  "test:cli": () => run("vitest", "run", "--config", "tests/cli/vitest.config.ts"),
  "test:browser": () => npm("test:browser"),
  // The first list mostly waits on one process at a time, and the second uses every core that it is left.
  "test:both": () =>
    sideBySide(
      ["test:unit", "test:cli", "test:browser", "lint:ts"],
      ["sanitize", "test:cpp", "lint:workflows", "lint:cpp"],
    ),
  "lint:cpp": lintCpp,
  "lint:workflows": lintWorkflows,
  format: () => {
    formatCpp();
    run("biome", "check", "--write", "--config-path=biome.json");
  },
  "lint:ts": () => {
    npm("lint:ts");
    npm("typecheck");
    run("tsc", "--project", "tsconfig.node.json");
  },
};

/**
 * Names for several steps in turn.
 * @type {Record<string, string[]>}
 */
export const groups = {
  package: ["wasm", "launcher", "site"],
  build: ["package", "native"],
  lint: ["wasm", "lint:ts", "lint:workflows", "lint:cpp"],
  test: ["build", "test:both"],
};
