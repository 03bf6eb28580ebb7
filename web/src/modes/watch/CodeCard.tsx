import type { JSX } from "preact";
import { CopyButton } from "../../lib/controls/CopyButton.tsx";
import { Icon } from "../../lib/controls/Icon.tsx";
import { useLanguage } from "../../lib/language.ts";
import { type Board, colOf, rowOf } from "../../model/puzzle.ts";
import { usePage } from "../../views/page.ts";
import { openAsProgram } from "../../views/paste/program.ts";
import { CallStack } from "../../views/program/CallStack.tsx";
import { Listing } from "../../views/program/Listing.tsx";
import { messages } from "./messages.ts";
import type { Program } from "./program.ts";
import { RuleSwitches } from "./RuleSwitches.tsx";
import { litLine } from "./RunningLine.tsx";
import type { WatchState } from "./state.ts";

/** The longest side of a board whose marks fit beside the code. On a larger one, the path alone shows them. */
const LARGEST_MARKS = 10;

/** The program that the replay runs, under the switches that add to it. */
export function CodeCard({ state }: { state: WatchState }): JSX.Element {
  const text = messages[useLanguage()];
  const page = usePage();
  const [rules, board] = [state.rules.value, page.history.board.value];
  const program = state.program.value;
  const source = `${program.source}\n`;
  return (
    <section class="card code-card" aria-label={text.program}>
      {state.course.predicting.value ? <div /> : <RuleSwitches state={state} />}
      <RunningProgram state={state} program={program} board={board} />
      <div class="row">
        <CopyButton class="small" label={text.copy} content={() => source} />
        <button type="button" class="small" onClick={() => openAsProgram(page, source, "given")}>
          <Icon name="code" />
          {text.experiment}
        </button>
        <span class="quiet">{rules === 0 ? text.tooSlow : text.linesAdded(program.added.size)}</span>
      </div>
    </section>
  );
}

function RunningProgram({ state, program, board }: { state: WatchState; program: Program; board: Board }): JSX.Element {
  const text = messages[useLanguage()];
  const frame = state.replay.frame.value;
  const lesson = state.course.lesson.value;
  const path = frame?.path ?? [board.start];
  const call = (second: number): string => {
    const cell = path[second] ?? 0;
    return `dfs(${rowOf(board, cell) + 1}, ${colOf(board, cell) + 1}, ${second})`;
  };
  return (
    <div class="running">
      <Listing
        source={program.source}
        lit={litLine(state)}
        added={program.added}
        changed={lesson && state.course.stage.value === "with" ? program.lines.get(lesson.id) : undefined}
        label={text.listing}
      />
      {Math.max(board.rows, board.cols) <= LARGEST_MARKS && <VisitedMarks board={board} path={path} />}
      <CallStack depth={path.length} call={call} />
    </div>
  );
}

/** The array `visited`, within its border. */
function VisitedMarks({ board, path }: { board: Board; path: readonly number[] }): JSX.Element {
  return (
    <table class="visited">
      <caption>visited</caption>
      <tbody>
        {Array.from({ length: board.rows }, (_, row) => (
          <tr key={row}>
            {Array.from({ length: board.cols }, (_, col) => {
              const marked = path.includes(row * board.cols + col);
              return (
                <td key={col} data-marked={marked}>
                  {Number(marked)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
