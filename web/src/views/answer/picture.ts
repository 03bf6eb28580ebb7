// The board with its answer: the path of a YES, or the proof of a NO.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Caption } from "../../board/drawing/drawing.ts";
import { door, start } from "../../board/drawing/markers.ts";
import { isDark, polyline } from "../../board/drawing/marks.ts";
import { mix } from "../../board/drawing/palette.ts";
import { route } from "../../board/drawing/route.ts";
import { chessboard } from "../../board/drawing/shades.ts";
import type { Layer } from "../../board/drawing/shapes.ts";
import { floor, walls } from "../../board/drawing/terrain.ts";
import { CHESSBOARD, type Meaning } from "../../board/Key.tsx";
import { type Board, cellsAlong } from "../../model/puzzle.ts";
import type { Page } from "../page.ts";
import { type Figure, figureOf } from "../proof/figure.ts";
import { messages as proofMessages } from "../proof/messages.ts";
import { howMany, sentenceOf, stepsOf, verdictOf } from "./explain.ts";
import { type Messages, messages } from "./messages.ts";

export interface AnswerPicture {
  /** From the floor up. */
  readonly layers: ReadonlySignal<Layer[]>;
  readonly meanings: ReadonlySignal<Meaning[]>;
  readonly legend: ReadonlySignal<string | undefined>;
  /** What the layers show on a cell, for a screen reader. */
  readonly note: ReadonlySignal<(cell: number) => string | undefined>;
  /** The answer in words, or the question while the answer is hidden or still to come. */
  readonly caption: () => Caption;
}

/** The steps of one path that another does not take, as a band under the route. */
function difference(other: readonly number[], entered: Int32Array, cells: readonly number[]): Layer {
  const stretches: number[][] = [];
  for (let step = 1; step < other.length; step++) {
    const [from = 0, to = 0] = [other[step - 1], other[step]];
    const place = entered[to] ?? 0;
    if (place > 0 && (cells[place - 1] === from || cells[place + 1] === from)) continue;
    const last = stretches.at(-1);
    if (last?.at(-1) === from) last.push(to);
    else stretches.push([from, to]);
  }
  return (scene) =>
    stretches.map((stretch) => polyline(scene, stretch, mix(scene.palette.guide, scene.palette.floor, 0.2), 0.2));
}

function pathFigure(board: Board, moves: string | undefined, before: string | undefined, text: Messages): Figure {
  const cells = moves ? cellsAlong(board, moves) : [];
  const entered = new Int32Array(board.walls.length);
  for (const [step, cell] of cells.entries()) entered[cell] = step;
  const under = [...(moves && before ? [difference(cellsAlong(board, before), entered, cells)] : []), route(cells)];
  return { under, note: (cell) => (entered[cell] ? text.step(entered[cell]) : undefined) };
}

export function createAnswerPicture({
  analyser: { analysis },
  otherPaths: { paths },
  history,
  link,
  language,
}: Page): AnswerPicture {
  // One signal each, so that news of the other times redraws nothing.
  const moves = computed(() => (link.answerHidden.on ? undefined : paths.value.found[paths.value.shown]));
  const before = computed(() => paths.value.found[paths.value.shown - 1]);
  const proof = computed(() => (link.answerHidden.on ? undefined : analysis.value.proof));
  const answer = computed(() => proof.value && analysis.value.answer);
  const nearby = computed(() => analysis.value.nearby);

  const figure = computed((): Figure => {
    if (!answer.value || !proof.value)
      return pathFigure(history.board.value, moves.value, before.value, messages[language.value]);
    const refutation = { puzzle: history.puzzle.value, answer: answer.value, proof: proof.value, nearby: nearby.value };
    return figureOf(refutation, language.value);
  });
  const chequered = computed(() => link.chessboardShown.on || figure.value.chequered);
  const legend = computed(() => figure.value.legend);

  return {
    legend,
    meanings: computed(() => [...(chequered.value ? CHESSBOARD : []), ...(figure.value.meanings ?? [])]),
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
      const sentences = [sentenceOf(known, language.value), ...stepsOf(known, language.value)];
      return { time, verdict, sentences: remark ? [...sentences, remark] : sentences };
    },
  };
}
