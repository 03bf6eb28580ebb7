// Sets up the toolchain, then does each task named on the command line. Words after the tasks go to the last one, and
// after `--` comes a command to run with the toolchain:
//
//   node scripts/main.js sanitize test:cpp
//   node scripts/main.js test:browser links
//   node scripts/main.js -- emcc --version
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
  const words = args.slice(0, split);
  const firstArgument = words.findIndex((word, index) => index > 0 && !(word in tasks || word in groups));
  const taskArguments = firstArgument < 0 ? [] : words.splice(firstArgument);
  const names = [...new Set(words.flatMap(expand))];
  // A mistyped task must not pass for an argument that nothing reads.
  if (tasks[names.at(-1) ?? ""]?.length === 0) taskArguments.forEach(expand);
  setUp();
  for (const [index, name] of names.entries()) {
    announce(`${name} (step ${index + 1} of ${names.length}, ${Math.round(process.uptime())} s in)`);
    await tasks[name]?.(index === names.length - 1 ? taskArguments : []);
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
