import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { beforeAll, describe, expect, test } from "vitest";
import { casesOf } from "../../wasm/shared/link/cases.ts";
import { decodeLink, type Link } from "../../wasm/shared/link/format.ts";
import { judgeInputOf } from "../../web/src/model/puzzle.ts";
import { ALL, sample } from "../scope.ts";
import { commands, run, SAMPLE, scratchFolder } from "./run.ts";

const folder = scratchFolder();
const student = join(folder, "student");
const saved = join(folder, "saved.in");

/** The limit is generous, so that a busy machine times nothing out. */
const stress = (...args: string[]) =>
  run(commands.wasm, ["stress", "--time-limit=60", `--save=${saved}`, ...args], "", folder);
const answersTo = (input: string) => run(commands.native, [], input).stdout;

let sets: { input: string; answers: string }[];

beforeAll(() => {
  execFileSync(process.env.CXX ?? "c++", ["-std=c++17", "-O2", "-o", student, "tests/cli/student.cpp"]);
  sets = Array.from({ length: ALL ? 20 : 3 }, (_, seed) => {
    const input = run(commands.native, ["generate", `--seed=${seed + 1}`]).stdout;
    return { input, answers: answersTo(input) };
  });
});

const onOneCase = [
  "shortest_path",
  "at_most",
  "start_unmarked",
  "through_door",
  "no_release",
  "sides_swapped",
  "free_cells",
  "distance_strict",
  "distance_unsigned",
  "distance_crossed",
];
const onTwoCases = ["old_door", "second_door", "old_floor", "flag_kept", "walls_kept", "visited_kept"];

const toShrink = [...sample(onOneCase, 3), ...sample(onTwoCases, 2)];

describe("the mistake", () => {
  test.each([...onOneCase, ...onTwoCases])("%s is caught by the default set of every seed", (mistake) => {
    for (const { input, answers } of sets) {
      const { status, stdout } = run(student, [mistake], input);
      expect(status).toBe(0);
      expect(stdout).not.toBe(answers);
    }
  });

  test.each(toShrink)("%s is shrunk, saved and linked", (mistake) => {
    const { status, stdout } = stress("--", student, mistake);
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/(tiny board|common mistakes|larger boards): WRONG ANSWER/),
    ]);
    const input = readFileSync(saved, "utf8");
    expect(run(student, [mistake], input).stdout).not.toBe(answersTo(input));

    const link = decodeLink(/http:\/\/127\.0\.0\.1:8010\/#(\S+)/.exec(stdout)?.[1] ?? "") as Link;
    const cases = casesOf(link.options) ?? [];
    expect(judgeInputOf(...cases)).toBe(input);
    expect(cases).toHaveLength(onOneCase.includes(mistake) ? 1 : 2);
    for (const { board } of cases) expect(board.walls.length).toBeLessThanOrEqual(16);
  });
});

test.each([
  ...[
    "shortest_path",
    "at_most",
    "start_unmarked",
    "through_door",
    "no_release",
    "free_cells",
    "flag_kept",
    "walls_kept",
  ].map((it) => [it, it]),
  ...["sides_swapped", "distance_strict", "distance_unsigned", "distance_crossed", "old_door"].map((it) => [
    it,
    "none",
  ]),
])("the output of a program with the mistake %s is put down to %s", (mistake, named) => {
  for (const { input } of sets) {
    writeFileSync(saved, input);
    const { stdout } = run(commands.native, ["compare", "--json", saved, "-"], run(student, [mistake], input).stdout);
    expect(JSON.parse(stdout).mistake).toBe(named);
  }
});

test("a walk through the door is named, and no other cause", () => {
  const { stdout } = stress("--", student, "through_door");
  expect(stdout).toContain("walks through D");
  expect(stdout).not.toMatch(/bounds|reset|visited/);
});

test("the same program with no mistake passes every set", () => {
  for (const { input, answers } of sets) expect(run(student, [], input).stdout).toBe(answers);
});

test("a right program passes every stage", () => {
  const { status, stdout } = stress("--strict", "--rounds=2", "--", commands.native);
  expect([status, stdout.match(/: passed/g)?.length]).toEqual([0, 7]);
});

test("reading with getchar is advice, and a fault only with --strict", () => {
  const { status, stdout } = stress("--rounds=1", "--", student, "getchar");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/trailing spaces: WRONG.*logic passed.*CR LF.*WRONG/s)]);
  expect(stress("--rounds=1", "--strict", "--", student, "getchar").status).toBe(1);
  expect(readFileSync(saved, "utf8")).toMatch(/ \n0 0 0 \n$/);
  const input = run(commands.native, ["generate", "--crlf"]).stdout;
  expect(run(student, ["getchar"], input).stdout).not.toBe(answersTo(input));
});

