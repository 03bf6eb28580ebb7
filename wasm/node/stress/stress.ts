// `tempter stress`: looks for an input that the user's program fails.
import { parseArgs } from "node:util";
import {
  type Budget,
  type Failure,
  generatedTests,
  isEasy,
  lettersOf,
  phasesOf,
  type Run,
  type Runner,
  Tester,
  trialOf,
} from "../../checker/index.ts";
import { loadModule, type Module } from "../../library/module.ts";
import { defaultAddress } from "../addresses.ts";
import { CommandError, wholeNumber } from "../command.ts";
import { type ProcessRun, type Program, runProgram } from "./program.ts";
import { adviceOn, headline, report } from "./report.ts";
import { PHASE_WORDS } from "./words.ts";

const help = `Usage: tempter stress [OPTIONS] -- PROGRAM [ARGUMENT...]

Runs your program, in any language, on every tiny board, on cases made for common mistakes, on slow cases, and on
input with trailing spaces or CR LF. If it fails, the input is made smaller, saved, and printed as a link to the page.

  --time-limit SECONDS   for each run (default 1, as on the judge)
  --seed N               the random seed of the first round (default 1)
  --rounds N             how many rounds of cases to generate (default 10)
  --strict               also fail on trailing spaces, CR LF and the hardest slow cases, which the judge does not test
  --save FILE            default failing-1.in, or the next number that is free
  --base-url URL         where the page is (default ${defaultAddress})

Exit status: 0 if it passes, 1 if it fails, 2 for bad usage.`;

const options = {
  "time-limit": { type: "string", default: "1" },
  seed: { type: "string", default: "1" },
  rounds: { type: "string", default: "10" },
  strict: { type: "boolean" },
  save: { type: "string" },
  "base-url": { type: "string", default: defaultAddress },
  help: { type: "boolean", short: "h" },
} as const;

function programOf([command, ...args]: string[], timeLimit: string): Program {
  if (!command) throw new CommandError("name your program after '--', as in: tempter stress -- ./a.out");
  const seconds = Number(timeLimit);
  if (seconds > 0 && seconds <= 86_400) return { command, args, seconds };
  throw new CommandError(`--time-limit takes a number of seconds above 0, up to a day, not '${timeLimit}'`);
}

/** The time for one phase, or for shrinking. A slow program is tested on fewer cases, so that the run still ends. */
const ALLOWED_SECONDS = 30;

function newBudget(): Budget {
  const deadline = performance.now() + ALLOWED_SECONDS * 1000;
  return { isSpent: () => performance.now() > deadline };
}

/**
 * Many mistakes give the same wrong answer on one small case. So the program also runs on a whole round of generated
 * cases, and if it fails there too, the mistake is named from those answers.
 */
async function explain(solver: Module, runner: Runner<Run>, smallest: Failure<Run>, seed: number): Promise<string> {
  const traps = generatedTests(solver, seed).filter((test) => isEasy(solver, test));
  const onTraps = await trialOf(solver, runner)(traps);
  const { format, answers } = smallest.comparison;
  const hasFormatFault = format !== undefined || answers !== smallest.tests.length;
  const { input, tests, run } = onTraps?.kind === "wrong" && !hasFormatFault ? onTraps : smallest;
  return solver.explainOutput(input, lettersOf(tests), run.output).trimEnd();
}

export async function stress(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) return console.log(help);
  const program = programOf(positionals, values["time-limit"]);
  const baseUrl = values["base-url"];
  if (!URL.canParse(baseUrl) || !/^(https?|file):/i.test(baseUrl)) {
    throw new CommandError(`--base-url takes a whole address, such as ${defaultAddress}, not '${baseUrl}'`);
  }
  const seed = wholeNumber("seed", values.seed, 0, 2 ** 32 - 1);

  const rounds = wholeNumber("rounds", values.rounds, 1, 100_000);
  if (values.save === "") throw new CommandError("--save needs the name of a file");
  const solver = await loadModule();
  const runner: Runner<ProcessRun> = (input) => runProgram(program, input);
  const tester = new Tester(solver, runner, newBudget);
  let [cases, advised] = [0, false];
  // A process takes a thousand times as long to start as a sandbox does, so the 3×3 boards are left to the traps.
  for (const phase of phasesOf(solver, { seed, rounds, tinyCells: 6, pruning: true })) {
    const { failure, passed, complete } = await tester.run(phase);
    const outcome = complete ? "passed" : `passed ${passed} cases, and was too slow for the rest`;
    console.log(`${PHASE_WORDS[phase.name].title}: ${failure ? headline(failure, program.seconds) : outcome}`);
    cases += passed;
    if (!failure) continue;
    const tolerated = phase.stricterThanJudge && (phase.timeout === "fault" || failure.kind === "timeout");
    if (tolerated && !values.strict) {
      const lines = [...adviceOn(failure, phase), "The judge accepts such programs; --strict makes this a fault."];
      for (const line of lines) console.log(`  ${line}`);
      advised = true;
      continue;
    }
    process.exitCode = 1;
    const smallest = await tester.shrink(phase, failure);
    const advice = adviceOn(smallest, phase);
    if (smallest.kind === "wrong" && !phase.stricterThanJudge)
      advice.push(await explain(solver, runner, smallest, seed));
    const tooSlow = phase.timeout === "too_slow" && smallest.kind === "timeout";
    return report(smallest, advice, tooSlow, new URL(baseUrl), values.save);
  }
  console.log(
    `No fault found${advised ? " in its logic" : ""}, in ${cases.toLocaleString("en")} cases. Other cases could still fail.`,
  );
}
