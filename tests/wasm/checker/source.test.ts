import { describe, expect, test } from "vitest";
import { RENAMED, withoutClashes } from "../../../wasm/checker/compile/clashes.ts";
import { diagnosticsIn } from "../../../wasm/checker/compile/diagnostics.ts";
import { withoutHtmlEntities } from "../../../wasm/checker/compile/entities.ts";
import { neededHeaders, withoutIncludes } from "../../../wasm/checker/compile/headers.ts";
import { expandsTooFar } from "../../../wasm/checker/compile/macros.ts";
import { isAnotherLanguage, isSurelyCpp, tidySource } from "../../../wasm/checker/compile/source.ts";

const LINES = ["#include <stdio.h>", "int main() {", "int a;", "return 0;", "}"];
const linesOf = (text: string) =>
  tidySource(text)
    .split("\n")
    .slice(0, -1)
    .map((line) => line.trim());

describe("tidying keeps every line in its place", () => {
  test.each(["N ", "N.", "0N: ", "  N\u00a0\u00a0", "N"])("line numbers such as %j go", (prefix) => {
    expect(linesOf(LINES.map((line, index) => prefix.replace("N", `${index + 1}`) + line).join("\r\n"))).toEqual(LINES);
  });

  test("a column of numbers, fences and invisible characters go", () => {
    const pasted = ["\ufeff```c++", ...LINES, "```", "1", "2", "3", "4", "5"]
      .join("\n")
      .replace("t a", "t\u3000\u200ba");
    expect(linesOf(pasted)).toEqual(["", ...LINES, "", "", "", "", "", ""]);
  });

  test("the rows of a table stay", () => {
    const table = ["int d[4][2] = {", "0, 1,", "1, 0,", "0, -1,", "-1, 0", "};"];
    expect(linesOf(table.join("\n"))).toEqual(table);
  });

  test.each([
    ["void main() {} // void main()", "int  main() {} // void main()"],
    ["main() {}", "int main() {}"],
    ['int\nmain() { printf("%I64d"); }', 'int\nmain() { printf("%lld"); }'],
  ])("%j becomes %j", (source, tidy) => expect(tidySource(source)).toBe(`${tidy}\n`));
});

test("the language is told from the code, and not from its comments", () => {
  expect(["#include <cstdio>", "#include <stdio.h> // std::cin"].map(isSurelyCpp)).toEqual([true, false]);
  expect(["import sys", "/*\nimport it\n*/ main() {}"].map(isAnotherLanguage)).toEqual([true, false]);
});

test("only the headers that the code uses are compiled", () => {
  const source = "#include <map>\n#include<queue>\n#include <time.h>\nchar map[9][9]; queue<int> q; // cin";
  expect(neededHeaders(source)).toEqual(["queue"]);
  expect(withoutIncludes(source).split("\n").slice(0, 3)).toEqual(["", "", "#include <time.h>"]);
});

test.each([
  ["#include &lt;stdio.h&gt;\nscanf(&quot;%d&quot;, &amp;n);", '#include <stdio.h>\nscanf("%d", &n);'],
  ["if (a &amp;lt; b &amp;amp;&amp;amp; c == &#39;X&#x27;)", "if (a < b && c == 'X')"],
  ['puts("&lt;"); // &amp;', undefined],
  ["int lt, *p = &lt;", undefined],
])("the HTML entities in %j give %j", (text, clean) => expect(withoutHtmlEntities(text)).toBe(clean));

describe("the estimate of macros", () => {
  const tenfold = (depth: number) =>
    Array.from({ length: depth }, (_, level) => `#define M${level + 1} ${`M${level} `.repeat(10)}\n`).join("");
  const nested = (depth: number) => `#define T(x) ${"x ".repeat(10)}\n${"T(".repeat(depth)};${")".repeat(depth)}`;

  test.each([`${tenfold(9)}M9`, `${tenfold(9)}#if M9\n#endif`, nested(9)])("refuses %j", (source) => {
    expect(expandsTooFar(source)).toBe(true);
  });

  test.each([`${tenfold(4)}M4`, tenfold(9), nested(4), "#define A A B\n#define B A\nA B"])("passes %j", (source) => {
    expect(expandsTooFar(source)).toBe(false);
  });
});

describe("a clash with a header", () => {
  const corrected = (source: string, ...errors: string[]) =>
    withoutClashes(source, diagnosticsIn(errors.flatMap((it) => [it, "/usr/h:1:1: note: here"]).join("\n"), "p"));

  test("means the program's own name, wherever Clang's bytes put it", () => {
    const ambiguous = (column: number) => `p:1:${column}: error: reference to 'end' is ambiguous`;
    expect(corrected("/*门*/end=end;", ambiguous(8), ambiguous(12))).toBe("/*门*/ ::end= ::end;");
  });

  test("renames a global of the C library's, in the code only", () => {
    const source = '#include <time.h>\nint time, times; char *s = "time";';
    expect(corrected(source, "p:2:5: error: redefinition of 'time' as different kind of symbol")).toBe(
      source.replace("int time", `int time${RENAMED}`),
    );
  });

  test("is not seen in the program's own redefinition", () => {
    const errors = "p:1:12: error: redefinition of 'a'\np:1:5: note: previous definition is here";
    expect(withoutClashes("int a; int a;", diagnosticsIn(errors, "p"))).toBeUndefined();
  });
});
