// Names that Microsoft's or GNU's libraries have, and ours lacks. A program gets only those that it uses.
import type { Diagnostic } from "./diagnostics.ts";
import { codeOf, type Language } from "./source.ts";

const GETS = String.raw`
static __inline char *__judge_gets_s(char *line, size_t size) {
  size_t length = 0;
  int letter;
  while ((letter = getchar()) != EOF && letter != '\n')
    if (length + 1 < size) line[length++] = (char)letter;
  if (letter == EOF && length == 0) return 0;
  line[length] = 0;
  return line;
}
static __inline char *__judge_gets(char *line) { return __judge_gets_s(line, (size_t)-1); }
#ifdef __cplusplus
template <size_t size> char *__judge_gets_s(char (&line)[size]) { return __judge_gets_s(line, size); }
namespace std { using ::__judge_gets; }
#endif`;

/** As scanf, but a size follows the address of each %s, %c and %[. */
const SCANF_S = `
static __inline int __judge_scan(FILE *file, const char *text, const char *format, ...) {
  void *to[8] = {0};
  int count = 0;
  const char *at = format;
  va_list arguments;
  va_start(arguments, format);
  while ((at = strchr(at, '%')) != 0 && at[1] != 0 && count < 8) {
    if (at[1] == '%' || at[1] == '*') { at += 2; continue; }
    at += 1 + strspn(at + 1, "0123456789hl");
    to[count] = va_arg(arguments, void *);
    (void)*(volatile char *)to[count++];
    if (*at == 's' || *at == 'c' || *at == '[') (void)va_arg(arguments, unsigned);
  }
  va_end(arguments);
  if (text) return sscanf(text, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
  (void)*(volatile char *)file;
  return fscanf(file, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}`;

const STRINGS_S = `
static __inline int __judge_strcpy_s(char *to, size_t size, const char *from) { return !strcpy(to, from); }
static __inline int __judge_strcat_s(char *to, size_t size, const char *from) { return !strcat(to, from); }
#ifdef __cplusplus
inline int __judge_strcpy_s(char *to, const char *from) { return !strcpy(to, from); }
inline int __judge_strcat_s(char *to, const char *from) { return !strcat(to, from); }
#endif`;

const GNU_ALGORITHMS = `
#ifdef __cplusplus
namespace std {
template <class T> T __judge_gcd(T a, T b) { return b == 0 ? a : __judge_gcd<T>(b, a % b); }
inline int __judge_lg(unsigned long long number) { return 63 - __builtin_clzll(number); }
}
#endif`;

interface Extension {
  /** What follows the name in its `#define`. */
  readonly macro: string;
  readonly needs?: string;
  /** The languages in which GCC has it too. */
  readonly inGcc?: readonly Language[];
}

const EXTENSIONS: Readonly<Record<string, Extension>> = {
  __int64: { macro: " long long" },
  _int64: { macro: " long long" },
  __int32: { macro: " int" },
  __int16: { macro: " short" },
  __int8: { macro: " char" },
  _tmain: { macro: " main" },
  _TCHAR: { macro: " char" },
  __min: { macro: "(a, b) ((a) < (b) ? (a) : (b))" },
  __max: { macro: "(a, b) ((a) > (b) ? (a) : (b))" },
  getch: { macro: "() getchar()" },
  _getch: { macro: "() getchar()" },
  _getchar_nolock: { macro: " getchar" },
  Sleep: { macro: "(milliseconds) ((void)0)" },
  gets: { macro: " __judge_gets", needs: GETS, inGcc: ["c"] },
  gets_s: { macro: " __judge_gets_s", needs: GETS },
  scanf_s: { macro: "(...) __judge_scan(stdin, 0, __VA_ARGS__)", needs: SCANF_S },
  fscanf_s: { macro: "(file, ...) __judge_scan(file, 0, __VA_ARGS__)", needs: SCANF_S },
  sscanf_s: { macro: "(text, ...) __judge_scan(0, text, __VA_ARGS__)", needs: SCANF_S },
  printf_s: { macro: " printf" },
  fprintf_s: { macro: " fprintf" },
  strcpy_s: { macro: " __judge_strcpy_s", needs: STRINGS_S },
  strcat_s: { macro: " __judge_strcat_s", needs: STRINGS_S },
  memcpy_s: { macro: "(to, room, from, size) (memcpy(to, from, size), 0)" },
  fopen_s: { macro: "(file, name, mode) (!(*(file) = fopen(name, mode)))" },
  freopen_s: { macro: "(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))" },
  __gcd: { macro: " __judge_gcd", needs: GNU_ALGORITHMS, inGcc: ["c++"] },
  __lg: { macro: " __judge_lg", needs: GNU_ALGORITHMS, inGcc: ["c++"] },
};

/** Whether the code has a macro, a type or a function of its own with this name. */
const defines = (code: string, name: string): boolean =>
  new RegExp(
    String.raw`#\s*define\s+${name}\b|\btypedef\b[^;]*\b${name}\s*;|\b(?:void|char|int|bool)[\s*]+(?!_tmain)${name}\s*\(`,
  ).test(code);

/** A header with what the source needs. Clang warns at each use of a name that GCC lacks, and so tells us its line. */
export function extensionsFor(source: string, language: Language): string {
  const code = codeOf(source);
  const words = new Set(code.split(/\W+/));
  const used = Object.entries(EXTENSIONS).filter(([name]) => words.has(name) && !defines(code, name));
  return [
    "#pragma clang system_header",
    ...new Set(used.flatMap(([, { needs }]) => needs ?? [])),
    ...used.map(([name, { macro }]) => `#define ${name}${macro}`),
    ...used.flatMap(([name, { inGcc }]) => (inGcc?.includes(language) ? [] : `#pragma clang deprecated(${name})`)),
    "",
  ].join("\n");
}

/** The name, if this is one of those warnings. */
export const extensionIn = ({ message }: Diagnostic): string | undefined =>
  /^macro '(\w+)' has been marked as deprecated/.exec(message)?.[1];
