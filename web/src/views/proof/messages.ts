import { translated } from "../../lib/language.ts";
import { moves, number, plural } from "../../lib/numbers.ts";

const shade = (dark: boolean): string => (dark ? "dark" : "light");
const shadeZh = (dark: boolean): string => (dark ? "深色" : "浅色");

export const messages = translated({
  en: {
    walledIn: "Walls cut the dog off: it cannot leave its cell.",
    unreachable: (cells: number) =>
      `Walls cut the dog off: it can reach only the ${number(cells)} coloured cells, and the door is not among them.`,
    parity: (start: boolean, door: boolean, time: number) =>
      `Wrong parity: ${start === door ? `S and D are both ${shade(start)}` : `S is ${shade(start)} and D is ${shade(door)}`}. Each move changes colour, so every path’s length is ${start === door ? "even" : "odd"}, and ${number(time)} is ${start === door ? "odd" : "even"}.`,
    tooSoon: (time: number, shortest: number) =>
      `The door opens too soon: the shortest path takes ${moves(shortest)}, and T is only ${number(time)}.`,
    cells: (time: number, cells: number, most: number) =>
      `The door opens too late: ${number(cells)} usable cells make at most ${moves(most)}, not ${number(time)}.`,
    colours: (time: number, need: number, short: boolean, light: number, dark: number) =>
      `The door opens too late: colours alternate, so ${moves(time)} need ${number(need)} ${shade(short)} cells. Only ${number(short ? dark : light)} are usable, along with ${number(short ? light : dark)} ${shade(!short)}.`,
    behindRings: "No path enters a crossed cell: to get out again, it would pass a ringed cell twice.",
    nearMisses: "The lines are paths for the nearest times that do work.",
    parts: (time: number, sum: string) =>
      `The door opens too late: every path passes each diamond. The diamonds split it into rooms. Counting the colours in each room allows at most ${sum} moves, not ${number(time)}.`,
    links: (time: number, most: number) =>
      `The door opens too late: each cell on the way links to two neighbours, and no loop may close. That allows at most ${moves(most)}, not ${number(time)}. This bound was computed, and is not drawn.`,
    longestPath: (length: number) => `The board shows a longest path, of ${moves(length)}.`,
    longestKnown: (length: number) => `The board shows the longest path found so far, of ${moves(length)}.`,
    rooms: "In each room, a path takes light and dark cells in turn, and then the cell where it leaves.",
    room: (most: number, light: number, dark: number, lightTaken: number, darkTaken: number) =>
      `${number(light)} light and ${number(dark)} dark cells: ${number(lightTaken)} + ${number(darkTaken)} + 1 = ${number(most)}`,
    moreRooms: (count: number) => `Likewise for ${plural(count, "more room")}.`,
    exhausted: (time: number) => `Every route was ruled out: none takes exactly ${moves(time)}.`,
    even: "even",
    odd: "odd",
    secondZero: "second 0",
    onlyAt: (even: boolean): string => (even ? "even only" : "odd only"),
    shade,
    reached: "the dog can get here",
    useless: "on no path",
    bottleneck: "bottleneck",
    joint: "on every path",
    shortestStep: (step: number) => `step ${number(step)} of a shortest path`,
    stepOfNear: (step: number, time: number) => `step ${number(step)} for T = ${number(time)}`,
    and: ", ",
  },
  zh: {
    walledIn: "不连通：小狗被围住了，一步也走不了。",
    unreachable: (cells) => `不连通：小狗只能走到涂色的 ${number(cells)} 个格子，门不在其中。`,
    parity: (start, door, time) =>
      `奇偶剪枝：棋盘染色后，${start === door ? `S 和 D 都是${shadeZh(start)}格` : `S 是${shadeZh(start)}格，D 是${shadeZh(door)}格`}。每走一步颜色就变一次，所以步数一定是${start === door ? "偶" : "奇"}数，而 ${number(time)} 是${start === door ? "奇" : "偶"}数。`,
    tooSoon: (time, shortest) => `门开得太早：最短路也要 ${number(shortest)} 步，而 T 只有 ${number(time)}。`,
    cells: (time, cells, most) =>
      `门开得太晚：能用的格子只有 ${number(cells)} 个，最多走 ${number(most)} 步，撑不到第 ${number(time)} 秒。`,
    colours: (time, need, short, light, dark) =>
      `门开得太晚：路径深浅交替，走 ${number(time)} 步要 ${number(need)} 个${shadeZh(short)}格，而能用的${shadeZh(short)}格只有 ${number(short ? dark : light)} 个（${shadeZh(!short)}格 ${number(short ? light : dark)} 个）。`,
    behindRings: "打叉的格子用不上：一进一出，圈出的割点就得走两次。",
    nearMisses: "图中画的是最接近 T 的可行走法。",
    parts: (time, sum) =>
      `门开得太晚：菱形是必经点，把迷宫分成几段。每段分别数两种颜色的格子，最多走 ${sum} 步，撑不到第 ${number(time)} 秒。`,
    links: (time, most) =>
      `门开得太晚：途经的格子度数都是 2，而且不能成环。在这两个约束下最多走 ${number(most)} 步，撑不到第 ${number(time)} 秒。这个上界是算出来的，图上没有画出。`,
    longestPath: (length) => `图中是一条最长路，共 ${number(length)} 步。`,
    longestKnown: (length) => `图中是目前找到的最长路，共 ${number(length)} 步。`,
    rooms: "每一段里浅色格、深色格交替着走，最后再加上这一段的终点。",
    room: (most, light, dark, lightTaken, darkTaken) =>
      `${number(light)} 个浅色格、${number(dark)} 个深色格：${number(lightTaken)} + ${number(darkTaken)} + 1 = ${number(most)}`,
    moreRooms: (count) => `其余 ${number(count)} 段同理。`,
    exhausted: (time) => `搜索排除了所有走法，没有一种恰好是 ${number(time)} 步。`,
    even: "偶",
    odd: "奇",
    secondZero: "第 0 秒",
    onlyAt: (even) => (even ? "偶数秒到" : "奇数秒到"),
    shade: (dark) => `${shadeZh(dark)}格`,
    reached: "小狗走得到",
    useless: "不在任何路径上",
    bottleneck: "割点",
    joint: "必经点",
    shortestStep: (step) => `最短路的第 ${number(step)} 步`,
    stepOfNear: (step, time) => `T = ${number(time)} 时的第 ${number(step)} 步`,
    and: "，",
  },
});

export type Messages = typeof messages.en;
