// The lesson before the pruning rules: why the search backtracks.
import { BACKTRACKING_LESSON } from "../../model/lessons.ts";
import type { LessonRow } from "./rules/rule.ts";

/** The lesson draws this path while it speaks of shortest-path search. */
export const SHORTEST_MOVES = "RRR";

export const backtracking: LessonRow = {
  puzzle: BACKTRACKING_LESSON,
  otherTime: 9,
  en: {
    name: "Backtracking",
    without:
      "Breadth-first search finds the path that is drawn, and is at the door at second 3, while it is still shut. It enters each cell once, at the earliest second, so it never sees a longer path.",
    proof: [
      "Whether a cell may be entered depends on the path so far, and not on the paths that were tried before.",
      "So a call that fails must release its cell: another path may need it, at another second.",
    ],
    with: "Step through it. Row 2, column 3 is entered at second 5, leads to no answer, and is released. The winning path needs it at second 3. Without the release line, the program says NO.",
    otherTime:
      "One path never enters a cell twice. But with a larger T the search tries many more paths, so the next lessons prune.",
  },
  zh: {
    name: "回溯",
    without:
      "广度优先搜索找到的是图中这条最短路，第 3 秒就到了门口，可门还没开。它只在最早的时刻访问每个格子一次，所以永远看不到更长的路。",
    proof: [
      "一个格子能不能走，只取决于当前这条路，与之前试过的路无关。",
      "所以调用失败后必须取消标记：别的路可能要在别的时刻用到它。",
    ],
    with: "单步看看：第 2 行第 3 列先在第 5 秒被走到，失败后取消标记；成功的那条路在第 3 秒又用到了它。删掉取消标记的那一行，程序就会输出 NO。",
    otherTime: "一条路不能重复走同一格。但 T 越大，要试的路就越多，所以后面几课都在讲剪枝。",
  },
};
