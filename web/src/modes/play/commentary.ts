// The state of the game in words.
import type { Hint } from "#engine";
import type { Messages } from "./messages.ts";
import type { PlayState } from "./state.ts";

function describeHint({ kind, move, back, failedCheck }: Hint, time: number, text: Messages): string {
  if (failedCheck) return text.failedCheck;
  if (kind === "move") return move && text.go(text[move]);
  if (kind === "back") return text.lostSince(back);
  return kind === "impossible" ? text.impossible(time) : text[kind];
}

export function describeGame({ history, game, hints }: PlayState, text: Messages): string {
  const { moves, status, illegalMove } = game.position.value;
  const { thinking, hint } = hints.status.value;
  const time = history.time.value;
  if (thinking) return text.thinking;
  if (hint) return describeHint(hint, time, text);
  if (status !== "walking") return text[status](moves.length);
  if (illegalMove === "shut") return text.shut(moves.length + 1, time);
  if (illegalMove === "wall" || illegalMove === "sunk") return text[illegalMove];
  return moves ? text.walking(moves.length, time - moves.length) : text.goal(time);
}
