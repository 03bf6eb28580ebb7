import "./import.css";
import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Maze } from "#engine";
import { Dialog } from "../../lib/controls/Dialog.tsx";
import { Notice } from "../../lib/controls/Notice.tsx";
import { NumberField } from "../../lib/controls/NumberField.tsx";
import { useText } from "../../lib/language.ts";
import type { MazeChoices } from "../../worker/jobs/mazes.ts";
import { createLatestRequest } from "../../worker/latest.ts";
import { ask } from "../ask.ts";
import { type Page, usePage } from "../page.ts";
import { identify } from "../paste/identify.ts";
import { MisplacedAlert } from "../paste/MisplacedAlert.tsx";
import type { Misplaced } from "../paste/misplaced.ts";
import { OpenFileButton } from "../paste/OpenFileButton.tsx";
import { openAs, openAsBoard } from "../paste/open.ts";
import type { Identity } from "../paste/state.ts";
import { blockingProblem } from "./blocking-problem.ts";
import { messages } from "./messages.ts";
import { Preview } from "./Preview.tsx";
import { SourceBox } from "./SourceBox.tsx";

/** The key, in the tab's store, of a text that has not become a board. */
const DRAFT = "importDraft";

interface Result {
  readonly source: string;
  readonly choices: MazeChoices;
  readonly identity: Identity;
  readonly mazes: readonly Maze[];
}

function useResult(page: Page, source: string, choices: MazeChoices): Result | undefined {
  const [result, setResult] = useState<Result>();
  const request = useMemo(createLatestRequest, []);
  useEffect(() => {
    const stop = request.begin();
    const identifying = identify(page, (name, job) => ask(page, name, job, stop), source);
    void Promise.all([identifying, ask(page, "readMazes", { text: source, ...choices }, stop)]).then(
      ([identity, mazes]) => identity && mazes && !stop.aborted && setResult({ source, choices, identity, mazes }),
    );
    return request.cancel;
  }, [source, choices]);
  return source.trim() ? result : undefined;
}

/** What the text is, if that is not a maze. */
function otherKindOf({ readings, useless, hasCases }: Identity): Misplaced["reading"] | undefined {
  if (useless === "web_address" || useless === "shell_error") return { kind: useless };
  const [first] = readings;
  // The maze reader says more exactly what is wrong with a damaged grid.
  if (first?.kind === "cases" && !hasCases) return undefined;
  return readings.some(({ kind }) => kind === "maze" || kind === "board") ? undefined : first;
}

/** Shows how a text was read, and lets the user correct that before it becomes a board. */
export function ImportDialog(): JSX.Element {
  const text = useText(messages);
  const page = usePage();
  const { importing, intake, history, tabStore } = page;
  const source = importing.value ?? "";
  const [chosen, setChosen] = useState<{ source: string; choices: MazeChoices }>({ source, choices: {} });
  const choices = useMemo(() => (chosen.source === source ? chosen.choices : {}), [chosen, source]);
  const choose = (more: MazeChoices): void => setChosen({ source, choices: { ...choices, ...more } });
  const [number, setNumber] = useState(1);
  const reasonId = useId();

  // The draft is there when the dialog is next opened empty.
  useLayoutEffect(() => {
    importing.value = source || (tabStore.get(DRAFT) ?? "");
    return importing.subscribe((draft) => draft !== undefined && tabStore.set(DRAFT, draft));
  }, []);
  const close = (): void => {
    intake.importedFile.value = undefined;
    importing.value = undefined;
  };
  const finish = (): void => {
    close();
    tabStore.remove(DRAFT);
  };

  const result = useResult(page, source, choices);
  const other = result && otherKindOf(result.identity);
  const mazes = result && (!other || other.kind === "cases") ? result.mazes : [];
  const maze = mazes[Math.min(number, mazes.length) - 1];
  const blocking = maze && blockingProblem(maze);
  const problem = blocking ?? maze?.problem;
  const isUsable = maze !== undefined && !blocking;
  const isCurrent = result?.source === source && result.choices === choices;

  const open = (): void => {
    if (!isUsable || !isCurrent) return;
    const { rows, cols, start, door, walls, shortest } = maze;
    const [reading] = result.identity.readings;
    const ownTime = reading?.kind === "board" && reading.hasHeader ? reading.puzzle.time : undefined;
    const time = ownTime ?? (shortest || history.time.peek());
    openAsBoard(page, { board: { rows, cols, start, door, walls }, time }, intake.importedFile.peek());
    finish();
  };
  const move = (): void => {
    const [reading] = result?.identity.readings ?? [];
    if (!reading || !isCurrent) return;
    void openAs(page, reading, { text: source, file: intake.importedFile.peek() });
    finish();
  };
  const skipLine = (line: number): void => choose({ skippedLines: [...(choices.skippedLines ?? []), line] });

  return (
    <Dialog title={text.title} class="import" onClose={close}>
      <SourceBox
        source={source}
        maze={maze}
        onEdit={(next) => {
          importing.value = next;
        }}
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
      {maze && maze.legend.length > 0 && <Preview maze={maze} onChoose={choose} />}
      <div class="outcome">
        <div id={reasonId} class="reason">
          <MisplacedAlert misplaced={other && { reading: other, isMaze: false, move }} />
          {problem?.fault && (
            <p role="alert" class="field-error">
              {`${problem.line > 0 ? text.at(problem.line) : ""}${text.faults[problem.fault](problem)}`}
            </p>
          )}
        </div>
        {problem?.fault === "stray_row" && (
          <button type="button" class="small" onClick={() => skipLine(problem.line)}>
            {text.skipLine(problem.line)}
          </button>
        )}
        <div class="row spread">
          <OpenFileButton>{text.openFile}</OpenFileButton>
          <button
            type="button"
            class={isUsable ? "primary" : undefined}
            aria-disabled={!isUsable || !isCurrent}
            aria-describedby={reasonId}
            onClick={open}
          >
            {text.open}
          </button>
        </div>
      </div>
      <Notice notices={page.notices} />
    </Dialog>
  );
}
