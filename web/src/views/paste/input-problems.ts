// A sentence for each fault of the parser. tempter/problem.hpp says what `found` and `expected` mean for each.
import type { Problem } from "#engine";
import { type Language, translated } from "../../lib/language.ts";
import { number, plural } from "../../lib/numbers.ts";

type Sentences = Record<Exclude<Problem["fault"], "">, (problem: Problem) => string>;

/** The character and its code, since the one at fault is often invisible. */
const character = (code: number): string =>
  `“${String.fromCodePoint(code)}” (U+${code.toString(16).toUpperCase().padStart(4, "0")})`;

const rowLength = ({ found, expected }: Problem): string =>
  `this row has ${plural(found, "cell")}, and the header says ${expected}.`;
const rowLengthInChinese = ({ found, expected }: Problem): string => `这一行有 ${found} 格，但 M = ${expected}。`;

const sentences = translated<Sentences & { at: (line: number, sentence: string) => string }>({
  en: {
    at: (line, sentence) => `Line ${number(line)}: ${sentence}`,
    no_header: () => "these rows have no “N M T” above them.",
    short_header: ({ found }) =>
      `${found === 2 ? "T is missing: " : ""}the header has only ${plural(found, "number")}; it needs N, M and T.`,
    long_header: ({ found }) => `the header has ${found} numbers; it needs only N, M and T.`,
    bad_number: () => "N, M and T must be whole numbers.",
    bad_size: ({ expected }) => `the rows and columns must be from 1 to ${expected}.`,
    bad_time: ({ expected }) => `T must be from 0 to ${number(expected)}.`,
    short_row: rowLength,
    long_row: rowLength,
    missing_rows: ({ found, expected }) => `this case has ${plural(found, "row")}, and its header says ${expected}.`,
    extra_row: ({ expected }) => `the header says ${plural(expected, "row")}, and this is one more.`,
    unknown_cell: ({ found }) => `${character(found)} is not a cell; use . X S or D.`,
    no_start: () => "this case has no start, S.",
    second_start: ({ found }) => `a second S; the first is on line ${found}.`,
    no_door: () => "this case has no door, D.",
    second_door: ({ found }) => `a second D; the first is on line ${found}.`,
    empty_header: () => "a header with a zero size and no rows was skipped.",
    doubled_header: () => "this header repeats the one before it, and was skipped.",
    after_end: ({ found, expected }) =>
      `the input ends at the “0 0 0” on line ${expected}, so a judge would not read the ${plural(found, "case")} after it.`,
    no_case: () => "no case was found. A case is a line “N M T”, then N rows of M cells.",
    input_too_long: ({ expected }) => `the input is longer than ${expected} MB, so reading stopped.`,
  },
  zh: {
    at: (line, sentence) => `第 ${number(line)} 行：${sentence}`,
    no_header: () => "迷宫前面缺少“N M T”一行。",
    short_header: ({ found }) => `${found === 2 ? "缺少 T：" : ""}应有 N、M、T 三个数，这里只有 ${found} 个。`,
    long_header: ({ found }) => `应有 N、M、T 三个数，这里却有 ${found} 个。`,
    bad_number: () => "N、M、T 必须是整数。",
    bad_size: ({ expected }) => `行数和列数必须在 1 到 ${expected} 之间。`,
    bad_time: ({ expected }) => `T 必须在 0 到 ${number(expected)} 之间。`,
    short_row: rowLengthInChinese,
    long_row: rowLengthInChinese,
    missing_rows: ({ found, expected }) => `这组数据只有 ${found} 行，但 N = ${expected}。`,
    extra_row: ({ expected }) => `N = ${expected}，这一行是多出来的。`,
    unknown_cell: ({ found }) => `无法识别字符 ${character(found)}，迷宫只能由 . X S D 组成。`,
    no_start: () => "这组数据没有起点 S。",
    second_start: ({ found }) => `出现了第二个 S，第一个在第 ${found} 行。`,
    no_door: () => "这组数据没有门 D。",
    second_door: ({ found }) => `出现了第二个 D，第一个在第 ${found} 行。`,
    empty_header: () => "行数或列数为 0，后面也没有迷宫，已跳过。",
    doubled_header: () => "这一行“N M T”与上一行重复，已跳过。",
    after_end: ({ found, expected }) =>
      `输入在第 ${expected} 行的“0 0 0”处结束，后面的 ${number(found)} 组数据不会被读入。`,
    no_case: () => "没有找到数据。每组数据的第一行是“N M T”，接下来是 N 行 M 列的迷宫。",
    input_too_long: ({ expected }) => `输入超过 ${expected} MB，已停止读取。`,
  },
});

export function describeProblem(problem: Problem, language: Language): string {
  const text = sentences[language];
  return problem.fault ? text.at(problem.line, text[problem.fault](problem)) : "";
}
