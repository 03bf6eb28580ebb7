// Sentences about a program's output. The solver finds its format errors, its symptom and its mistake.

import type { Comparison, FormatFinding } from "#engine";
import { type Language, translated } from "../../lib/language.ts";
import { number, plural } from "../../lib/numbers.ts";

const NOT_SHOWN = {
  en: "The answers alone do not show why. Try generated tests, or paste a C or C++ program into “Your code” to find the line.",
  zh: "只看答案还判断不出原因。可以改用生成的数据再比对；C 或 C++ 程序可以在“你的代码”里定位到出错的行。",
};

export const diagnosisMessages = translated({
  en: {
    right: ({ cases }: Comparison) => `Your output is right on ${plural(cases, "case")}`,
    partly_checked: ({ cases, unchecked }: Comparison) =>
      `Your output is right on ${plural(cases - unchecked, "case")}`,
    nothing_checked: () => "No case could be compared",
    miscounted: ({ answers, cases }: Comparison) =>
      `Your output has ${plural(answers, "answer")} for ${plural(cases, "case")}`,
    wrong_answers: ({ differing, cases }: Comparison) =>
      `Wrong on ${number(differing.length)} of ${plural(cases, "case")}`,
    format_only: () => "The answers are right, but the format is not",
    mayBeShifted: "Fix the number of answers first: the differences below may only be answers on the wrong lines.",
    unchecked: (cases: number) => `Not compared: ${plural(cases, "case")} with ERROR or UNKNOWN.`,
    tryMore: "Still rejected? Generate tests with other seeds, and with trailing spaces, CR LF and slow cases.",

    finding: (line: number, fault: string, others: number) =>
      `Your line ${number(line)}: ${fault}${others > 0 ? ` (and ${plural(others, "more line")} like it)` : ""}.`,
    not_an_answer: (sample: string) => `“${sample}” is not an answer`,
    blank_line: () => "a blank line",
    shared_line: (sample: string) => `“${sample}” is several answers, and each needs its own line`,
    letter_case: (sample: string) => `“${sample}” must be in capitals`,
    stray_text: (sample: string) => `“${sample}” is not exactly YES or NO`,

    extra_answers:
      "Extra answers usually mean that the input was misread: %c and getchar() take a trailing space or CR LF for a cell. Read rows with %s or cin, and print nothing for 0 0 0.",
    missing_answers:
      "The program probably stopped early: a crash, a break or return in the case loop, or %c and getchar() misreading the input. A case that you reject before the search must still print NO.",
    false_no: `Only false NOs: each wrong answer should be YES. ${NOT_SHOWN.en}`,
    false_yes: `Only false YESes: each wrong answer should be NO. ${NOT_SHOWN.en}`,
    both_ways: `Some wrong answers should be YES, and some NO. ${NOT_SHOWN.en}`,

    explained: (mistake: string) => `These are exactly the answers of a program that ${mistake}`,
    at_most:
      "accepts arriving before T, or marks no cell as visited. The dog must arrive at exactly T, and may not enter a cell twice.",
    shortest_path: "tries only the shortest path. A longer one may take exactly T moves.",
    start_unmarked: "steps back onto S. Mark S as visited before the search.",
    through_door: "walks through D and comes back to it. A walk must end when it reaches D, in time or not.",
    not_released: "never unmarks a cell. Unmark each cell when the search backtracks from it.",
    free_cells: "counts one free cell too few. A path of T moves needs T + 1 cells, S and D among them.",
    leftover_flag: "keeps a YES from an earlier case. Reset the flag for each case.",
    leftover_walls: "keeps its count of walls from earlier cases. Reset the count for each case.",
    consoleLines: (lines: number) =>
      `Skipped as the console’s own: ${plural(lines, "line")}. Your program must not print them.`,
    exitStatus: (status: number) =>
      `Your program ended with status ${status}, not 0, which a judge may call a Runtime Error.`,
  },
  zh: {
    right: ({ cases }) => `${number(cases)} 组数据全部正确`,
    partly_checked: ({ cases, unchecked }) => `${number(cases - unchecked)} 组数据全部正确`,
    nothing_checked: () => "没有可以比对的数据",
    miscounted: ({ answers, cases }) => `共 ${number(cases)} 组数据，你却输出了 ${number(answers)} 个答案`,
    wrong_answers: ({ differing, cases }) => `${number(cases)} 组数据中错了 ${number(differing.length)} 组`,
    format_only: () => "答案都对，但输出格式不对",
    mayBeShifted: "先解决答案个数的问题：下面的差异可能只是错位造成的。",
    unchecked: (cases) => `有 ${number(cases)} 组是 ERROR 或 UNKNOWN，未参与比对。`,
    tryMore: "还是过不了？换几个种子多拍几组，再试试行末空格、CR LF 和卡时间的数据。",

    finding: (line, fault, others) =>
      `你的输出第 ${number(line)} 行：${fault}${others > 0 ? `（另有 ${number(others)} 行也是如此）` : ""}。`,
    not_an_answer: (sample) => `“${sample}”不是答案，可能是调试输出没删`,
    blank_line: () => "多了一个空行",
    shared_line: (sample) => `“${sample}”把几个答案挤在了一行，漏了换行`,
    letter_case: (sample) => `“${sample}”应全部大写`,
    stray_text: (sample) => `“${sample}”里有多余或全角的字符`,

    extra_answers:
      "多半是读入错位了：用 %c 或 getchar() 读图，遇到行末空格或 CR LF 就会出错，建议改用 %s 或 cin。另外，读到 0 0 0 时不要输出。",
    missing_answers:
      "程序可能提前结束了：检查是否 RE，多组数据的循环里是否误用了 break 或 return，%c、getchar() 是否读入错位。被剪枝的数据也要输出 NO。",
    false_no: `错的都是把 YES 判成了 NO。${NOT_SHOWN.zh}`,
    false_yes: `错的都是把 NO 判成了 YES。${NOT_SHOWN.zh}`,
    both_ways: `YES 和 NO 都有判错。${NOT_SHOWN.zh}`,

    explained: (mistake) => `你的答案与这种错误的结果完全一致：${mistake}`,
    at_most: "把“T 秒内到达”当成了成功，或者没有标记走过的格子。必须恰好第 T 秒到达，且不能走回头路。",
    shortest_path: "只求了最短路。绕远的路也可能恰好是 T 步。",
    start_unmarked: "又走回了起点 S。搜索前要先把 S 标记为已访问。",
    through_door: "穿过门 D 之后又绕了回来。走到 D 就必须结束，无论时间对不对。",
    not_released: "回溯时没有取消标记。退出一个格子时要把它恢复。",
    free_cells: "可走的格子少算了一个。走 T 步需要 T + 1 个格子，包括 S 和 D。",
    leftover_flag: "沿用了前面数据的 YES。每组数据都要重置标志。",
    leftover_walls: "墙的个数累加到了下一组。每组数据都要把计数清零。",
    consoleLines: (lines) => `已跳过控制台自带的 ${number(lines)} 行。程序本身不能输出这些内容。`,
    exitStatus: (status) => `程序的返回值是 ${status} 而不是 0，评测机可能判为 Runtime Error。`,
  },
});

/** Shows the characters that cannot be seen. */
function spelledOut(sample: string): string {
  const code = (character: string): string => character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return sample
    .replace(/^ +| +$/g, (spaces) => "␣".repeat(spaces.length))
    .replace(/(?! )[\p{C}\p{Z}]/gu, (character) => `‹U+${code(character)}›`);
}

export function describeFinding({ error, line, lines, sample }: FormatFinding, language: Language): string {
  const text = diagnosisMessages[language];
  return text.finding(line, text[error](spelledOut(sample)), lines - 1);
}
