import "./settings.css";
import type { JSX } from "preact";
import { CopyButton } from "../../lib/controls/CopyButton.tsx";
import { Icon } from "../../lib/controls/Icon.tsx";
import { NumberField } from "../../lib/controls/NumberField.tsx";
import { clear, resize } from "../../model/edits.ts";
import { type ExampleName, examples } from "../../model/examples.ts";
import { answerHidden } from "../../model/link/state.ts";
import { judgeInputOf, MAX_SIDE } from "../../model/puzzle.ts";
import { randomPuzzle } from "../../model/random.ts";
import { board, puzzle, puzzleHistory } from "../../model/store.ts";
import { text } from "../../views/editor/messages.ts";

/** From the board as it was before this run of resizing, so typing 1 on the way to 16 crops nothing. */
function setSize(rows: number, cols: number): void {
  puzzleHistory.edit({ board: resize(puzzleHistory.before("size").board, rows, cols) }, "size");
}

function chooseExample(list: HTMLSelectElement): void {
  puzzleHistory.edit(examples[list.value as ExampleName]);
}

export function BoardSettings(): JSX.Element {
  const { rows, cols } = board.value;
  const names = Object.keys(examples) as ExampleName[];
  const open = names.find((name) => examples[name].board === board.value);
  // A name such as "Wrong parity" is the answer.
  const shown = open && !answerHidden.on ? open : "";
  return (
    <section class="board-settings" aria-label={text.settings}>
      <NumberField
        label={text.rows}
        less={text.fewerRows}
        more={text.moreRows}
        value={rows}
        min={cols > 1 ? 1 : 2}
        max={MAX_SIDE}
        onChange={(next) => setSize(next, cols)}
      />
      <NumberField
        label={text.cols}
        less={text.fewerCols}
        more={text.moreCols}
        value={cols}
        min={rows > 1 ? 1 : 2}
        max={MAX_SIDE}
        onChange={(next) => setSize(rows, next)}
      />
      <button type="button" onClick={() => puzzleHistory.edit(randomPuzzle(rows, cols))}>
        <Icon name="dice" />
        {text.random}
      </button>
      <button type="button" onClick={() => puzzleHistory.edit({ board: clear(board.value) })}>
        <Icon name="eraser" />
        {text.clear}
      </button>
      <select aria-label={text.examples} value={shown} onChange={(event) => chooseExample(event.currentTarget)}>
        <option value="" disabled>
          {text.examples}
        </option>
        {names.map((name) => (
          <option key={name} value={name}>
            {text[name]}
          </option>
        ))}
      </select>
      <CopyButton label={text.copyInput} content={() => judgeInputOf(puzzle.value)} />
    </section>
  );
}
