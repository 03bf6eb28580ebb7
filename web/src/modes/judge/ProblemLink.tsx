import type { JSX } from "preact";
import type { Problem } from "#engine";
import { input } from "../../model/judge-texts.ts";
import { describeProblem } from "../../views/paste/input-problems.ts";
import { showLine } from "./TextBox.tsx";

/** A problem of the input, which leads to its line. */
export function ProblemLink({ problem }: { problem: Problem }): JSX.Element {
  return (
    <button type="button" class="to-line" onClick={() => showLine("judge-input", input.value, problem.line)}>
      {describeProblem(problem)}
    </button>
  );
}
