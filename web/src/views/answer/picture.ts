// The board with its answer: the path of a YES, or the proof of a NO.
import { computed } from "@preact/signals";
import { chessboard } from "../../board/drawing/chessboard.ts";
import type { Caption } from "../../board/drawing/drawing.ts";
import { door, start } from "../../board/drawing/markers.ts";
import { isDark } from "../../board/drawing/marks.ts";
import { route } from "../../board/drawing/route.ts";
import type { Layer } from "../../board/drawing/shapes.ts";
import { floor, walls } from "../../board/drawing/terrain.ts";
import { answerHidden, chessboardShown } from "../../model/link/state.ts";
import { board, puzzle } from "../../model/store.ts";
import { analysis, path } from "../analysis.ts";
import { text as editorText } from "../editor/messages.ts";
import { type Figure, figureOf } from "../proof/figure.ts";
import { text as proofText } from "../proof/messages.ts";
import { howMany, sentenceOf, verdictOf } from "./explain.ts";
import { text } from "./messages.ts";

// One signal each, so that news of the other times redraws nothing.
const answer = computed(() => (analysis.value.proof ? analysis.value.answer : undefined));
const proof = computed(() => analysis.value.proof);
const nearby = computed(() => analysis.value.nearby);

function pathFigure(cells: readonly number[]): Figure {
  const entered = new Int32Array(board.value.walls.length);
  for (const [step, cell] of cells.entries()) entered[cell] = step;
  return { under: [route(cells)], note: (cell) => (entered[cell] ? editorText.step(entered[cell]) : undefined) };
}

const figure = computed((): Figure => {
  if (answerHidden.on) return pathFigure([]);
  if (!answer.value || !proof.value) return pathFigure(path.value);
  return figureOf({ puzzle: puzzle.value, answer: answer.value, proof: proof.value, nearby: nearby.value });
});

const chequered = computed(() => chessboardShown.on || figure.value.chequered);

/** From the floor up. */
export const answerLayers = computed((): Layer[] => {
  const { under, over = [] } = figure.value;
  return [floor, ...(chequered.value ? [chessboard] : []), walls, ...under, door, start, ...over];
});

export const answerLegend = computed(() => figure.value.legend);

/** The answer in words, or the question while the answer is hidden or still to come. */
export function answerCaption(): Caption {
  const known = analysis.value;
  const { time } = known.puzzle;
  const verdict = answerHidden.on ? undefined : verdictOf(known);
  if (!verdict) return { time, sentences: [text.question(time)] };
  const remark = verdict === "YES" ? howMany(known.counts, time) : answerLegend.value;
  return { time, verdict, sentences: [sentenceOf(known), ...(remark ? [remark] : [])] };
}

/** What those layers show on a cell, for a screen reader. */
export const answerNote = computed(() => {
  const [{ note }, shown, coloured] = [figure.value, board.value, chequered.value];
  return (cell: number): string | undefined => {
    const shade = coloured && !shown.walls[cell] ? proofText.shade(isDark(shown, cell)) : undefined;
    return [shade, note(cell)].filter(Boolean).join(proofText.and) || undefined;
  };
});
