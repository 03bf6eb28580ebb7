// For a fault of method: the numbers that show it, and the way to the lesson that teaches the method.
import type { JSX } from "preact";
import { type Finding, reportWords } from "../../../../../wasm/checker/index.ts";
import { encodeLink } from "../../../../../wasm/shared/link/format.ts";
import { useText } from "../../../lib/language.ts";
import { BACKTRACKING_LESSON, PARITY_LESSON } from "../../../model/lessons.ts";
import { messages } from "./messages.ts";

export function LessonLink({ finding }: { finding: Finding }): JSX.Element | null {
  const [text, words] = [useText(messages), useText(reportWords)];
  if (finding.kind === "shortest_path") {
    const lesson = encodeLink({ puzzle: BACKTRACKING_LESSON, options: { mode: "watch", rules: "0" } });
    return (
      <p>
        <a href={`#${lesson}`}>{text.backtrackingLesson}</a>
      </p>
    );
  }
  if (finding.kind !== "no_parity") return null;
  const lesson = encodeLink({ puzzle: PARITY_LESSON, options: { mode: "watch", rules: "0", chessboard: true } });
  return (
    <div class="node-counts">
      {finding.calls !== undefined && (
        <dl>
          <dt class="quiet">{words.yourCalls}</dt>
          <dd>{words.nodes(finding.calls)}</dd>
          <dt class="quiet">{words.textbookCalls}</dt>
          <dd>{words.nodes(finding.textbookCalls)}</dd>
        </dl>
      )}
      <a href={`#${lesson}`}>{text.parityLesson}</a>
    </div>
  );
}
