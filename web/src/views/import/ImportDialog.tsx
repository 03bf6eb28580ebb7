import "./import.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Maze } from "#engine";
import { Dialog } from "../../lib/controls/Dialog.tsx";
import { Notice } from "../../lib/controls/Notice.tsx";
import { NumberField } from "../../lib/controls/NumberField.tsx";
import { useText } from "../../lib/language.ts";
import type { MazeChoices } from "../../worker/jobs/mazes.ts";
import { createLatestRequest } from "../../worker/latest.ts";
import { ask } from "../ask.ts";
import { usePage } from "../page.ts";
import { OpenFileButton } from "../paste/OpenFileButton.tsx";
import { openAsBoard } from "../paste/open.ts";
import { messages } from "./messages.ts";
import { Preview } from "./Preview.tsx";

/** A longer text would make the box slow, so it is shown only in part, and cannot be edited. */
const EDITABLE = 200_000;

const DRAFT = "importDraft";

interface Reading {
  readonly source: string;
  readonly choices: MazeChoices;
  readonly mazes: readonly Maze[];
}

/** Shows how a text was read, and lets the user correct that before it becomes a board. */
export function ImportDialog(): JSX.Element {
  const text = useText(messages);
  const page = usePage();
  const { importing, history, tabStore } = page;
  const source = importing.value ?? "";
  const [chosen, setChosen] = useState<{ source: string; choices: MazeChoices }>({ source, choices: {} });
  const choices = useMemo(() => (chosen.source === source ? chosen.choices : {}), [chosen, source]);
  const [reading, setReading] = useState<Reading>();
  const [number, setNumber] = useState(1);
  const request = useMemo(createLatestRequest, []);

  // A text that has not become a board is kept, and is there when the dialog is next opened empty.
  useLayoutEffect(() => {
    setSource(source || (tabStore.get(DRAFT) ?? ""));
  }, []);
  useEffect(() => {
    const show = (mazes: Maze[] | undefined): void => mazes && setReading({ source, choices, mazes });
    void ask(page, "readMazes", { text: source, ...choices }, request.begin()).then(show);
    return request.cancel;
  }, [source, choices]);

  const mazes = source.trim() ? (reading?.mazes ?? []) : [];
  const maze = mazes[Math.min(number, mazes.length) - 1];
  // Opening the preview's guess settles which symbol is the wall, since the user has then seen it.
  const fault = maze?.problem.fault;
  const hasEnds = maze && maze.start >= 0 && maze.door >= 0 && maze.start !== maze.door;
  const usable =
    hasEnds && (!fault || fault === "unclear_walls") && reading?.source === source && reading.choices === choices;

  const setSource = (next: string | undefined): void => {
    if (next !== undefined) tabStore.set(DRAFT, next);
    importing.value = next;
  };
  const open = (): void => {
    if (!usable) return;
    const { rows, cols, start, door, walls, shortest } = maze;
    const puzzle = { board: { rows, cols, start, door, walls }, time: shortest || history.time.peek() };
    openAsBoard(page, puzzle, page.intake.imported.peek()?.file);
    tabStore.remove(DRAFT);
    setSource(undefined);
  };

  return (
    <Dialog title={text.title} class="import" onClose={() => setSource(undefined)}>
      <textarea
        rows={maze ? 4 : 8}
        wrap="off"
        spellcheck={false}
        aria-label={text.box}
        placeholder={text.placeholder}
        readOnly={source.length > EDITABLE}
        value={source.slice(0, EDITABLE)}
        onInput={(event) => setSource(event.currentTarget.value)}
      />
      {mazes.length > 1 && (
        <NumberField
          label={text.which(mazes.length)}
          less={text.earlier}
          more={text.later}
          value={Math.min(number, mazes.length)}
          min={1}
          max={mazes.length}
          onChange={setNumber}
        />
      )}
      {maze && <Preview maze={maze} onChoose={(more) => setChosen({ source, choices: { ...choices, ...more } })} />}
      <div class="row spread">
        <OpenFileButton>{text.openFile}</OpenFileButton>
        <button type="button" class="primary" disabled={!usable} onClick={open}>
          {text.open}
        </button>
      </div>
      <Notice notices={page.notices} />
    </Dialog>
  );
}
