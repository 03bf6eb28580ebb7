// Tells the user about a failure, and saves its input.
import { existsSync, writeFileSync } from "node:fs";
import { linkWithCases } from "../../../web/src/model/link/cases.ts";
import { encodeLink } from "../../../web/src/model/link/format.ts";
import { CommandError, codeOf } from "../command.ts";
import type { Phase } from "./phases.ts";
import { MOST_OUTPUT } from "./program.ts";
import type { Failure } from "./trial.ts";

const MOST_LINES = 20;

export function headline({ kind, run }: Failure, seconds: number): string {
  return {
    wrong: "WRONG ANSWER",
    crash: `CRASH (${run.cause})`,
    timeout: `TIME-OUT (over ${seconds} s)`,
    flood: `TOO MUCH OUTPUT (over ${MOST_OUTPUT >> 20} MB)`,
  }[kind];
}

/** Control characters are replaced, since a program's output could otherwise drive the terminal. */
function printBlock(title: string, text: string): void {
  const lines = text.trimEnd().split(/\r?\n/);
  const shown = lines.slice(0, MOST_LINES).map((line) => line.slice(0, 200).replace(/(?!\t)\p{Cc}/gu, "?"));
  if (lines.length > MOST_LINES) shown.push(`(${lines.length - MOST_LINES} more lines)`);
  console.log(`\n${title}:\n${shown.map((line) => `  ${line || "(nothing)"}`).join("\n")}`);
}

function unusedName(): string {
  let number = 1;
  while (existsSync(`failing-${number}.in`)) number++;
  return `failing-${number}.in`;
}

export function report(failure: Failure, phase: Phase, baseUrl: URL, file = unusedName()): void {
  const { kind, tests, input, run, suspects } = failure;
  if (kind !== "timeout") {
    printBlock(`It fails on ${tests.length === 1 ? "this case" : `these ${tests.length} cases together`}`, input);
    printBlock("Right output", tests.map(({ verdict }) => verdict).join("\n"));
    printBlock("Its output", run.output.toString());
  }
  if (run.errors.trim()) printBlock("Its standard error", run.errors);

  const advice = kind === "timeout" ? [phase.whySlow] : [];
  if (!phase.cause && kind !== "timeout" && tests.length > 1) {
    advice.push("It takes more than one case, so look for something that one case leaves behind for the next.");
  }
  if (phase.cause) advice.push(phase.cause);
  else if (kind === "wrong") advice.push(failure.explanation.trimEnd());
  if (advice.length > 0) console.log(`\n${advice.join("\n")}`);

  const fragment = encodeLink(linkWithCases(tests, suspects[0] ?? 0));
  console.log(`\nSee it on the board, with 'tempter serve' running: ${new URL(`#${fragment}`, baseUrl)}`);
  try {
    writeFileSync(file, input);
  } catch (error) {
    throw new CommandError(`cannot save the input as '${file}' (${codeOf(error)}); name another file with --save`);
  }
  console.log(`The input is saved as ${file}`);
}
