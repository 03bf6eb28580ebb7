// Every step of the build, the tests and the lint. package.json only gives some of them to npm by name.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lintLayers } from "./imports.js";
import { sideBySide } from "./lanes.js";
import { changedCpp, formatCpp, lintCpp, lintWorkflows } from "./lint.js";
import { preferClang } from "./setup.js";
import { isEveryCase, root, run } from "./shell.js";

/**
 * CMake keeps the compiler that it first found. A build folder that still has the toolchain's must start afresh.
 * @returns {string[]} CMake's options.
 */
function useSystemCompiler() {
  const cache = join(root, "build/native/CMakeCache.txt");
  const hasToolchain = existsSync(cache) && /^CMAKE_CXX_COMPILER:.*\.toolchain/m.test(readFileSync(cache, "utf8"));
  return hasToolchain && !process.env.CXX ? ["--fresh"] : [];
}

/**
 * @param {string} preset
 * @param {string[]} [options] For CMake's configure step.
 * @returns {void}
 */
function compile(preset, options = []) {
  const configure = ["--preset", preset, "--log-level=WARNING", ...options];
  if (preset === "wasm") run("emcmake", "cmake", ...configure);
  else run("cmake", ...configure);
  run("cmake", "--build", "--preset", preset);
}

/**
 * @param {string[]} projects
 * @param {string[]} filters Parts of the names of test files, and Vitest's options.
 * @returns {void}
 */
function vitest(projects, filters) {
  run(
    "vitest",
    "run",
    "--config",
    "tests/vitest.config.ts",
    ...projects.map((name) => `--project=${name}`),
    ...filters,
  );
}

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
export const tasks = {
  wasm: () => compile("wasm"),
  native: () => compile("native", useSystemCompiler()),
  sanitize: () => compile("sanitize", [...preferClang(), `-DTEMPTER_FUZZ_SECONDS=${isEveryCase() ? 10 : 3}`]),
  library: () => run("tsc", "--project", "wasm/library"),
  launcher: () => {
    run("vite", "build", "--config", "wasm/node/vite.config.ts");
    run("tsc", "--project", "wasm/checker/entries");
  },
  "build:site": () => {
    run("vite", "build", "--config", "web/vite.config.ts");
    run("vite", "build", "--config", "web/vite.offline.config.ts");
  },

  "test:cpp": (args) => run("ctest", "--preset", "sanitize", ...args),
  "test:unit": (args) => vitest(["unit", "compiled"], args),
  "test:unit:quick": () => vitest(["unit"], []),
  "test:cli": (args) => vitest(["cli"], args),
  "test:package": (args) => vitest(["package"], args),
  "test:git": () => vitest(["git"], []),
  "test:browser": (args) => vitest(["browser"], args),
  // One run, so that no core waits for the last file of each folder.
  "test:js": (args) => vitest(["unit", "compiled", "cli", "package", "browser"], args),
  // Later steps try every case where they would try a sample: see tests/scope.ts.
  "every-case": () => {
    process.env.TEST_ALL = "1";
  },
  // The tests in the first list often wait, for a page or a process. The second list uses that time.
  "test:both": () =>
    sideBySide(
      ["lint:ts", "lint:layers", "typecheck", "test:js"],
      ["sanitize", "test:cpp", "lint:workflows", isEveryCase() ? "lint:cpp" : "lint:cpp:changed"],
    ),
  "test:quick:both": () => sideBySide(["test:unit:quick"], ["lint:ts", "lint:layers", "typecheck"]),

  "lint:cpp": (paths) => lintCpp(paths.length > 0 ? paths : [""]),
  "lint:cpp:changed": () => lintCpp(changedCpp()),
  "lint:layers": lintLayers,
  "lint:workflows": lintWorkflows,
  "lint:ts": (args) => run("biome", "ci", "--error-on-warnings", ...args),
  typecheck: () => {
    for (const project of ["web", "wasm", "scripts"]) {
      run("tsc", "--project", project, "--incremental", "--tsBuildInfoFile", `build/types/${project}.tsbuildinfo`);
    }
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
  "test:all": ["every-case", "test"],
  "test:quick": ["build", "test:quick:both"],
};
