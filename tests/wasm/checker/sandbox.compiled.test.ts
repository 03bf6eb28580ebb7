import { beforeAll, describe, expect, test } from "vitest";
import { check } from "../../../wasm/checker/check.ts";
import type { Executable } from "../../../wasm/checker/compile/compile.ts";
import { FUEL, runInSandbox } from "../../../wasm/checker/run/sandbox.ts";
import { generatedTests, inputOf } from "../../../wasm/checker/testing/cases.ts";
import { MAX_OUTPUT } from "../../../wasm/checker/testing/trial.ts";
import { loadModule } from "../../../wasm/library/module.ts";
import { clang, executableOf, sourceOf } from "./compiler.ts";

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

  test("has no files and no environment", async () => expect(await printed("files")).toBe("1 0 1"));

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
