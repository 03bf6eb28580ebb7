// Why a program has no verdict. The page and the terminal each add what the user can do instead.

import { COMPILER_SECONDS, type Refusal, type Refused, SILENT_SECONDS } from "../worker/protocol.ts";
import { catalogue, type Locale } from "./locale.ts";

const sentences = catalogue<Record<Exclude<Refusal, "missing_library">, string> & { missing(name?: string): string }>({
  en: {
    exceptions: "The checker cannot run try or throw.",
    assembly: "The checker cannot run assembly.",
    longjmp: "The checker cannot run setjmp or longjmp.",
    threads: "The checker cannot run threads.",
    too_long: "The program is longer than 64 KB, which is also the judge’s limit.",
    not_c: "This does not look like C or C++, the two languages that Tempter can compile.",
    other_problem:
      "Tempter checks HDU 1010 only. This program never prints YES or NO, so it seems to be for another problem.",
    compiler_time: `The compiler was stopped after ${COMPILER_SECONDS} seconds. Look for macros or templates that expand to a huge amount of code. If this device was busy, try again.`,
    compiler_limit:
      "This program is too much for the compiler’s limits of memory and size. Look for macros, templates or initial values that expand to a huge amount of code.",
    missing: (name = "a library that this program uses") =>
      `The checker’s compiler does not have ${name}. That is not your mistake, and a judge may have it.`,
    checker_time: `The checker was stopped after ${SILENT_SECONDS} seconds without progress.`,
    not_loaded: "The checker could not be loaded.",
    cannot_run: "The compiler could not run here. It needs up to 1 GB of memory.",
    crash: "The checker itself failed on this program. That does not mean that the program is wrong.",
  },
  zh: {
    exceptions: "无法检查用到 try 或 throw 的程序。",
    assembly: "无法检查含有汇编的程序。",
    longjmp: "无法检查用到 setjmp 或 longjmp 的程序。",
    threads: "无法检查多线程程序。",
    too_long: "程序超过了 64 KB，这也是评测机的长度限制。",
    not_c: "这看起来不是 C 或 C++，这里只能编译这两种语言。",
    other_problem: "这里只能检查 HDU 1010。这个程序从不输出 YES 或 NO，看起来是别的题目。",
    compiler_time: `编译超过了 ${COMPILER_SECONDS} 秒，已经停止。请检查是否有宏或模板展开成了大量代码。如果只是设备太忙，可以重试。`,
    compiler_limit: "这个程序超出了编译器的内存或大小限制。请检查是否有宏、模板或初始值展开成了大量代码。",
    missing: (name) => `这里的编译器没有${name ? ` ${name}` : "程序用到的某个库"}。这不是你的错，评测机上可能是有的。`,
    checker_time: `检查连续 ${SILENT_SECONDS} 秒没有进展，已经停止。`,
    not_loaded: "检查程序加载失败。",
    cannot_run: "编译器没能在这里运行，它最多需要 1 GB 内存。",
    crash: "检查程序自己出了故障，这不说明你的程序有错。",
  },
});

export const describeRefusal = ({ refusal, detail }: Refused, locale: Locale): string =>
  refusal === "missing_library" ? sentences[locale].missing(detail) : sentences[locale][refusal];
