// Sets up the toolchain, then does each task named on the command line. After `--` comes a command to run with it:
//
//   node wasm/toolchain/main.js wasm native
//   node wasm/toolchain/main.js -- ctest --preset sanitize
import { availableParallelism } from "node:os";
import { setUp } from "./setup.js";
import { announce, Failure, run } from "./shell.js";

/**
 * @param {string} preset
 * @returns {void}
 */
function compile(preset) {
  announce(`Compiling the C++ (${preset})`);
  const configure = ["--preset", preset, "--log-level=WARNING"];
  if (preset === "wasm") run("emcmake", "cmake", ...configure);
  else run("cmake", ...configure);
  run("cmake", "--build", "--preset", preset);
}

/** @type {Record<string, (name: string) => void>} */
const tasks = { wasm: compile, native: compile, sanitize: compile };

/**
 * @param {string[]} args
 * @returns {void}
 */
function main(args) {
  const split = args.includes("--") ? args.indexOf("--") : args.length;
  setUp();
  process.env["CMAKE_BUILD_PARALLEL_LEVEL"] ??= String(availableParallelism());
  for (const name of args.slice(0, split)) {
    const task = tasks[name];
    if (!task) throw new Failure(`There is no task "${name}". The tasks are: ${Object.keys(tasks).join(", ")}.`);
    task(name);
  }
  const [program, ...rest] = args.slice(split + 1);
  if (program) run(program, ...rest);
}

try {
  main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
