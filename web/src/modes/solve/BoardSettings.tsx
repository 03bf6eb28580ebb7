import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { CopyButton } from "../../lib/controls/CopyButton.tsx";
import { Icon } from "../../lib/controls/Icon.tsx";
import { NumberField } from "../../lib/controls/NumberField.tsx";
import { useText } from "../../lib/language.ts";
import { freshSeed } from "../../lib/numbers.ts";
import { clear, resize } from "../../model/edits.ts";
import { type ExampleName, examples } from "../../model/examples.ts";
import { caseText, judgeInputOf, MAX_SIDE, sameBoard } from "../../model/puzzle.ts";
import { ask } from "../../views/ask.ts";
import { usePage } from "../../views/page.ts";
import { createLatestRequest } from "../../worker/latest.ts";
import { messages } from "./messages.ts";

function RandomButton(): JSX.Element {
  const text = useText(messages);
  const page = usePage();
  const request = useMemo(createLatestRequest, []);
  // A puzzle that is still on its way must not overwrite a later edit, or arrive in another mode.
  useLayoutEffect(() => request.cancel, [page.history.puzzle.value]);
  const randomise = async (): Promise<void> => {
    const { rows, cols } = page.history.board.peek();
    const made = await ask(page, "randomPuzzle", { rows, cols, seed: freshSeed() }, request.begin());
    if (made) page.history.open(made, "given");
  };
  return (
    <button type="button" onClick={() => void randomise()}>
      <Icon name="dice" />
      {text.random}
    </button>
  );
}

export function BoardSettings(): JSX.Element {
  const text = useText(messages);
  const { history, link, importing } = usePage();
  const { board, puzzle } = history;
  /** From the board as it was before this number was typed, so typing 1 on the way to 16 crops nothing. */
  const setSize = (rows: number, cols: number, group: symbol): void =>
    history.edit({ board: resize(history.before(group).board, rows, cols) }, group);
  const chooseExample = (list: HTMLSelectElement): void => history.open(examples[list.value as ExampleName], "given");
  const startImport = (): void => {
    importing.value = "";
  };
  const { rows, cols } = board.value;
  const names = Object.keys(examples) as ExampleName[];
  const open = names.find((name) => sameBoard(examples[name].board, board.value));
  // A name such as "Wrong parity" would give a hidden answer away.
  const shown = open && !link.answerHidden.on ? open : "";
  return (
    <div class="board-settings">
      <NumberField
        label={text.rows}
        less={text.fewerRows}
        more={text.moreRows}
        value={rows}
        min={cols > 1 ? 1 : 2}
        max={MAX_SIDE}
        onChange={(next, group) => setSize(next, cols, group)}
      />
      <NumberField
        label={text.cols}
        less={text.fewerCols}
        more={text.moreCols}
        value={cols}
        min={rows > 1 ? 1 : 2}
        max={MAX_SIDE}
        onChange={(next, group) => setSize(rows, next, group)}
      />
      <RandomButton />
      <button type="button" onClick={() => history.open({ ...puzzle.value, board: clear(board.value) }, "given")}>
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
      <button type="button" aria-haspopup="dialog" onClick={startImport}>
        <Icon name="paste" />
        {text.importMaze}
      </button>
      <CopyButton label={text.copyInput} content={() => judgeInputOf(puzzle.value)} />
      <CopyButton label={text.copyGrid} content={() => caseText(puzzle.value).replace(/^.*\n/, "")} />
    </div>
  );
}
