// One sentence for each kind of edit, which says why it helps. The diff beside it shows the code.
import type { Edit, EditKind } from "../report.ts";
import { catalogue, type Locale } from "./locale.ts";
import { describeRisk } from "./risks.ts";

type Reasons = Record<Exclude<EditKind, "risk">, string | ((edit: Edit) => string)>;

/** Longer code is easier to read in the diff than in a sentence. */
const MOST_QUOTED = 40;

const isShort = ({ before, after }: Edit): boolean =>
  [before, after].every((code) => code !== "" && code.length <= MOST_QUOTED && !code.includes("\n"));

const english =
  (what: string) =>
  (edit: Edit): string =>
    isShort(edit) ? `${what}: write ${edit.after} in place of ${edit.before}.` : `${what}.`;
const chinese =
  (what: string) =>
  (edit: Edit): string =>
    isShort(edit) ? `${what}：把 ${edit.before} 改成 ${edit.after}。` : `${what}。`;

const reasons = catalogue<Reasons>({
  en: {
    operator: english("This needs another operator"),
    comparison: "= assigns a value. To compare two values, write ==.",
    assignment: "== only compares two values. To store one, write =.",
    increment: "++ and -- change the variable itself, so the later moves see a wrong value. Pass the sum instead.",
    negation: english("This has the opposite of the value that is needed"),
    brackets: "The operators here are not grouped as you meant. Brackets set their order.",
    absolute: "A distance is never negative, so take the absolute value of the difference.",
    constant: english("This needs another value"),
    off_by_one: english("This is off by one"),
    name: english("This uses the wrong variable"),
    swap: "These two are the wrong way round.",
    move_table: "The table must give all four moves: up, down, left and right.",
    array_size: "An array is too small for a 6×6 board, with its margin or the end of its strings.",
    format: english("The format does not match the input"),
    address: "scanf needs the address of a variable, so put & before its name.",
    pointer: "This uses the pointer itself. Put * before it to use the value that it points to.",
    reference: "Without &, the loop changes only a copy of each element.",
    output: "Print YES if there is a path, and NO if there is none: in capitals, and each on a line of its own.",
    jump: english("This leaves too much, or too little, of the code around it"),
    stray_semicolon: "This semicolon is the whole body of the if or the loop, so the next statement always runs once.",
    hidden_variable: "This declares a second variable of the same name, so the outer one never gets the value.",
    static: "A static variable keeps its old value, and every call shares it. Here it must be a new one each time.",
    extra_condition: "The tested fix does without this test. Check what you meant it to do before you delete it.",
    extra_statement: "The tested fix does without this code.",
    extra_output: "The judge wants only YES or NO, so nothing else may be printed.",
    misplaced: "This statement runs at the wrong moment, so it must move.",
    braces: "Without braces, only the first statement belongs to the if or the loop.",
    shared_variable: "A deeper call overwrites this global variable. Each call needs its own.",
    mark: "Record each move before the search goes on from it. A cell that is not marked can be entered again.",
    release: "When the search comes back, undo what it did for this move. Another path may need the same cell.",
    mark_and_release: "Mark a cell before the search goes on from it, and release it when the search comes back.",
    mark_start: "S is a part of the walk too. Mark it before the search, so that the walk cannot come back to it.",
    reset: "This must get its first value again for each case.",
    include: "memset is declared in this header.",
    bounds_test: "Test that the next cell is on the board. Outside it, the array may hold cells of an earlier case.",
    wall_test: "The dog cannot enter a wall, so test for one.",
    mark_test: "The dog cannot enter a cell twice, so test its mark.",
    door_test: "A path counts only if it is at D, and has exactly T moves.",
    stop_at_door: "A walk ends when it reaches D, even if the time is wrong.",
    unused_helper: "The program has this function, but never calls it.",
    early_stop: "There is no need to search on once a path is found, or the time is over.",
    parity_test:
      "Each move changes the chessboard colour. If T and the distance from S to D differ by an odd number, the answer is NO with no search.",
    missing_return: "The function reaches its end without returning a value.",
    missing_jump: "Without this, the program goes on into code that is not meant for this case.",
    missing_else: "Without else, both answers are printed.",
    dropped_result: "Return at once if this call finds a path, and try the other moves if it does not.",
    missing_move: "The search must try all four moves: up, down, left and right.",
    missing_call: "The search is never called here.",
    missing_twin: "This is done for only one of the row and the column. Both need it.",
    missing_step: "Each move takes one second, so add 1 to the time.",
    missing_output: "Every case needs an answer, also when it is NO.",
    missing_read: "The rows of the board are never read.",
    missing_record: "This variable is used later, but it never gets its value from the board.",
    line_end: "Each line of the input ends in a newline character. Skip it, or it is read as a cell.",
    terminator: "The input ends with 0 0 0, which is not a case.",
    case_loop: "The input has many cases. Answer them in a loop, until 0 0 0.",
  },
  zh: {
    operator: chinese("这里的运算符不对"),
    comparison: "= 是赋值，比较两个值要写 ==。",
    assignment: "== 只做比较，赋值要写 =。",
    increment: "++ 和 -- 会改变变量本身，后面几个方向就会用到错误的值。应该传入加减之后的结果。",
    negation: chinese("这里的值正好反了"),
    brackets: "这里的运算顺序和你想的不一样，要用括号来确定顺序。",
    absolute: "距离不会是负数，所以要对差取绝对值。",
    constant: chinese("这里的值不对"),
    off_by_one: chinese("这里差了 1"),
    name: chinese("这里用错了变量"),
    swap: "这两个写反了。",
    move_table: "方向数组必须包含上、下、左、右四个方向。",
    array_size: "数组太小，放不下 6×6 的迷宫和它的边界或字符串结束符。",
    format: chinese("格式串和输入不符"),
    address: "scanf 需要变量的地址，要在变量名前加 &。",
    pointer: "这里用的是指针本身。要使用它指向的值，需在前面加 *。",
    reference: "没有 &，循环修改的只是每个元素的副本。",
    output: "有路径时输出 YES，没有时输出 NO，要用大写，并且各占一行。",
    jump: chinese("这里跳出的范围不对"),
    stray_semicolon: "这个分号成了 if 或循环的整个语句体，所以下一条语句总是执行一次。",
    hidden_variable: "这里又声明了一个同名变量，外层的变量就得不到这个值。",
    static: "static 变量会保留旧值，并由所有调用共用，而这里每次都需要一个新的。",
    extra_condition: "经过测试的改法去掉了这个判断。删除之前，先想想它本来要做什么。",
    extra_statement: "经过测试的改法去掉了这段代码。",
    extra_output: "评测机只要 YES 或 NO，不能输出别的内容。",
    misplaced: "这条语句执行的时机不对，需要换个位置。",
    braces: "没有花括号时，只有第一条语句属于 if 或循环。",
    shared_variable: "更深层的调用会改写这个全局变量，而每次调用都需要自己的一份。",
    mark: "继续搜索之前，要先记录这一步。没有标记的格子会被再次走进去。",
    release: "回溯时要撤销这一步所做的改动，因为别的路径可能还要用到这个格子。",
    mark_and_release: "从一个格子继续搜索之前要标记它，回溯时再取消标记。",
    mark_start: "S 也是路径的一部分。搜索前先标记它，才不会走回起点。",
    reset: "每组数据开始时，都要把它重新初始化。",
    include: "memset 在这个头文件中声明。",
    bounds_test: "要判断下一个格子是否在迷宫内。迷宫之外的数组元素里，可能还留着上一组数据。",
    wall_test: "小狗不能走进墙里，所以要判断是不是墙。",
    mark_test: "小狗不能两次走进同一个格子，所以要检查标记。",
    door_test: "只有到达 D 并且恰好走了 T 步，才算找到路径。",
    stop_at_door: "走到 D 就必须停下，即使时间不对。",
    unused_helper: "程序写了这个函数，却从未调用它。",
    early_stop: "已经找到路径或者时间已过，就不必继续搜索。",
    parity_test: "每走一步，棋盘颜色就变一次。如果 T 与 S 到 D 的距离相差奇数，不用搜索就知道答案是 NO（奇偶剪枝）。",
    missing_return: "函数执行到末尾时没有返回值。",
    missing_jump: "缺了这一句，程序会继续执行不该在这种情况下执行的代码。",
    missing_else: "没有 else，两个答案都会输出。",
    dropped_result: "这次调用找到路径就立即返回；没找到就继续试其他方向。",
    missing_move: "搜索必须尝试上、下、左、右四个方向。",
    missing_call: "这里没有调用搜索函数。",
    missing_twin: "行和列都需要这一步，现在只对其中一个做了。",
    missing_step: "每走一步用一秒，所以时间要加 1。",
    missing_output: "每组数据都要输出答案，答案是 NO 时也一样。",
    missing_read: "程序没有读入迷宫的各行。",
    missing_record: "后面用到了这个变量，但它从未根据迷宫得到值。",
    line_end: "输入的每一行末尾都有换行符。要跳过它，否则它会被当成格子读入。",
    terminator: "输入以 0 0 0 结束，这一行不是一组数据。",
    case_loop: "输入有多组数据，要用循环处理，直到读到 0 0 0。",
  },
});

export function explainEdit(edit: Edit, locale: Locale): string {
  if (edit.kind === "risk") return edit.risk ? describeRisk(edit.risk, locale).remedy : "";
  const reason = reasons[locale][edit.kind];
  return typeof reason === "string" ? reason : reason(edit);
}
