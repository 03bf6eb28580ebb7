// The board with its answer: the path of a YES, or the proof of a NO.
import { computed, type ReadonlySignal } from "@preact/signals";
import { chessboard } from "../../board/drawing/chessboard.ts";
import type { Caption } from "../../board/drawing/drawing.ts";
import { door, start } from "../../board/drawing/markers.ts";
import { isDark } from "../../board/drawing/marks.ts";
import { route } from "../../board/drawing/route.ts";
import type { Layer } from "../../board/drawing/shapes.ts";
import { floor, walls } from "../../board/drawing/terrain.ts";
import { type Board, cellsAlong } from "../../model/puzzle.ts";
import type { Page } from "../page.ts";
import { type Figure, figureOf } from "../proof/figure.ts";
import { messages as proofMessages } from "../proof/messages.ts";
import { howMany, sentenceOf, verdictOf } from "./explain.ts";
import { type Messages, messages } from "./messages.ts";

export interface AnswerPicture {
  /** From the floor up. */
  readonly layers: ReadonlySignal<Layer[]>;
  readonly legend: ReadonlySignal<string | undefined>;
  /** What the layers show on a cell, for a screen reader. */
  readonly note: ReadonlySignal<(cell: number) => string | undefined>;
  /** The answer in words, or the question while the answer is hidden or still to come. */
  readonly caption: () => Caption;
}

function pathFigure(board: Board, moves: string | undefined, text: Messages): Figure {
  const cells = moves ? cellsAlong(board, moves) : [];
  const entered = new Int32Array(board.walls.length);
  for (const [step, cell] of cells.entries()) entered[cell] = step;
  return { under: [route(cells)], note: (cell) => (entered[cell] ? text.step(entered[cell]) : undefined) };
}

export function createAnswerPicture({ analyser: { analysis }, history, link, language }: Page): AnswerPicture {
  // One signal each, so that news of the other times redraws nothing.
  const moves = computed(() => (link.answerHidden.on ? undefined : analysis.value.answer?.moves));
  const proof = computed(() => (link.answerHidden.on ? undefined : analysis.value.proof));
  const answer = computed(() => proof.value && analysis.value.answer);
  const nearby = computed(() => analysis.value.nearby);

  const figure = computed((): Figure => {
    if (!answer.value || !proof.value) return pathFigure(history.board.value, moves.value, messages[language.value]);
    const refutation = { puzzle: history.puzzle.value, answer: answer.value, proof: proof.value, nearby: nearby.value };
    return figureOf(refutation, language.value);
  });
  const chequered = computed(() => link.chessboardShown.on || figure.value.chequered);
  const legend = computed(() => figure.value.legend);

  return {
    legend,
    layers: computed(() => {
      const { under, over = [] } = figure.value;
      return [floor, ...(chequered.value ? [chessboard] : []), walls, ...under, door, start, ...over];
    }),
    note: computed(() => {
      const [{ note }, board, coloured] = [figure.value, history.board.value, chequered.value];
      const text = proofMessages[language.value];
      return (cell) => {
        const shade = coloured && !board.walls[cell] ? text.shade(isDark(board, cell)) : undefined;
        return [shade, note(cell)].filter(Boolean).join(text.and) || undefined;
      };
    }),
    caption() {
      const known = analysis.value;
      const { time } = known.puzzle;
      const verdict = link.answerHidden.on ? undefined : verdictOf(known);
      if (!verdict) return { time, sentences: [messages[language.value].question(time)] };
      const remark = verdict === "YES" ? howMany(known, language.value) : legend.value;
      return { time, verdict, sentences: [sentenceOf(known, language.value), ...(remark ? [remark] : [])] };
    },
  };
}
