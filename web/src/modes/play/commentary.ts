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
  const { thinking, withheld, hint } = hints.status.value;
  const time = history.time.value;
  // A refusal comes first, since it answers what the user has just done.
  if (status === "won") return text.won(moves.length);
  if (game.outOfLine.value) return text.outOfLine;
  if (illegalMove === "shut") return text.shut(moves.length + 1, time);
  if (illegalMove) return text[illegalMove];
  if (withheld) return text.hintWouldTell;
  if (thinking) return text.thinking;
  if (hint) return describeHint(hint, time, text);
  if (status !== "walking") return text[status](moves.length) + (moves ? text.undoOrHint : text.tryAnother);
  return moves ? text.walking(moves.length, time - moves.length) : text.goal(time);
}
