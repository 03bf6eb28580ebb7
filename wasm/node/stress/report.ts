// Tells the user about a failure, and saves its input.
import { existsSync, writeFileSync } from "node:fs";
import type { Phase } from "../../checker/index.ts";
import { answersOf, type Failure, MAX_OUTPUT, puzzleOf, suspectsOf } from "../../checker/index.ts";
import { linkWithCases } from "../../shared/link/cases.ts";
import { encodeLink } from "../../shared/link/format.ts";
import { boardFromRows } from "../../shared/puzzle.ts";
import { printBlock, printFailingInput } from "../blocks.ts";
import { CommandError, codeOf, withoutControls } from "../command.ts";
import type { ProcessRun } from "./program.ts";
import { PHASE_WORDS } from "./words.ts";

export function headline({ kind, run }: Failure<ProcessRun>, seconds: number): string {
  return {
    wrong: "WRONG ANSWER",
    crash: `CRASH (${run.cause})`,
    timeout: `TIME-OUT (over ${seconds} s)`,
    flood: `TOO MUCH OUTPUT (over ${MAX_OUTPUT >> 20} MB)`,
  }[kind];
}

export function adviceOn({ kind, tests }: Failure<ProcessRun>, phase: Phase): string[] {
  const { whySlow, cause } = PHASE_WORDS[phase.name];
  if (cause) return kind === "timeout" ? [whySlow, cause] : [cause];
  if (kind === "timeout") return [whySlow];
  const leftover = "It fails only after an earlier case. Look for a variable or an array that is not reset.";
  return tests.length > 1 ? [leftover] : [];
}

function unusedName(): string {
  let number = 1;
  while (existsSync(`failing-${number}.in`)) number++;
  return `failing-${number}.in`;
}

export function report(
  failure: Failure<ProcessRun>,
  advice: string[],
  tooSlow: boolean,
  baseUrl: URL,
  file = unusedName(),
): void {
  const { tests, input, run } = failure;
  if (!tooSlow) {
    printFailingInput(tests.length, input, answersOf(tests), new TextDecoder().decode(run.output));
  }
  if (run.errors.trim()) printBlock("Its standard error", run.errors);
  if (advice.length > 0) console.log(`\n${advice.join("\n")}`);

  const puzzles = tests.map(puzzleOf).map(({ rows, time }) => ({ board: boardFromRows(rows.join("/")), time }));
  const fragment = encodeLink(linkWithCases(puzzles, suspectsOf(failure)[0] ?? 0));
  console.log(`\nSee it on the board, with 'tempter serve' running: ${new URL(`#${fragment}`, baseUrl)}`);
  try {
    writeFileSync(file, input);
  } catch (error) {
    throw new CommandError(`cannot save the input as '${file}' (${codeOf(error)}); name another file with --save`);
  }
  console.log(`The input is saved as ${withoutControls(file)}`);
}
