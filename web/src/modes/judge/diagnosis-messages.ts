// Sentences about a program's output. The solver finds its format errors and its symptom.

import type { Comparison, FormatFinding } from "#engine";
import { type Language, translated } from "../../lib/language.ts";
import { number, plural } from "../../lib/numbers.ts";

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
    mayBeShifted: "Mend the number of answers first: the differences below may only be answers on the wrong lines.",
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
      "Extra answers usually mean reading out of step: %c and getchar() trip on a trailing space or CR LF. Read rows with %s or cin, and print nothing for 0 0 0.",
    missing_answers:
      "The program probably stopped early: a crash, a break or return in the case loop, or %c and getchar() reading out of step. A pruned case must still print NO.",
    false_no:
      "Only false NOs: the search prunes too much, or does not release a cell when it backtracks. Check each bound for an off-by-one, and that counters are reset.",
    false_yes:
      "Only false YESes: check the board’s bounds, that flags and arrays are reset for each case, that S is marked as visited, and that the dog arrives at exactly T, not at most T.",
    both_ways:
      "Wrong both ways: check how the board is read (N is rows, M is columns, and %c also reads line ends), and what is left over from the case before.",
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
    false_no:
      "错的都是把 YES 判成了 NO：可能剪枝剪过头了，或者回溯时没有取消标记。检查剪枝的边界有没有多算或少算 1，计数器是否每组清零。",
    false_yes:
      "错的都是把 NO 判成了 YES：检查是否越界、多测是否清空、起点是否标记为已访问，以及判的是“恰好第 T 秒到达”还是“T 秒内到达”。",
    both_ways: "YES 和 NO 都有判错：先检查读入（N 是行数，M 是列数，%c 会读到换行符），再检查多测是否清空。",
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
