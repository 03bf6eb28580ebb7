// Real compilations, in one file so that the compiler loads once. `npm run bench -- submissions` has many more.
import { beforeAll, describe, expect, test } from "vitest";
import { check } from "../../../wasm/checker/check.ts";
import type { Executable } from "../../../wasm/checker/compile/compile.ts";
import { FUEL, runInSandbox } from "../../../wasm/checker/run/sandbox.ts";
import { generatedTests, inputOf } from "../../../wasm/checker/testing/cases.ts";
import { MAX_OUTPUT } from "../../../wasm/checker/testing/trial.ts";
import { loadModule } from "../../../wasm/library/module.ts";
import { programOf } from "../../../web/src/modes/watch/program.ts";
import { RULE_NAMES, RULES } from "../../../web/src/modes/watch/rules/table.ts";
import { clang, executableOf, sourceOf } from "./compiler.ts";

test.each([
  ["blog-full-width.c", "compile_error", { code: "syntax", line: 30, character: "；" }],
  ["blog-start-unmarked.c", "wrong_answer", { code: "revisits", kind: "accepted_walk", step: 2 }],
  ["masks-through-door.c", "wrong_answer", { code: "through_door", line: 8 }],
  ["masks-wraps.c", "wrong_answer", { code: "off_board", step: 1 }],
  ["backwards-at-most.c", "wrong_answer", { code: "wrong_time", line: 13 }],
  ["padded-starts-at-one.c", "wrong_answer", { code: "wrong_time", line: 9 }],
  ["structs-spare-zero.cpp", "wrong_answer", { code: "gives_up", how: "refused", confirmed: true, line: 24 }],
  ["ahead-first-move-only.c", "wrong_answer", { code: "gives_up", line: 19 }],
  ["masks-result-dropped.c", "wrong_answer", { kind: "lost_path", how: "not_returned", line: 15 }],
  ["ahead-result-dropped.c", "wrong_answer", { kind: "lost_path", how: "not_returned", line: 19 }],
  ["blog-flag-overwritten.c", "wrong_answer", { kind: "lost_path", how: "overwritten", line: 11 }],
  ["padded-no-release.c", "wrong_answer", { code: "not_released", markedOn: 14 }],
  ["globals-ways-kept.c", "wrong_answer", { code: "leftover" }],
  ["flood-small-arrays.c", "wrong_answer", { code: "bad_index", index: 5 }],
  ["ahead-no-return.c", "wrong_answer", { code: "missing_return", function: "go", line: 23 }],
  ["masks-line-ends.c", "wrong_answer", { code: "reading", how: "line_ends_as_cells", line: 27 }],
  ["blog-debugging.c", "wrong_answer", { code: "format", how: "not_an_answer", line: 40 }],
  ["backwards-one-case.c", "wrong_answer", { code: "one_case", answered: 1 }],
  ["blog-dead-parity.c", "time_limit", { code: "no_parity", textbookCalls: 1 }],
  ["stack-stuck.c", "time_limit", { code: "endless", how: "loop", line: 20 }],
  ["breadth-shortest.c", "wrong_answer", { code: "unknown", searchFollowed: false }],
])("%s is %s, for %j", async (name, verdict, finding) => {
  const report = await check(clang, sourceOf(name));
  expect([report.verdict, report.findings[0]]).toMatchObject([verdict, finding]);
});

test.each([
  [[], "time_limit"],
  [["parity"], "accepted"],
  [RULE_NAMES, "accepted"],
])("the program beside the replay, with the rules %j, is %s", async (rules, verdict) => {
  const report = await check(clang, programOf(rules, RULES.parity.puzzle.board, "zh").source);
  expect(report.verdict).toBe(verdict);
});

test("a freopen is accepted with advice, unless the judge would not compile it", async () => {
  const source = sourceOf("ahead.c");
  expect((await check(clang, source)).advice).toContainEqual({ code: "freopen", line: 29 });
  const { map } = await executableOf(source.replace(/.*freopen.*/, "#ifndef ONLINE_JUDGE\n$&\n#endif"));
  expect(map.functions.map(({ reopensOn }) => reopensOn)).toEqual([undefined, undefined]);
});

