import type { Maze, MazeProblem } from "#engine";

/** What keeps a maze from being put on the board, if anything does. */
export function blockingProblem({ problem, start, door }: Maze): MazeProblem | undefined {
  // A guess at the walls does not, since the user sees it in the preview. But the guess may have left no ends.
  if (problem.fault && problem.fault !== "unclear_walls") return problem;
  const fault = start < 0 ? "no_start" : door < 0 ? "no_door" : start === door ? "bad_door" : undefined;
  return fault && { ...problem, fault, line: 0 };
}
