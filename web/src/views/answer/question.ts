import type { Drawing } from "../../board/drawing/drawing.ts";
import { door, start } from "../../board/drawing/markers.ts";
import { floor, walls } from "../../board/drawing/terrain.ts";
import type { Language } from "../../lib/language.ts";
import type { Puzzle } from "../../model/puzzle.ts";
import { messages } from "./messages.ts";

/** The bare puzzle, with nothing that points to its answer. */
export const questionOf = ({ board, time }: Puzzle, language: Language): Drawing => ({
  board,
  layers: [floor, walls, door, start],
  caption: () => ({ time, sentences: [messages[language].question(time)] }),
});
