import type { JSX } from "preact";
import type { Problem } from "#engine";
import { describeProblem } from "./faults.ts";
import { showLine } from "./TextBox.tsx";
import { input } from "./texts.ts";

/** A problem of the input, which leads to its line. */
export function ProblemLink({ problem }: { problem: Problem }): JSX.Element {
  return (
    <button type="button" class="to-line" onClick={() => showLine("judge-input", input.value, problem.line)}>
      {describeProblem(problem)}
    </button>
  );
}