// The student's program stalls after a number of steps, so these do not depend on the machine's speed.
describe("the slow cases", () => {
  const options = ["--rounds=1", "--time-limit=3"];

  test("time out a search with no parity pruning", () => {
    const { status, stdout } = stress(...options, "--", student, "no_parity", "--stall");
    expect([status, stdout]).toEqual([1, expect.stringContaining("slow cases: wrong parity: TIME-OUT")]);
  });

  test.each([
    [[], 0],
    [["--strict"], 1],
  ])("time out parity pruning alone, which with %j gives status %i", (flags, expected) => {
    const { status, stdout } = stress(...options, ...flags, "--", student, "", "--stall");
    expect([status, stdout]).toEqual([expected, expect.stringMatching(/parity: passed\n.*behind walls.*TIME-OUT/)]);
  });
});

test("a crash is reported with what the program said, made safe to print", () => {
  const { status, stdout } = stress("--", "sh", "-c", "printf 'oops\\033[2J' >&2; kill -SEGV $$");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/CRASH \(SIGSEGV\).*oops\?\[2J/s)]);
});

test("endless output is cut off", () => {
  expect(stress("--", "yes", "YES").stdout).toContain("TOO MUCH OUTPUT");
});

test("a time-out ends what the program started, too", async () => {
  const { stdout } = stress("--time-limit=0.3", "--", "sh", "-c", "sleep 60 & echo $! >>children; wait");
  expect(stdout).toContain("TIME-OUT");
  const children = readFileSync(join(folder, "children"), "utf8").trim().split("\n");
  // A process that has ended may stay in the list for a while, in the state Z.
  const states = () => run("ps", ["-o", "state=", "-p", children.join()]).stdout;
  await expect.poll(states, { timeout: 20_000 }).toMatch(/^[Z\s]*$/);
});

test("arguments reach the program with no shell between", () => {
  const { stdout } = stress("--base-url=https://example.org/maze/", "--", "echo", "$HOME; *", "--seed");
  expect(stdout).toMatch(/ {2}\$HOME; \* --seed\n.*https:\/\/example\.org\/maze\/#1-/s);
});

test("an earlier input is not overwritten", () => {
  writeFileSync(join(folder, "failing-1.in"), "mine");
  expect(run(commands.wasm, ["stress", "--", "true"], "", folder).stdout).toContain("saved as failing-2.in");
  expect(readFileSync(join(folder, "failing-1.in"), "utf8")).toBe("mine");
});

test("control characters in a program's or a file's name do not reach the terminal", () => {
  const odd = "样例\u001b[2J\n\u202e";
  expect(stress("--", odd).stderr).toMatch(/^tempter: cannot run '样例\?\[2J\?\?'.*\n$/);
  expect(stress(`--save=absent/${odd}`, "--", "true").stderr).toContain("'absent/样例?[2J??'");
  expect(stress(`--save=${odd}`, "--", "true").stdout).toContain("saved as 样例?[2J??\n");
});

test("needs no temporary folder", () => {
  const { status, stderr } = run("env", ["TMPDIR=/absent", commands.wasm, "stress", "--", "true"], "", folder);
  expect([status, stderr]).toEqual([1, ""]);
});

test("ends quietly when its reader has gone, and says why when the disk is full", async () => {
  const child = spawn(commands.wasm, ["stress", "--", commands.native], { cwd: folder });
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [2, null]]);
  const { status, stderr } = run("sh", ["-c", '"$0" stress -- true >/dev/full', commands.wasm], "", folder);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^tempter: cannot write: .*\n$/)]);
});

test("agrees with compare on an output that starts with a byte-order mark", () => {
  const program = ["sh", "-c", 'printf "\\357\\273\\277"; exec "$0"', commands.native];
  writeFileSync(saved, SAMPLE);
  const output = run(program[0], program.slice(1), SAMPLE).stdout;
  expect(output).toBe("\uFEFFNO\nYES\n");
  expect(run(commands.native, ["compare", saved, "-"], output).status).toBe(0);
  expect(stress("--rounds=1", "--", ...program).status).toBe(0);
});

test.each([
  [[], "name your program"],
  [["--", "absent-program"], "write ./absent-program"],
  [["--", "main.cpp"], "g++ -O2 main.cpp && tempter stress -- ./a.out"],
  [["--", "./failing-1.in"], "not executable"],
  [["--", "./failing-1.in/a.out"], "is a file, not a folder"],
  [["--", "x".repeat(5000)], "too long"],
  [["--save=", "--", "true"], "--save needs"],
  [["--time-limit=0", "--", "true"], "above 0"],
  [["--base-url=localhost:80", "--", "true"], "a whole address"],
])("refuses %j", (args, message) => {
  writeFileSync(join(folder, "failing-1.in"), "");
  expect(stress(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
