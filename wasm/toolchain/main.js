// Sets up the toolchain, then does each task named on the command line. After `--` comes a command to run with it:
//
//   node wasm/toolchain/main.js sanitize test:cpp
//   node wasm/toolchain/main.js -- emcc --version
import { setUp } from "./setup.js";
import { announce, Failure, run } from "./shell.js";
import { groups, tasks } from "./tasks.js";

/**
 * @param {string} name
 * @returns {string[]}
 */
function expand(name) {
  if (name in tasks) return [name];
  const group = groups[name];
  if (group) return group.flatMap(expand);
  throw new Failure(`There is no task "${name}". There are: ${Object.keys({ ...groups, ...tasks }).join(", ")}.`);
}

/**
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function main(args) {
  const split = args.includes("--") ? args.indexOf("--") : args.length;
  const names = [...new Set(args.slice(0, split).flatMap(expand))];
  setUp();
  for (const [index, name] of names.entries()) {
    announce(`${name} (step ${index + 1} of ${names.length}, ${Math.round(process.uptime())} s in)`);
    await tasks[name]?.();
  }
  const [program, ...rest] = args.slice(split + 1);
  if (program) run(program, ...rest);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
