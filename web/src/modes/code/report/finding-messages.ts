// The words for what the checker found. A key in snake case is one of the report's own values.
import { translated } from "../../../lib/language.ts";
import { moves } from "../../../lib/numbers.ts";

interface Fault {
  readonly at: string;
  readonly step: number;
  readonly length: number;
  readonly time: number;
}

export const findingMessages = translated({
  en: {
    cell: (row: number, col: number) => `row ${row}, column ${col}`,
    aCell: "a cell",
    syntax: "The compiler could not build it.",
    notAscii: (character: string) => `“${character}” is not ASCII. Retype it with the input method set to English.`,
    freopen: "Its freopen was ignored here.",
    removeFreopen: "Remove it before you submit: the judge has no such file.",

    accepts: (what: string) => `It accepts a walk that ${what}.`,
    runsAway: (what: string) => `Its search ${what}.`,
    wrong_start: ({ at }: Fault) => `begins at ${at}, not at S`,
    not_a_move: ({ at, step }: Fault) => `jumps to ${at} on move ${step}`,
    off_board: ({ step }: Fault) => `leaves the board on move ${step}`,
    through_wall: ({ at, step }: Fault) => `enters the wall at ${at} on move ${step}`,
    revisits: ({ at, step }: Fault) => `comes back to ${at} on move ${step}`,
    through_door: ({ step }: Fault) => `passes through D on move ${step}`,
    not_at_door: ({ at }: Fault) => `ends at ${at}, not at D`,
    wrong_time: ({ length, time }: Fault) => `has ${moves(length)}, though T is ${time}`,
    markCells: "A cell must be marked while the walk is on it, S included.",
    stopAtDoor: "A walk must end when it reaches D, in time or not.",
    checkBounds: "Each move must stay within N rows and M columns.",

    notReleased: (cell: string, line: number | undefined) =>
      `It refuses ${cell}, which an abandoned branch had marked${line ? ` on line ${line}` : ""}.`,
    release: "Release a cell when the search backs out of it.",
    beforeSearch: "A path exists, but it answers NO without searching.",
    forcedSearches: "With this test forced the other way, it searches.",
    refused: (here: string, next: string) => `Its search is on a real path at ${here}, and does not go on to ${next}.`,
    forcedGoesOn: "This test cuts the path off: forced the other way, it lets the search go on.",
    neverTried: (here: string, next: string) =>
      `Its search is on a real path at ${here}, and never tries ${next}. It took no step in that direction on any board.`,
    checkMoves: "Check its four moves.",
    notAccepted: "Its search completes a path of exactly T moves, and this test refuses that.",
    answerLost: "Its search completes a path of exactly T moves, yet it prints NO.",
    notReturned:
      "The call on this line returns the success, but its caller then returns failure. Pass a success on at once.",
    overwritten: "It records the success, and this line then overwrites that. Once a path is found, keep the answer.",
    followResult: "The cause was not found. Follow the result back to main.",

    leftover: "It gets the last case right alone, and wrong after the one before.",
    firstDifference: "Something is left over. This is the first test that goes differently.",
    resetAll: "Something is left over. Reset every flag, counter and array for each case.",
    badIndex: (index: number, array: string) => `The index ${index} is outside an array of type ${array}.`,
    badContainerIndex: "An index is outside its container, or the container is empty.",
    missingReturn: (name: string) => `${name} ends without returning a value, and its caller uses one.`,

    line_ends_as_cells: "It reads line ends as cells: without them, its answers are right.",
    skips_too_much: "It skips a character too many after a line: with blank lines added, its answers are right.",
    sides_swapped: "It takes the first number for the columns: with N and M swapped, its answers are right.",
    case_count: "It expects the number of cases first, but the input has none, and ends with 0 0 0.",
    other_letters:
      "It looks for other letters than the capitals S, D and X: with those changed, its answers are right.",
    past_terminator: "It treats 0 0 0 as a case: without that line, its answers are right.",
    too_little: "It answers before it has read the whole case.",
    too_much: "It reads past the end of the case before it answers.",
    trailing_spaces: "Its logic passed, but spaces at the ends of lines upset its reading.",
    crlf: "Its logic passed, but Windows line ends (CR LF) upset its reading.",
    readRows: 'Read rows with %s or cin, or cells with " %c".',

    not_an_answer: "It prints a line that is neither YES nor NO.",
    blank_line: "It prints a blank line between answers.",
    shared_line: "It prints several answers on one line. End each with a newline.",
    letter_case: "It prints small letters. The judge wants YES or NO.",
    stray_text: "It prints other characters beside the answer.",
    no_answer: "It prints no answer for this case.",
    extra_answer: "It prints more answers than there are cases.",
    oneCase: (answered: number) => `It stops answering after ${answered === 1 ? "one case" : `${answered} cases`}.`,
    manyCases: "The judge gives many, until 0 0 0.",

    noParity: "It searches a board where parity alone says NO.",
    parityRule:
      "Each move changes chessboard colour, so answer NO at once if T minus the Manhattan distance is odd. If it has such a test, that lets this board through.",
    loop: "It is still running at the time limit, on an input that needs almost no search.",
    recursion: "Its calls go deeper and deeper without returning, so the stack overflows.",
    output: "It prints without end.",

    bad_memory: "It uses memory that is not its own.",
    null_pointer: "It uses a null pointer.",
    not_an_address: "scanf is given a number where it needs an address. An & is probably missing.",
    file_not_open: "It uses a file that fopen could not open. A judge has no files, so use the standard input.",
    divide_by_zero: "It divides by zero.",
    out_of_memory: "It runs out of memory.",
    abort: "It aborts, as on a failed assertion or a container’s own check.",

    unknown: "It fails on this input, and the cause was not found.",
    tryInput: "Try it on this input yourself.",
    notFollowed:
      "Only a recursive search of the board can be followed. If yours is breadth-first, note that a shortest path does not decide exactly T.",
  },
  zh: {
    cell: (row, col) => `第 ${row} 行第 ${col} 列`,
    aCell: "一个格子",
    syntax: "程序没有通过编译。",
    notAscii: (character) => `“${character}”不是英文半角字符，请切换到英文输入法重新输入。`,
    freopen: "这里忽略了程序中的 freopen。",
    removeFreopen: "提交前请删掉它，评测机上没有这个文件。",

    accepts: (what) => `程序认可了一条不合法的路线：${what}。`,
    runsAway: (what) => `搜索走错了：${what}。`,
    wrong_start: ({ at }) => `起点是${at}，而不是 S`,
    not_a_move: ({ at, step }) => `第 ${step} 步跳到了不相邻的${at}`,
    off_board: ({ step }) => `第 ${step} 步走出了迷宫`,
    through_wall: ({ at, step }) => `第 ${step} 步走进了${at}的墙`,
    revisits: ({ at, step }) => `第 ${step} 步又回到了${at}`,
    through_door: ({ step }) => `第 ${step} 步到了 D，却继续往前走`,
    not_at_door: ({ at }) => `终点是${at}，而不是 D`,
    wrong_time: ({ length, time }) => `它走了 ${length} 步，而 T 是 ${time}`,
    markCells: "路线上的每个格子都要标记，包括起点 S。",
    stopAtDoor: "到了 D，不管时间对不对，这条路线都必须结束。",
    checkBounds: "每一步都不能超出 N 行 M 列的范围。",

    notReleased: (cell, line) => `搜索不肯走${cell}：一个已经放弃的分支${line ? `在代码第 ${line} 行` : ""}标记过它。`,
    release: "回溯时要撤销这个格子的标记。",
    beforeSearch: "明明有解，程序却没有搜索就输出了 NO。",
    forcedSearches: "把这个判断的结果强行取反，它就开始搜索了。",
    refused: (here, next) => `搜索沿着一条正确路径到了${here}，却没有继续走向${next}。`,
    forcedGoesOn: "是这个判断剪掉了正确的路径：把它强行取反，搜索就能走下去。",
    neverTried: (here, next) =>
      `搜索沿着一条正确路径到了${here}，却从未尝试${next}。在所有迷宫里，它都没朝这个方向走过。`,
    checkMoves: "请检查四个方向是否写全、写对。",
    notAccepted: "搜索走完了一条恰好 T 步的路径，却被这个判断否定了。",
    answerLost: "搜索走完了一条恰好 T 步的路径，程序却输出了 NO。",
    notReturned: "这一行的调用返回了“成功”，调用它的那一层却返回了“失败”。一旦成功，应当立刻向上返回。",
    overwritten: "程序记下了“成功”，随后又被这一行覆盖了。找到路径之后，不要再改动答案。",
    followResult: "没有找到原因。请检查搜索结果是怎样传回 main 的。",

    leftover: "最后一组数据单独运行是对的，接在前一组后面就错了。",
    firstDifference: "上一组的状态没有清干净。两次运行从这个判断开始出现不同。",
    resetAll: "上一组的状态没有清干净。每组数据都要重置标志、计数器和数组。",
    badIndex: (index, array) => `数组越界：下标是 ${index}，而数组的类型是 ${array}。`,
    badContainerIndex: "下标超出了容器的范围，或者容器是空的。",
    missingReturn: (name) => `${name} 结束时没有返回值，调用它的地方却用到了返回值。`,

    line_ends_as_cells: "程序把换行符当成了格子：去掉换行符，答案就对了。",
    skips_too_much: "程序在行末多跳过了一个字符：加上空行，答案就对了。",
    sides_swapped: "程序把第一个数当成了列数：交换 N 和 M，答案就对了。",
    case_count: "程序先读数据组数，但本题的输入没有组数，而是以 0 0 0 结束。",
    other_letters: "程序找的不是大写的 S、D、X：换成别的字母，答案就对了。",
    past_terminator: "程序把 0 0 0 也当成了一组数据：去掉这一行，答案就对了。",
    too_little: "程序还没读完这组数据就输出了答案。",
    too_much: "程序输出答案之前，读到了这组数据后面的内容。",
    trailing_spaces: "算法没有查出问题，但行末有多余空格时，读入会出错。",
    crlf: "算法没有查出问题，但遇到 Windows 换行符（CR LF）时，读入会出错。",
    readRows: '建议用 %s 或 cin 整行读入，或用 " %c" 读每个格子。',

    not_an_answer: "程序输出了既不是 YES 也不是 NO 的一行。",
    blank_line: "程序在答案之间输出了空行。",
    shared_line: "程序把多个答案输出在同一行。每个答案后面都要换行。",
    letter_case: "程序输出了小写字母。评测机要的是 YES 或 NO。",
    stray_text: "程序在答案旁边还输出了别的字符。",
    no_answer: "程序对这组数据没有输出答案。",
    extra_answer: "程序输出的答案比数据的组数多。",
    oneCase: (answered) => `程序只回答了 ${answered} 组数据就停了。`,
    manyCases: "输入有多组数据，读到 0 0 0 才结束。",

    noParity: "这个迷宫凭奇偶性就能判定无解，程序却还在搜索。",
    parityRule:
      "黑白染色后每走一步都会换色，所以 T 减去曼哈顿距离是奇数时，应直接输出 NO。如果已经写了这个判断，说明它放过了这个迷宫。",
    loop: "这组输入几乎不用搜索，程序却直到超时还在运行。",
    recursion: "递归越来越深，一直不返回，导致栈溢出。",
    output: "程序在不停地输出。",

    bad_memory: "程序访问了不属于它的内存。",
    null_pointer: "程序使用了空指针。",
    not_an_address: "scanf 需要的是地址，得到的却是一个数。很可能漏写了 &。",
    file_not_open: "程序使用了 fopen 没能打开的文件。评测系统上没有文件，请改用标准输入。",
    divide_by_zero: "程序做了除以零的运算。",
    out_of_memory: "程序用光了内存。",
    abort: "程序异常终止，比如断言失败，或没有通过容器自身的检查。",

    unknown: "程序在这组输入上出错，但没有找到原因。",
    tryInput: "请用这组输入自己调试。",
    notFollowed: "只有递归写法的搜索才能跟踪。如果你写的是 BFS，请注意：最短路回答不了“恰好 T 步”。",
  },
});
