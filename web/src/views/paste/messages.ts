import { translated } from "../../lib/language.ts";

export const messages = translated({
  en: {
    tooLong: (megabytes: number) =>
      `That is more than ${megabytes} MB, so it was not read. Split it into smaller parts.`,
    unreadable: (name: string) => `“${name}” could not be read.`,
    notABoard: "There is no maze in the pasted text. A maze is rows of cells, such as S, D, X and dots, or 0 and 1.",
    sourceCode: "That is source code. A C or C++ program can be checked as it is, under “Your code”.",
    checkCode: "Move it to “Your code”",
    badBoard: (problem: string) => `The pasted maze cannot be used. ${problem}`,
    shellError: "That is an error from your shell or compiler: the program did not run. Mend that, and run it again.",
  },
  zh: {
    tooLong: (megabytes) => `内容超过 ${megabytes} MB，没有读取。请拆成几份再试。`,
    unreadable: (name) => `无法读取“${name}”。`,
    notABoard: "粘贴的内容里没有迷宫。迷宫是一行行的格子，例如 S、D、X 和点，或者 0 和 1。",
    sourceCode: "这是源代码。C 或 C++ 程序可以直接在“你的代码”里检查。",
    checkCode: "移到“你的代码”",
    badBoard: (problem) => `粘贴的迷宫有问题。${problem}`,
    shellError: "这是终端或编译器的报错，程序并没有运行。请先解决它，再跑一遍。",
  },
});