test("of two tables of moves, the one whose steps do not cancel out is blamed", async () => {
  const { map } = await executableOf(`int dx[] = {1, -1, 0, 0};
    int dy[] = {0, 0, 1, 1};
    int main() { int i = 3; return dx[i] + dy[i]; }`);
  expect(map.functions[0].moveTableOn).toBe(2);
});

test("== in place of = gets the compiler's warning", async () => {
  const { messages } = await check(clang, sourceOf("blog-compares-to-release.c"));
  expect(messages).toMatchObject([{ line: 21, message: expect.stringContaining("comparison result unused") }]);
});

describe("the sandbox", () => {
  const SOURCE = `
    __attribute__((import_module("env"), import_name("alert"))) void outside(void);
    int table[2000][2000];
    int deeper(int n) { return deeper(n + 1) + 1; }
    int main() {
      int zero = 0;
      switch (getchar()) {
        case 'l': for (;;);
        case 'r': return deeper(0);
        case 'm': while (malloc(1 << 20)); break;
        case 'o': for (;;) puts("YES YES YES YES YES YES YES YES");
        case 'f': printf("%d %d %d", !fopen("package.json", "r"), !fopen("made.txt", "w"), !getenv("PATH")); break;
        case 'i': outside(); break;
        case 'd': return 1 / zero;
        case 'n': return *(int *)zero;
        case 't': printf("%d", table[1999][1999]++); memset(table, -1, sizeof table); printf(" %d", table[7][7]);
      }
    }`;
  let executable: Executable;
  beforeAll(async () => {
    executable = await executableOf(SOURCE);
  });
  const printed = async (input: string) => new TextDecoder().decode((await runInSandbox(executable, input)).output);

  test.each([
    ["loop", { ending: "timeout", line: 8 }],
    ["recursion", { ending: "crash", cause: "too_deep" }],
    ["memory hog", { ending: "crash", cause: "out_of_memory" }],
    ["output", { ending: "flood", output: { length: MAX_OUTPUT } }],
    ["import", { ending: "crash", cause: "abort" }],
    ["division", { ending: "crash", cause: "divide_by_zero", line: 14 }],
    ["null", { ending: "crash", cause: "null_pointer" }],
  ])("stops a program's %s", async (input, ending) => {
    const run = await runInSandbox(executable, input, { fuel: FUEL / 10 });
    expect({ ...run, output: { length: run.output.length } }).toMatchObject(ending);
  });

  test("has no files and no environment", async () => expect(await printed("files")).toBe("1 1 1"));

  test("gives each run a large array of zeros, clear of the library's data", async () => {
    expect([await printed("table"), await printed("table")]).toEqual(["0 -1", "0 -1"]);
  });

  test.each([
    ['int main() { __asm__("loop\\nbr 0\\nend_loop"); }', "assembly"],
    ["#include <cstdio>\nint main() { throw 1; }", "exceptions"],
    ["import sys", "not_c"],
  ])("refuses %j", (source, reason) => expect(check(clang, source)).rejects.toMatchObject({ reason }));

  test("refuses arrays past its memory", async () => {
    const { messages } = await check(clang, "int a[20000][20000]; int main() { return a[1][1]; }");
    expect(messages[0]?.message).toContain("more memory");
  });
});

test("the time limit lies far from the textbook's search, both with the parity test and without", async () => {
  const slow = generatedTests(await loadModule(), 1, true).filter(({ aim }) => aim === "slow_parity");
  const withTest = await runInSandbox(await executableOf(sourceOf("blog.c")), inputOf(slow));
  expect(withTest.fuel).toBeLessThan(FUEL / 1000);
  // It still has the distance and free-cell tests, and gets only one case of the forty.
  const without = await runInSandbox(await executableOf(sourceOf("blog-dead-parity.c")), inputOf(slow.slice(0, 1)));
  expect(without.ending).toBe("timeout");
});
