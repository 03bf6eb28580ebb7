// A NO in words, with the numbers that the board shows.

import { isDark } from "../../board/drawing/marks.ts";
import type { Language } from "../../lib/language.ts";
import { number } from "../../lib/numbers.ts";
import { type Messages, messages } from "./messages.ts";
import { argumentOf, type Refutation } from "./refutation.ts";
import { countsOfRooms } from "./segments.ts";

/** A longer sum is given by its total alone. */
const MOST_TERMS = 6;

export function whyNot(refutation: Refutation, language: Language): string {
  const text = messages[language];
  const { puzzle, answer, proof } = refutation;
  const { board, time } = puzzle;
  const [light = 0, dark = 0] = proof.colours;
  switch (argumentOf(answer)) {
    case "unreachable":
      return proof.reached === 1 ? text.walledIn : text.unreachable(proof.reached);
    case "parity":
      return text.parity(isDark(board, board.start), isDark(board, board.door), time);
    case "too_soon":
      return text.tooSoon(time, answer.bound);
    case "cells":
      return text.cells(time, light + dark, answer.bound);
    case "colours":
      return colourShortage(refutation, text);
    case "parts":
      return text.parts(time, sumOf(refutation));
    case "links":
      return text.links(time, answer.bound);
    case "exhausted":
      return text.exhausted(time);
  }
}

/** The working behind the sentence, a line for each step. */
export function workingOf({ puzzle, answer, proof }: Refutation, language: Language): string[] {
  if (argumentOf(answer) !== "parts") return [];
  const text = messages[language];
  const rooms = countsOfRooms(puzzle.board, proof.segments);
  const lines = rooms.slice(0, MOST_TERMS).map(({ ceiling, has, takes }) => text.room(ceiling, ...has, ...takes));
  return [text.rooms, ...lines, ...(rooms.length > MOST_TERMS ? [text.moreRooms(rooms.length - MOST_TERMS)] : [])];
}

/** Of a path's T + 1 cells, those at the even seconds have the colour of S. */
function colourShortage({ puzzle: { board, time }, proof }: Refutation, text: Messages): string {
  const [light = 0, dark = 0] = proof.colours;
  const even = Math.floor(time / 2) + 1;
  const darkNeeded = isDark(board, board.start) ? even : time + 1 - even;
  const lightNeeded = time + 1 - darkNeeded;
  const darkIsShort = dark < darkNeeded;
  return text.colours(time, darkIsShort ? darkNeeded : lightNeeded, darkIsShort, light, dark);
}

function sumOf({ answer, proof: { segments } }: Refutation): string {
  const terms = segments.length <= MOST_TERMS ? `${segments.map(({ ceiling }) => number(ceiling)).join(" + ")} = ` : "";
  return terms + number(answer.bound);
}
