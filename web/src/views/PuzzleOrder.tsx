import type { JSX } from "preact";
import { Choice } from "../lib/controls/Choice.tsx";
import { translated, useText } from "../lib/language.ts";
import type { StoredChoice } from "../lib/storage.ts";
import { DIFFICULTIES, type Difficulty, PUZZLE_SIDES, type PuzzleSide } from "../model/new-puzzles.ts";

export const orderMessages = translated({
  en: { size: "Size", difficulty: "Difficulty", easy: "Easy", medium: "Medium", hard: "Hard" },
  zh: { size: "大小", difficulty: "难度", easy: "简单", medium: "中等", hard: "困难" },
});

interface Props {
  side: StoredChoice<PuzzleSide>;
  difficulty: StoredChoice<Difficulty>;
}

/** The size and the difficulty of new puzzles. */
export function PuzzleOrder({ side, difficulty }: Props): JSX.Element {
  const text = useText(orderMessages);
  return (
    <>
      <Choice label={text.size} chosen={side} options={PUZZLE_SIDES} nameOf={(each) => `${each} × ${each}`} />
      <Choice label={text.difficulty} chosen={difficulty} options={DIFFICULTIES} nameOf={(each) => text[each]} />
    </>
  );
}
