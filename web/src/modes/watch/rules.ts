// The pruning rules as the page shows them: all that a new rule of the solver needs here is a row. The type check
// fails until it has one. Lessons, switches and the chart follow the order of the rows.
import type { NodeResult } from "#engine";
import type { Translated } from "../../lib/language.ts";
import { moves, number, plural } from "../../lib/numbers.ts";
import { PARITY_LESSON } from "../../model/lessons.ts";
import { boardFromRows, type Constants, type Puzzle } from "../../model/puzzle.ts";
import type { Rule } from "../../model/search.ts";

interface RuleWords {
  readonly name: string;
  readonly meaning: string;
  /** Why it cut this call. */
  readonly why: (result: NodeResult) => string;
  readonly lesson: string;
}

interface RuleRow<Name extends Rule> extends Translated<RuleWords> {
  /** In a link's `r` option. A link is read before the solver loads, so the solver's letter is repeated here. */
  readonly letter: Constants["ruleLetters"][Name];
  /** Whether its cuts are explained on the chessboard's colours. */
  readonly chequered?: boolean;
  /** A puzzle where adding the rule to those before it makes all the difference. */
  readonly lessonPuzzle: Puzzle;
}

export const RULES: { readonly [Name in Rule]: RuleRow<Name> } = {
  parity: {
    letter: "p",
    chequered: true,
    lessonPuzzle: PARITY_LESSON,
    en: {
      name: "Parity",
      meaning: "Cut if the moves left and the distance to the door differ in parity.",
      why: ({ need, have }) =>
        `The door is ${number(need)} away with ${moves(have)} to go, and a detour always adds an even number.`,
      lesson:
        "S and D share a colour, so no odd T can work, yet plain search tries every route to find that out. No move changes the parity, so this rule cuts at the first step or never. For a T of the right parity it does nothing: try 22.",
    },
    zh: {
      name: "奇偶剪枝",
      meaning: "剩余步数与到门的曼哈顿距离奇偶性不同，就剪掉。",
      why: ({ need, have }) => `离门 ${number(need)} 格，还剩 ${number(have)} 步，而绕路多出的步数一定是偶数。`,
      lesson:
        "S 和 D 同色，T 是奇数时一定无解，但暴搜要把所有走法试完才知道。怎么走都不会改变奇偶性，所以这个剪枝只可能在第一步生效。T 的奇偶性对得上时，它毫无作用：把 T 改成 22 试试。",
    },
  },
  distance: {
    letter: "m",
    lessonPuzzle: {
      board: boardFromRows("........./........./........./S.......D/........./........./........."),
      time: 8,
    },
    en: {
      name: "Manhattan distance",
      meaning: "Cut if the door is further than the moves left, even without walls.",
      why: ({ need, have }) => `The door is ${number(need)} away, with only ${moves(have)} to go.`,
      lesson:
        "T leaves no time for a detour, yet the search wanders until the clock runs out. Even without walls, the door is as many moves away as it is rows plus columns. Once that exceeds the moves left, turn back.",
    },
    zh: {
      name: "曼哈顿距离",
      meaning: "到门的曼哈顿距离大于剩余步数，就剪掉。",
      why: ({ need, have }) => `离门还有 ${number(need)} 格，却只剩 ${number(have)} 步。`,
      lesson:
        "T 刚好够走最短路，搜索却到处乱逛，直到时间耗尽才回头。就算没有墙，到门也至少要走“行差加列差”这么多步。剩余步数比它还少，就可以直接返回。",
    },
  },
  cells: {
    letter: "f",
    lessonPuzzle: { board: boardFromRows("S..../...../..X../...../....D"), time: 24 },
    en: {
      name: "Free cells left",
      meaning: "Cut if there are fewer free cells than moves left.",
      why: ({ need, have }) => `${moves(need)} to go, and only ${plural(have, "free cell")}.`,
      lesson:
        "Each move takes a fresh cell, and with this wall there are only 23 to take. So 24 moves cannot be made, and one count says so. The free cells and the moves left fall together, so by itself this rule also cuts at the first step or never.",
    },
    zh: {
      name: "剩余格数",
      meaning: "没走过的格子比剩余步数还少，就剪掉。",
      why: ({ need, have }) => `还要走 ${number(need)} 步，空地却只剩 ${number(have)} 个。`,
      lesson:
        "每走一步都要用掉一个新格子，而这里除去墙和起点只有 23 格。所以 24 步不可能走出来，数一下就知道。空地数和剩余步数同步减少，因此单用这个剪枝，也只可能在第一步生效。",
    },
  },
  reach: {
    letter: "r",
    lessonPuzzle: { board: boardFromRows("....D/....S/...../...../....."), time: 23 },
    en: {
      name: "Reachability",
      meaning: "Set aside the cells that the dog cannot reach. Cut if the door is one of them.",
      why: ({ need, have }) => `${moves(need)} to go, and only ${plural(have, "cell")} in reach.`,
      lesson:
        "The dog needs almost every cell, but its own trail keeps sealing some off, or the door itself. A flood fill finds what it can still reach. Counting only those cells shows the mistake as soon as it is made.",
    },
    zh: {
      name: "连通性",
      meaning: "走不到的格子不再计数；门走不到，就剪掉。",
      why: ({ need, have }) => `还要走 ${number(need)} 步，走得到的格子却只有 ${number(have)} 个。`,
      lesson:
        "小狗几乎要走遍所有格子，可走过的路常常把一片格子甚至门给隔开。每一步做一次洪水填充，只数还走得到的格子。这样一走错马上就能发现。",
    },
  },
  dead_ends: {
    letter: "d",
    lessonPuzzle: { board: boardFromRows("...../...../S..../...../.X..D"), time: 22 },
    en: {
      name: "Dead ends",
      meaning: "Set aside each cell that lacks a way in and a way out, and never enter it.",
      why: ({ need, have }) => `${moves(need)} to go, and only ${plural(have, "cell")} outside dead ends.`,
      lesson:
        "A cell with one open side can be entered but never left, like the corner behind this wall. It is in reach, yet of no use. Peeling such cells off makes the count honest, and keeps the dog out of them.",
    },
    zh: {
      name: "死胡同",
      meaning: "有进无出的格子不再计数，也不往里走。",
      why: ({ need, have }) => `还要走 ${number(need)} 步，去掉死胡同后只剩 ${number(have)} 格。`,
      lesson:
        "只有一面相通的格子有进无出，比如墙后面的那个角落。它虽然连通，却用不上。把这样的格子一层层剥掉，计数更准，小狗也不会再往里钻。",
    },
  },
  colours: {
    letter: "c",
    chequered: true,
    lessonPuzzle: { board: boardFromRows(".XD..X/....../....../X...../...S../......"), time: 31 },
    en: {
      name: "Colour count",
      meaning: "Cut if either chessboard colour has too few free cells for the moves left.",
      why: ({ need, have, colour }) =>
        `The moves to go need ${plural(need, colour === 1 ? "dark cell" : "light cell")}, and the floor has ${number(have)}.`,
      lesson:
        "There are just enough cells for 31 moves, but a path alternates colours, so it needs 16 of each. The walls have left one colour short. Counting the colours apart settles it before the first move.",
    },
    zh: {
      name: "黑白格计数",
      meaning: "剩下的黑格或白格不够用，就剪掉。",
      why: ({ need, have, colour }) =>
        `还需要 ${number(need)} 个${colour === 1 ? "黑" : "白"}格，却只剩 ${number(have)} 个。`,
      lesson:
        "只看总数，格子刚好够走 31 步；但路径黑白交替，两种颜色各要 16 格。这几堵墙让其中一种不够了。把黑白格分开数，一步不走就能判定无解。",
    },
  },
};

export const RULE_NAMES = Object.keys(RULES) as readonly Rule[];

export const isRule = (outcome: NodeResult["outcome"]): outcome is Rule => outcome in RULES;
