// Headers that make Clang and libc++ accept what the judge's Windows compilers do.
import { codeOf } from "./source.ts";

/** Goes before every program, since the judge's headers include one another, and its C needs no declarations. */
const PRELUDE = String.raw`
#pragma clang system_header
/* POSIX names that students give to variables. */
#define y0 __posix_y0
#define y1 __posix_y1
#define yn __posix_yn
#define j0 __posix_j0
#define j1 __posix_j1
#define jn __posix_jn
#define index __posix_index
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#undef y0
#undef y1
#undef yn
#undef j0
#undef j1
#undef jn
#undef index

#define __int64 long long
#define _int64 long long
#define __int32 int
#define printf_s printf
#define _getch getchar
#define getch getchar
#define gets __judge_gets

static __inline char *gets_s(char *line, size_t size) {
  size_t length = 0;
  int letter;
  while ((letter = getchar()) != EOF && letter != '\n')
    if (length + 1 < size) line[length++] = (char)letter;
  if (letter == EOF && length == 0) return 0;
  line[length] = 0;
  return line;
}
static __inline char *gets(char *line) { return gets_s(line, (size_t)-1); }

/* As scanf, but a size follows the address of each %s, %c and %[. */
static __inline int scanf_s(const char *format, ...) {
  void *to[12] = {0};
  int count = 0;
  const char *at = format;
  va_list arguments;
  va_start(arguments, format);
  while ((at = strchr(at, '%')) != 0 && at[1] != 0 && count < 12) {
    if (at[1] == '%' || at[1] == '*') { at += 2; continue; }
    at += 1 + strspn(at + 1, "0123456789hl");
    to[count++] = va_arg(arguments, void *);
    if (*at == 's' || *at == 'c' || *at == '[') (void)va_arg(arguments, unsigned);
  }
  va_end(arguments);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]);
}

#ifdef __cplusplus
template <size_t size> char *gets_s(char (&line)[size]) { return gets_s(line, size); }
namespace std { using ::gets; }
#endif
`;

/**
 * Each header, and the words that show it to be needed. All of bits/stdc++.h would take several times as long to
 * compile as these do, and would bring names such as `map` that clash with a program's own.
 */
const NEEDED_FOR: Readonly<Record<string, RegExp>> = {
  iostream: /\b(?:cin|cout|cerr|clog|endl|[io]stream|ios|ios_base)\b/,
  algorithm:
    /\b(?:min|max|minmax|m\w+_element|sort|stable_sort|reverse|fill|fill_n|find|find_if|count|count_if|copy|copy_n|copy_if|unique|\w+_bound|binary_search|\w+_permutation|\w+_of|for_each|transform|replace|remove|remove_if|rotate|\w*shuffle|equal|clamp|nth_element|\w+_heap|__gcd)\s*(?:<[^;()]*>\s*)?\(/,
  utility: /\b(?:pair\s*<|(?:make_pair|swap|exchange)\s*\()/,
  string: /\b(?:string|to_string|getline|stoi)\b(?!\.h)/,
  string_view: /\bstring_view\b/,
  vector: /\bvector\s*[<(]/,
  array: /\barray\s*</,
  map: /\b(?:multi)?map\s*</,
  set: /\b(?:multi)?set\s*</,
  unordered_map: /\bunordered_(?:multi)?map\s*</,
  unordered_set: /\bunordered_(?:multi)?set\s*</,
  queue: /\b(?:priority_)?queue\s*</,
  deque: /\bdeque\s*</,
  stack: /\bstack\s*</,
  list: /\blist\s*</,
  bitset: /\bbitset\s*</,
  tuple: /\b(?:tuple\s*<|(?:make_tuple|tie)\s*\()/,
  optional: /\boptional\s*</,
  functional: /\b(?:function|greater|less|hash)\s*<|\b(?:bind|ref)\s*\(/,
  numeric: /\b(?:accumulate|iota|gcd|partial_sum)\s*\(/,
  memory: /\b(?:(?:unique|shared)_ptr|make_(?:unique|shared))\b/,
  limits: /\bnumeric_limits\b/,
  sstream: /\b[io]?stringstream\b/,
  fstream: /\b[io]?fstream\b/,
  iomanip: /\bset(?:w|precision|fill)\b/,
  complex: /\bcomplex\s*</,
  chrono: /\bchrono\b/,
  random: /\b(?:mt19937\w*|random_device|\w+_distribution)\b/,
  cassert: /\bassert\s*\(/,
  cstdint: /\bu?int\d+_t\b/,
  ctime: /\b(?:clock|time)\s*\(|\b(?:clock|time)_t\b/,
};

const C_HEADERS_IN_STD = ["cctype", "climits", "cmath", "cstdio", "cstdlib", "cstring"];

const includes = (names: string[]): string => names.map((name) => `#include <${name}>\n`).join("");

export function neededHeaders(source: string): string[] {
  const code = codeOf(source).replace(/#\s*include.*/g, "");
  return Object.keys(NEEDED_FOR).filter((header) => NEEDED_FOR[header]?.test(code));
}

/**
 * Blanks the source's own includes of those headers, since the prelude brings the ones that it needs. Students keep a
 * dozen at the top of every program, and each unused one costs up to a second.
 */
export const withoutIncludes = (source: string): string =>
  source.replace(/^[ \t]*#[ \t]*include[ \t]*[<"](\w+)[>"]/gm, (line, name) =>
    ALL_HEADERS.includes(name) ? "" : line,
  );

/** For a second try, when the words above were not enough. */
export const ALL_HEADERS = Object.keys(NEEDED_FOR);

/** The files of a folder that comes first on the include path. */
export function judgeHeaders(standardHeaders: string[]): Record<string, string | Record<string, string>> {
  const cpp = `#ifdef __cplusplus\n${includes([...C_HEADERS_IN_STD, ...standardHeaders])}#endif\n`;
  return {
    "prelude.h": PRELUDE + cpp,
    bits: { "stdc++.h": "" },
    "conio.h": "",
    "io.h": "",
    "process.h": "",
    "stdafx.h": "",
    "tchar.h": "",
    "windows.h": "#define Sleep(milliseconds) ((void)0)\n",
    "iostream.h": "#include <iostream>\nusing namespace std;\n",
    // libc++ calls this on a container's bad index. Like an array's, it is noted, and the program goes on.
    __assertion_handler:
      '#pragma once\nextern "C" void __tempter_bad_element();\n#define _LIBCPP_ASSERTION_HANDLER(message) __tempter_bad_element()\n',
  };
}
