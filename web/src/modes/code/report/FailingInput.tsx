import type { ComponentChildren, JSX } from "preact";
import { type Report, reportWords } from "../../../../../wasm/checker/index.ts";
import { CopyButton } from "../../../lib/controls/CopyButton.tsx";
import { useText } from "../../../lib/language.ts";
import { CaseBoard } from "./CaseBoard.tsx";
import { casesIn, figureOf } from "./figure.ts";
import { messages } from "./messages.ts";

/** The longer side of a board, in pixels: alone, and as one of two. */
export const [BOARD_SIZE, PAIRED_SIZE] = [244, 168];

function Boards({ report: { input = "", findings } }: { report: Report }): JSX.Element | null {
  const [text, words] = [useText(messages), useText(reportWords)];
  const [finding] = findings;
  const cases = casesIn(input);
  const [before, last] = [cases.at(-2), cases.at(-1)];
  if (!last) return null;
  if (finding?.kind === "shortest_path" && finding.shortest.length > 0) {
    const { shortest, path } = finding;
    const caption = text.pathOf(words.shortestPath, shortest.length - 1);
    if (!path) {
      return (
        <CaseBoard
          puzzle={last}
          figure={{ walk: shortest }}
          size={BOARD_SIZE}
          caption={caption + text.butTime(last.time)}
        />
      );
    }
    return (
      <div class="case-pair">
        <CaseBoard puzzle={last} figure={{ walk: shortest }} size={PAIRED_SIZE} caption={caption} />
        <CaseBoard
          puzzle={last}
          figure={{ walk: path, untakenFrom: 0 }}
          size={PAIRED_SIZE}
          caption={text.pathOf(words.correctPath, last.time)}
        />
      </div>
    );
  }
  const figure = figureOf(finding);
  if (before && figure.walk.length === 0) {
    return (
      <div class="case-pair">
        <CaseBoard puzzle={before} figure={figure} size={PAIRED_SIZE} caption={text.caseBefore(before.time)} />
        <CaseBoard puzzle={last} figure={figure} size={PAIRED_SIZE} caption={text.caseAfter(last.time)} />
      </div>
    );
  }
  const { walk, untakenFrom } = figure;
  let caption = walk.length > 0 ? text.drawn(words.itsWalk, last.time) : text.time(last.time);
  if (untakenFrom !== undefined)
    caption = text.drawn(words.correctPath, last.time) + (untakenFrom < walk.length ? text.untaken : "");
  return <CaseBoard puzzle={last} figure={figure} size={BOARD_SIZE} caption={caption} />;
}

function Text({ content }: { content: string }): JSX.Element {
  const text = useText(messages);
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, and the keyboard must reach it.
  return content ? <pre tabIndex={0}>{content}</pre> : <i class="quiet">{text.nothing}</i>;
}

/** The failing input: drawn, and as text beside the two outputs. `children` go under the outputs. */
export function FailingInput({ report, children }: { report: Report; children?: ComponentChildren }): JSX.Element {
  const text = useText(messages);
  const { input = "", expected = "", output = "" } = report;
  return (
    <div class="case-view">
      <Boards report={report} />
      <div class="failing-texts">
        <div class="failing-input">
          <h3 class="quiet">{text.input}</h3>
          <div class="row input-box">
            <Text content={input} />
            <CopyButton class="small" label={text.copyInput} content={() => input} />
          </div>
        </div>
        <div>
          <h3 class="quiet">{text.expected}</h3>
          <Text content={expected} />
        </div>
        <div>
          <h3 class="quiet">{text.printed}</h3>
          <Text content={output} />
        </div>
        {children}
      </div>
    </div>
  );
}
