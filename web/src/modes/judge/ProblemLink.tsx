import type { JSX } from "preact";
import type { Problem } from "#engine";
import { useLanguage } from "../../lib/language.ts";
import { describeProblem } from "../../views/paste/input-problems.ts";
import type { LineFinder } from "./line-finder.ts";

/** A problem of the input, which leads to its line. */
export function ProblemLink({ problem, finder }: { problem: Problem; finder: LineFinder }): JSX.Element {
  const language = useLanguage();
  return (
    <button type="button" class="to-line" onClick={() => finder.show(problem.line)}>
      {describeProblem(problem, language)}
    </button>
  );
}
