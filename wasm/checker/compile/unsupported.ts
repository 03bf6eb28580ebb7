// Tells what our compiler lacks from what is the student's mistake. A program that needs the former gets no verdict.
import { UnsupportedProgram } from "../report.ts";
import { type Diagnostic, firstError } from "./diagnostics.ts";

/** Names from the libraries of Windows, POSIX, GCC and C++20. Each would compile on some judge. */
const FROM_ELSEWHERE = new RegExp(
  `^(?:${[
    String.raw`_\w+|(?:str|mem|wcs|v?sn?printf)\w*_s|errno_t|u?[il]toa|str(?:rev|lwr|upr|n?icmp|cmpi)|getche|kbhit|clrscr`,
    "fork|alarm|kill|pipe|popen|wait|getpid|[gs]etrlimit|getrusage|times|mmap|munmap|sigaction",
    "c?rope|slist|(?:gp|cc)_hash_table|null_type|rb_tree_tag|pairing_heap_tag|tree_order_statistics_node_update",
    "ranges|views|ssize|span|popcount|midpoint",
  ].join("|")})$`,
);
const FROM_WINDOWS_H =
  /^(?:D?WORD|BOOL|TRUE|FALSE|BYTE|U?INT|U?LONG(?:LONG)?|TCHAR|HANDLE|COORD|LARGE_INTEGER|(?:Get|Set|Query|Zero|Message)[A-Z]\w+)$/;

export const UNKNOWN_NAME =
  /(?:undeclared identifier|no (?:template|member|type) named|unknown type name|undefined template|unknown builtin) '([\w:]+)/;

/** Throws if `name`, which is neither in our libraries nor in the program, is in some other compiler's. */
export function refuseMissingName(name: string, source: string): void {
  if (/^(?:pthread_\w+|j?thread|mutex|async)$/.test(name)) throw new UnsupportedProgram("threads");
  if (/^(?:(?:set|long)jmp|jmp_buf)$/.test(name)) throw new UnsupportedProgram("longjmp");
  const usesWindows = /include\s*<windows\.h>/i.test(source) && FROM_WINDOWS_H.test(name);
  const usesTrees = source.includes("pb_ds") && /^(?:tree|trie|priority_queue)$/.test(name);
  // A variable that was never declared is the student's mistake, even if it is called `times`.
  const isFunctionOrType = (): boolean =>
    new RegExp(String.raw`\b${name}(?:\s*\(|<\s*\w+\s*[,>]|::| +\w)`).test(source);
  if (usesWindows || usesTrees || name.startsWith("std::") || (FROM_ELSEWHERE.test(name) && isFunctionOrType())) {
    throw new UnsupportedProgram("missing_library", name);
  }
}

/** `ir` is absent if there were errors. */
export function refuseUnsupported(source: string, diagnostics: readonly Diagnostic[], ir: string | undefined): void {
  const error = firstError(diagnostics)?.message ?? "";
  if (/with exceptions disabled/.test(error)) throw new UnsupportedProgram("exceptions");
  if (/^variable-sized object/.test(error)) throw new UnsupportedProgram("missing_library", "int a[n] = {...}");
  // Assembly could loop without burning fuel.
  if (/\basm\b/.test(error) || /^module asm |^ .*\b(?:call|callbr) [^@]* asm /m.test(ir ?? "")) {
    throw new UnsupportedProgram("assembly");
  }
  if (/^declare .*@pthread_create\(/m.test(ir ?? "")) throw new UnsupportedProgram("threads");
  const name = UNKNOWN_NAME.exec(error)?.[1];
  if (name && !name.includes("::")) refuseMissingName(name, source);
}
