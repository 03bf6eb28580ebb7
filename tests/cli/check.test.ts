import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { programs } from "../bench/programs.js";
import { commands, jsonLines, run, scratchFolder } from "./run.ts";

const folder = scratchFolder();
for (const { name, bytes } of programs()) writeFileSync(join(folder, name), bytes);
writeFileSync(join(folder, "a.out"), "\x7fELF\0");
writeFileSync(join(folder, "long.c"), " ".repeat(70_000));

const check = (args: string[], input = "") => run(commands.wasm, ["check", ...args], input, folder);

test("a right program saved in GBK with CR LF is accepted, with status 0", () => {
  const { status, stdout } = check(["--json", "gbk.c"]);
  const accepted = { verdict: "accepted", findings: [], file: "gbk.c", tried: { everyBoardUpTo: 9, slowCases: 40 } };
  expect([status, jsonLines(stdout)]).toMatchObject([0, [accepted]]);
});

test("a wrong program on standard input gets its input, its line and its walk, with status 1", () => {
  const { status, stdout } = check(["-"], String(programs().find(({ name }) => name === "masks-at-most.c")?.bytes));
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Wrong Answer\n.*2 2 \d.*Line 8: It accepts a walk.*left >= 0.*Its walk, by move/s);
});

test("several files get a row each, and one that cannot be checked gives status 2", () => {
  const { status, stdout } = check(["blog-full-width.c", "absent.c", "padded-at-most.c"]);
  expect([
    status,
    ...stdout
      .trimEnd()
      .split("\n")
      .map((row) => row.split(/ {2,}/)),
  ]).toEqual([
    2,
    ["blog-full-width.c", "Compilation Error", "syntax, line 30"],
    ["absent.c", "Not checked", "there is no such file"],
    ["padded-at-most.c", "Wrong Answer", "wrong_time, line 9"],
  ]);
});

test.each([
  ["absent.c", "no such file"],
  [".", "it is a folder"],
  ["a.out", "not source code"],
  ["long.c", "longer than 64 KB"],
])("refuses %s", (file, cause) => {
  const { status, stdout, stderr } = check(["--json", file]);
  const message = expect.stringContaining(cause);
  expect([status, stderr, jsonLines(stdout)]).toEqual([2, message, [{ file, error: { message } }]]);
});

test("asks for a file", () => {
  expect(check([])).toMatchObject({ status: 2, stderr: expect.stringContaining("name a C or C++ file") });
});
