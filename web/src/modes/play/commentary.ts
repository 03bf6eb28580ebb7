// The state of the game in words.
import type { Advice } from "#engine";
import type { Caption } from "../../board/drawing/drawing.ts";
import { time } from "../../model/store.ts";
import { position } from "./game.ts";
import { hint } from "./hints.ts";
import { text } from "./messages.ts";

function adviceIn({ kind, move, back }: Advice): string {
  if (kind === "move") return text.go(text[move as "U" | "L" | "D" | "R"]);
  if (kind === "back") return text.lostSince(back);
  return kind === "impossible" ? text.impossible(time.value) : text[kind];
}

export function sentence(): string {
  const { moves, standing, refusal } = position.value;
  const { thinking, advice } = hint.value;
  if (thinking) return text.thinking;
  if (advice) return adviceIn(advice);
  if (standing !== "walking") return text[standing](moves.length);
  if (refusal === "shut") return text.shut(moves.length + 1, time.value);
  if (refusal === "wall" || refusal === "sunk") return text[refusal];
  return moves ? text.walking(moves.length, time.value - moves.length) : text.goal(time.value);
}

export const gameCaption = (): Caption => ({ time: time.value, sentences: [sentence()] });
