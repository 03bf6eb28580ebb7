// `tempter stress`: looks for an input that the user's program fails.
import { parseArgs } from "node:util";
import { loadModule } from "../../library/module.ts";
import { CommandError, wholeNumber } from "../command.ts";
import { defaultAddress } from "../serve.ts";
import { Oracle } from "./oracle.ts";
import { type Phase, phasesFor } from "./phases.ts";
import type { Program } from "./program.ts";
import { headline, report } from "./report.ts";
import { shrink } from "./shrink.ts";
import { type Failure, type Trial, trialOf } from "./trial.ts";

const help = `Usage: tempter stress [OPTIONS] -- PROGRAM [ARGUMENT...]

Runs your program on generated judge input: clean, then with trailing spaces and CR LF, then slow cases.
An input that it fails is shrunk, saved, and given as a link to the page.

  --time-limit SECONDS   for each run (default 1, as on the judge)
  --seed N               of the first round (default 1)
  --rounds N             of clean input, 48 cases each (default 10)
  --strict               also fail a time-out on the cases that are harder than the judge's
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

async function firstFailure(phase: Phase, trial: Trial): Promise<Failure | undefined> {
  for (const tests of phase.inputs()) {
    const failure = await trial(tests);
    if (failure) return failure;
  }
  return undefined;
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
  const oracle = new Oracle(await loadModule());

  for (const phase of phasesFor(oracle, seed, rounds)) {
    const trial = trialOf(oracle, program, phase.lineEnd);
    const failure = await firstFailure(phase, trial);
    console.log(`${phase.name}: ${failure ? headline(failure, program.seconds) : "passed"}`);
    if (!failure) continue;
    if (failure.kind === "timeout" && phase.pastTheJudge && !values.strict) {
      console.log(
        "  Parity pruning alone is too slow for these, yet the judge accepts it; --strict makes this a fault.",
      );
      console.log(`  ${phase.whySlow}`);
      continue;
    }
    process.exitCode = 1;
    // Fewer cases take less time, so a time-out cannot be shrunk.
    const smallest = failure.kind === "timeout" ? failure : await shrink(failure, trial, oracle);
    return report(smallest, phase, new URL(baseUrl), values.save);
  }
  console.log("No fault found.");
}
