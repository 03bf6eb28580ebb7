import { messages, number, plural } from "../i18n/messages.ts";

const moves = (count: number): string => plural(count, "move");

export const text = messages({
  en: {
    time: "Time T",
    earlier: "One second less",
    later: "One second more",
    thinking: "Thinking…",
    yes: (time: number) => `The dog gets out in exactly ${moves(time)}.`,
    onlyPath: "This is the only path.",
    oneOf: (paths: string) => `This is one of ${paths} paths.`,
    unreachable: "Walls cut the dog off from the door.",
    parity: (time: number): string =>
      time % 2 === 1
        ? `Wrong parity: on a chessboard S and D would share a colour, so every path’s length is even, and ${number(time)} is odd.`
        : `Wrong parity: on a chessboard S and D would differ in colour, so every path’s length is odd, and ${number(time)} is even.`,
    tooSoon: (time: number, shortest: number) =>
      `The door opens too soon: the shortest path takes ${moves(shortest)}, and T is only ${number(time)}.`,
    cells: (time: number, most: number) =>
      `The door opens too late: the usable floor lasts at most ${moves(most)}, not ${number(time)}.`,
    colours: (time: number, most: number) =>
      `The door opens too late: a path alternates chessboard colours, and there are enough of both for at most ${moves(most)}, not ${number(time)}.`,
    parts: (time: number, most: number) =>
      `The door opens too late: the parts between the bottlenecks add up to at most ${moves(most)}, not ${number(time)}.`,
    links: (time: number, most: number) =>
      `The door opens too late: each cell on the way needs a way in and a way out, which allows at most ${moves(most)}, not ${number(time)}.`,
    exhausted: (time: number) => `Every route was ruled out: none takes exactly ${moves(time)}.`,
    unknown: "Still undecided: there may be a path, and there may be none.",
    outOfMemory: "Still undecided: this board needs more memory than the page may use.",
    nearest: "Nearest YES:",
    nearestSoFar: "Nearest YES so far:",
    solving: "Working on this T…",
    surveying: "Working on every other T…",
    counting: "Counting paths…",
    thinkLonger: "Think longer",
    strip: "Feasible times",
    stripValue: (time: number, verdict: string) => `T = ${number(time)}: ${verdict}`,
    feasible: (count: number) => `${number(count)} feasible`,
    undecided: (count: number) => `${number(count)} undecided`,
    infeasible: "no path",
    onlyEven: "even T only",
    onlyOdd: "odd T only",
    plot: "Paths by length (log scale)",
    peak: (paths: string, time: number) => `peak: ${paths} at T = ${number(time)}`,
    tooLarge: "This board is too large to count its paths.",
    uncounted: "The paths are not counted yet.",
  },
  zh: {
    time: "时间 T",
    earlier: "减少一秒",
    later: "增加一秒",
    thinking: "求解中…",
    yes: (time) => `小狗可以恰好用 ${number(time)} 步走到门口。`,
    onlyPath: "这是唯一的走法。",
    oneOf: (paths) => `走法共 ${paths} 种，图中是其中一种。`,
    unreachable: "起点和门被墙隔开了，不连通。",
    parity: (time) =>
      time % 2 === 1
        ? `奇偶剪枝：黑白染色后 S 和 D 同色，步数一定是偶数，而 ${number(time)} 是奇数。`
        : `奇偶剪枝：黑白染色后 S 和 D 异色，步数一定是奇数，而 ${number(time)} 是偶数。`,
    tooSoon: (time, shortest) => `门开得太早：最短路也要 ${number(shortest)} 步，而 T 只有 ${number(time)}。`,
    cells: (time, most) => `门开得太晚：能用的格子最多够走 ${number(most)} 步，撑不到第 ${number(time)} 秒。`,
    colours: (time, most) =>
      `门开得太晚：路径上黑白格交替出现，其中一种颜色最多够走 ${number(most)} 步，撑不到第 ${number(time)} 秒。`,
    parts: (time, most) =>
      `门开得太晚：按必经的割点把迷宫分段，各段加起来最多 ${number(most)} 步，撑不到第 ${number(time)} 秒。`,
    links: (time, most) =>
      `门开得太晚：途经的每个格子都要一进一出，这样最多走 ${number(most)} 步，撑不到第 ${number(time)} 秒。`,
    exhausted: (time) => `搜索排除了所有走法，没有一种恰好是 ${number(time)} 步。`,
    unknown: "还没算出结果：可能有解，也可能无解。",
    outOfMemory: "没能算出结果：这个迷宫需要的内存超出了页面的上限。",
    nearest: "最接近的可行 T：",
    nearestSoFar: "目前找到的最接近的 T：",
    solving: "正在求解当前的 T…",
    surveying: "正在求解其余的 T…",
    counting: "正在统计方案数…",
    thinkLonger: "继续计算",
    strip: "可行的 T",
    stripValue: (time, verdict) => `T = ${number(time)}：${verdict}`,
    feasible: (count) => `${number(count)} 个有解`,
    undecided: (count) => `${number(count)} 个待定`,
    infeasible: "无解",
    onlyEven: "色带内只含偶数",
    onlyOdd: "色带内只含奇数",
    plot: "方案数（对数坐标）",
    peak: (paths, time) => `T = ${number(time)} 时最多：${paths} 种`,
    tooLarge: "迷宫太大，无法统计方案数。",
    uncounted: "方案数还没统计完。",
  },
});
