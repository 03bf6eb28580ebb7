import { messages, moves, number, plural } from "../../lib/language.ts";

const times = (count: number): string => `entered ${plural(count, "time")}`;
const briefly = (locale: string): ((count: number) => string) =>
  new Intl.NumberFormat(locale, { notation: "compact" }).format;
const [briefEn, briefZh] = [briefly("en"), briefly("zh-CN")];

export const text = messages({
  en: {
    // The rules, and the other ends of a call.
    parity: "Parity",
    distance: "Manhattan distance",
    cells: "Free cells left",
    reach: "Reachability",
    dead_ends: "Dead ends",
    colours: "Colour count",
    stuck: "No way on",
    early: "Too early",
    late: "Out of time",
    escaped: "Out!",
    parityMeans: "Cut if the moves left and the distance to the door differ in parity.",
    distanceMeans: "Cut if the door is further than the moves left, even without walls.",
    cellsMeans: "Cut if there are fewer free cells than moves left.",
    reachMeans: "Set aside the cells that the dog cannot reach. Cut if the door is one of them.",
    dead_endsMeans: "Set aside each cell that lacks a way in and a way out, and never enter it.",
    coloursMeans: "Cut if either chessboard colour has too few free cells for the moves left.",
    rules: "Pruning rules",
    none: "No pruning",
    textbook: "Textbook",
    everything: "Everything",
    cuts: (count: number) => `${plural(count, "cut")} so far`,
    off: "off",

    // The caption.
    atRoot: "The search starts at S. From each cell it tries up, left, down, then right.",
    advance: (second: number, left: number) => `Second ${number(second)}: one step on, with ${moves(left)} to go.`,
    backtrack: (second: number) => `Backtrack to second ${number(second)}, and free the cell just left.`,
    racing: "Too fast to follow each step: watch where the work goes.",
    cut: (rule: string) => `Cut: ${rule}. `,
    whyParity: (distance: number, left: number) =>
      `The door is ${number(distance)} away with ${moves(left)} to go, and a detour always adds an even number.`,
    whyDistance: (distance: number, left: number) =>
      `The door is ${number(distance)} away, with only ${moves(left)} to go.`,
    whyCells: (need: number, have: number) => `${moves(need)} to go, and only ${plural(have, "free cell")}.`,
    whyReach: (need: number, have: number) => `${moves(need)} to go, and only ${plural(have, "cell")} in reach.`,
    whyDeadEnds: (need: number, have: number) =>
      `${moves(need)} to go, and only ${plural(have, "cell")} outside dead ends.`,
    whyColours: (need: number, have: number, dark: boolean) =>
      `The moves to go need ${plural(need, dark ? "dark cell" : "light cell")}, and the floor has ${number(have)}.`,
    whyCutOff: "No way leads to the door any more.",
    whyEarly: (second: number, time: number) =>
      `At the door at second ${number(second)}, but it opens at ${number(time)}.`,
    whyLate: (second: number) => `Second ${number(second)}: time is up, and this is not the door.`,
    whyStuck: (second: number) => `Second ${number(second)}: there is no free cell to step on.`,
    found: "YES. ",
    atDoor: (second: number) => `At the door at exactly second ${number(second)}, so the search stops.`,
    notFound: "NO. ",
    allTried: "The search is back at S, with every way tried.",

    // The board and its controls.
    brief: briefEn,
    entered: times,
    dogHere: (visits: number) => `the dog is here, ${times(visits)}`,
    onPath: (step: number, visits: number) => `step ${number(step)}, ${times(visits)}`,
    setAside: (visits: number) => `set aside, ${times(visits)}`,
    heatHint: "Warmer cells were entered more often. Grey ones are out of reach; crossed, dead ends.",
    keyboardHint: "Arrows look at the cells. Tab leads on to the replay’s controls.",
    play: "Replay",
    pause: "Pause",
    toStart: "Back to the start",
    stepBack: "Step back",
    stepForward: "Step forward",
    toEnd: "Skip to the end",
    timeline: "Step of the search",
    speed: "Speed",
    perSecond: (steps: number) => `${briefEn(steps)} ${steps === 1 ? "step" : "steps"}/s`,
    node: (nodes: number) => `Node ${number(nodes)}`,
    nodeOf: (nodes: number, total: number) => `Node ${number(nodes)} of ${number(total)}`,

    // The totals.
    predict: "The totals are hidden. YES or NO, and how many nodes will it take?",
    counting: "Counting…",
    nodes: (nodes: number, capped: boolean) => (capped ? "Over " : "") + plural(nodes, "node"),
    replayTakes: (length: string) => `A node is one call of the search. At this speed, the replay takes ${length}.`,
    nothingToReplay: "A node is one call of the search. This one ends in its first call.",
    capped: (length: string) => `Stopped there with no verdict. At this speed, that much takes ${length}.`,
    seconds: (count: number) => plural(count, "second"),
    minutes: (count: number) => plural(count, "minute"),
    hours: (count: number) => plural(count, "hour"),
    days: (count: number) => plural(count, "day"),
    chart: "Nodes as rules are added",
    logScale: "log scale",
    cappedBars: "A striped bar is a search that was stopped before its end.",

    // The lessons.
    lessons: "Lessons: one rule at a time",
    lesson: "Lesson",
    lessonTitle: (index: number, rule: string) => `Lesson ${index}: ${rule}`,
    without: (nodes: string) => `Without: ${nodes}`,
    with: (nodes: string) => `With: ${nodes}`,
    parityLesson:
      "S and D share a colour, so no odd T can work, yet plain search tries every route to find that out. No move changes the parity, so this rule cuts at the first step or never. For a T of the right parity it does nothing: try 22.",
    distanceLesson:
      "T leaves no time for a detour, yet the search wanders until the clock runs out. Even without walls, the door is as many moves away as it is rows plus columns. Once that exceeds the moves left, turn back.",
    cellsLesson:
      "Each move takes a fresh cell, and with this wall there are only 23 to take. So 24 moves cannot be made, and one count says so. The free cells and the moves left fall together, so by itself this rule also cuts at the first step or never.",
    reachLesson:
      "The dog needs almost every cell, but its own trail keeps sealing some off, or the door itself. A flood fill finds what it can still reach. Counting only those cells shows the mistake as soon as it is made.",
    dead_endsLesson:
      "A cell with one open side can be entered but never left, like the corner behind this wall. It is in reach, yet of no use. Peeling such cells off makes the count honest, and keeps the dog out of them.",
    coloursLesson:
      "There are just enough cells for 31 moves, but a path alternates colours, so it needs 16 of each. The walls have left one colour short. Counting the colours apart settles it before the first move.",
  },
  zh: {
    parity: "奇偶剪枝",
    distance: "曼哈顿距离",
    cells: "剩余格数",
    reach: "连通性",
    dead_ends: "死胡同",
    colours: "黑白格计数",
    stuck: "无路可走",
    early: "到早了",
    late: "时间到",
    escaped: "成功！",
    parityMeans: "剩余步数与到门的曼哈顿距离奇偶性不同，就剪掉。",
    distanceMeans: "到门的曼哈顿距离大于剩余步数，就剪掉。",
    cellsMeans: "没走过的格子比剩余步数还少，就剪掉。",
    reachMeans: "走不到的格子不再计数；门走不到，就剪掉。",
    dead_endsMeans: "有进无出的格子不再计数，也不往里走。",
    coloursMeans: "剩下的黑格或白格不够用，就剪掉。",
    rules: "剪枝",
    none: "不剪枝",
    textbook: "常规题解",
    everything: "全部打开",
    cuts: (count) => `已剪 ${number(count)} 次`,
    off: "未开启",

    atRoot: "从 S 开始深度优先搜索，每一格按上、左、下、右的顺序尝试。",
    advance: (second, left) => `第 ${number(second)} 秒：前进一格，还剩 ${number(left)} 步。`,
    backtrack: (second) => `回溯到第 ${number(second)} 秒，取消刚才那一格的标记。`,
    racing: "快进中：看看搜索把时间都花在了哪里。",
    cut: (rule) => `剪枝生效（${rule}）。`,
    whyParity: (distance, left) => `离门 ${number(distance)} 格，还剩 ${number(left)} 步，而绕路多出的步数一定是偶数。`,
    whyDistance: (distance, left) => `离门还有 ${number(distance)} 格，却只剩 ${number(left)} 步。`,
    whyCells: (need, have) => `还要走 ${number(need)} 步，空地却只剩 ${number(have)} 个。`,
    whyReach: (need, have) => `还要走 ${number(need)} 步，走得到的格子却只有 ${number(have)} 个。`,
    whyDeadEnds: (need, have) => `还要走 ${number(need)} 步，去掉死胡同后只剩 ${number(have)} 格。`,
    whyColours: (need, have, dark) => `还需要 ${number(need)} 个${dark ? "黑" : "白"}格，却只剩 ${number(have)} 个。`,
    whyCutOff: "已经走不到门了。",
    whyEarly: (second, time) => `第 ${number(second)} 秒就到了门口，可门要到第 ${number(time)} 秒才开。`,
    whyLate: (second) => `第 ${number(second)} 秒：时间到了，还没到门口。`,
    whyStuck: (second) => `第 ${number(second)} 秒：四周没有能走的格子了。`,
    found: "YES：",
    atDoor: (second) => `恰好在第 ${number(second)} 秒到达门口，搜索结束。`,
    notFound: "NO：",
    allTried: "回溯到了 S，所有走法都试过了。",

    brief: briefZh,
    entered: (visits) => `访问过 ${number(visits)} 次`,
    dogHere: (visits) => `小狗在这里，访问过 ${number(visits)} 次`,
    onPath: (step, visits) => `第 ${number(step)} 步，访问过 ${number(visits)} 次`,
    setAside: (visits) => `已排除，访问过 ${number(visits)} 次`,
    heatHint: "橙色越浓，访问次数越多。灰色的格子走不到，打叉的是死胡同。",
    keyboardHint: "用方向键查看格子，按 Tab 进入回放控制。",
    play: "播放",
    pause: "暂停",
    toStart: "回到开头",
    stepBack: "上一步",
    stepForward: "下一步",
    toEnd: "跳到结尾",
    timeline: "搜索进度",
    speed: "速度",
    perSecond: (steps) => `${briefZh(steps)}步/秒`,
    node: (nodes) => `结点 ${number(nodes)}`,
    nodeOf: (nodes, total) => `结点 ${number(nodes)} / ${number(total)}`,

    predict: "结果已隐藏。先猜一猜：是 YES 还是 NO？要搜多少个结点？",
    counting: "统计中…",
    nodes: (nodes, capped) => `${capped ? "超过 " : ""}${number(nodes)} 个结点`,
    replayTakes: (length) => `每调用一次 DFS 算一个结点。按当前速度，播完要 ${length}。`,
    nothingToReplay: "每调用一次 DFS 算一个结点。这次在根结点就返回了。",
    capped: (length) => `搜到这里还没有结果，已中止。按当前速度，光这些就要播 ${length}。`,
    seconds: (count) => `${number(count)} 秒`,
    minutes: (count) => `${number(count)} 分钟`,
    hours: (count) => `${number(count)} 小时`,
    days: (count) => `${number(count)} 天`,
    chart: "逐个加上剪枝后的结点数",
    logScale: "对数坐标",
    cappedBars: "带斜纹的表示没搜完就中止了。",

    lessons: "例题：一次学一种剪枝",
    lesson: "例题",
    lessonTitle: (index, rule) => `例 ${index}：${rule}`,
    without: (nodes) => `不加：${nodes}`,
    with: (nodes) => `加上：${nodes}`,
    parityLesson:
      "S 和 D 同色，T 是奇数时一定无解，但暴搜要把所有走法试完才知道。怎么走都不会改变奇偶性，所以这个剪枝只可能在第一步生效。T 的奇偶性对得上时，它毫无作用：把 T 改成 22 试试。",
    distanceLesson:
      "T 刚好够走最短路，搜索却到处乱逛，直到时间耗尽才回头。就算没有墙，到门也至少要走“行差加列差”这么多步。剩余步数比它还少，就可以直接返回。",
    cellsLesson:
      "每走一步都要用掉一个新格子，而这里除去墙和起点只有 23 格。所以 24 步不可能走出来，数一下就知道。空地数和剩余步数同步减少，因此单用这个剪枝，也只可能在第一步生效。",
    reachLesson:
      "小狗几乎要走遍所有格子，可走过的路常常把一片格子甚至门给隔开。每一步做一次洪水填充，只数还走得到的格子。这样一走错马上就能发现。",
    dead_endsLesson:
      "只有一面相通的格子有进无出，比如墙后面的那个角落。它虽然连通，却用不上。把这样的格子一层层剥掉，计数更准，小狗也不会再往里钻。",
    coloursLesson:
      "只看总数，格子刚好够走 31 步；但路径黑白交替，两种颜色各要 16 格。这几堵墙让其中一种不够了。把黑白格分开数，一步不走就能判定无解。",
  },
});
