import { describe, expect, test } from "vitest";
import { count, PuzzleError, parse, readMazes, solve, times } from "../../build/library/index.js";
import { commands, jsonLines, readData, run } from "../cli/run.ts";

const rows = ["S.X.", "X.X.", "X..D"];
const open = (side) =>
  Array.from({ length: side }, (_, row) => {
    if (row === 0) return "S".padEnd(side, ".");
    return row === side - 1 ? "D".padStart(side, ".") : ".".repeat(side);
  });

test.each(Object.entries({ solve, times, count }))("%s gives what the command prints", async (name, ask) => {
  const input = run(commands.native, ["generate", "--size=9", "--cases=80"]).stdout;
  const { cases } = await parse(input);
  const printed = jsonLines(run(commands.native, [name, "--json"], input).stdout);
  expect(printed).toHaveLength(80);
  expect(await Promise.all(cases.map((puzzle) => ask(puzzle)))).toEqual(printed);
});

test("a work limit of several slices leaves open what it leaves open in the command", async () => {
  const input = `200 200 1\n${open(200).join("\n")}\n`;
  const [printed] = jsonLines(run(commands.native, ["times", "--json", "--work-limit=2500000"], input).stdout);
  expect(printed.unknown).not.toEqual([]);
  expect(await times({ rows: open(200) }, { workLimit: 2_500_000 })).toEqual(printed);
});

test("each limit ends a count, and is named", async () => {
  const board = { rows: open(13) };
  expect(await count(board, { workLimit: 1000 })).toEqual({ counts: null, limit: "time" });
  expect(await count(board, { timeLimit: 1e-6 })).toEqual({ counts: null, limit: "time" });
  expect(await count(board, { memoryLimit: 1, timeLimit: Infinity })).toEqual({ counts: null, limit: "memory" });
});

test("a timer can abort a long call, and a short one is answered meanwhile", async () => {
  const stop = new AbortController();
  const long = count({ rows: open(14) }, { timeLimit: Infinity, signal: stop.signal });
  expect(await solve({ rows, time: 5 })).toEqual({ verdict: "YES", moves: "RDDRR" });
  setTimeout(() => stop.abort("enough"));
  await expect(long).rejects.toBe("enough");
  await expect(solve({ rows, time: 5 }, { signal: stop.signal })).rejects.toBe("enough");
});

describe("rejects, and names the cause:", () => {
  test.each([
    [[], "bad_size", "0x0"],
    [[""], "bad_size", "1x0"],
    [open(257), "bad_size", "257x257"],
    [["S..", ".D"], "short_row", "row 2"],
    [["S.", "..D"], "long_row", "row 2"],
    [["S.", "🐕D"], "unknown_cell", 'row 2 has "🐕"'],
    [["S\n", ".D"], "unknown_cell", "\\n"],
    [["..D"], "no_start", "no start"],
    [["S.", "SD"], "second_start", "row 2"],
    [["S.."], "no_door", "no door"],
    [["SDD"], "second_door", "row 1"],
  ])("board %#", async (bad, code, words) => {
    for (const ask of [solve, times, count]) {
      const error = await ask({ rows: bad, time: 1 }).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(PuzzleError);
      expect([error.code, error.message]).toEqual([code, expect.stringContaining(words)]);
    }
  });

  test.each([-1, 1.5, 2 ** 32 + 5, NaN, "5", undefined])("T = %s", async (time) => {
    await expect(solve({ rows, time })).rejects.toMatchObject({ code: "bad_time" });
  });

  test.each([
    [5n, "the BigInt 5n"],
    ["5", 'the string "5"'],
    [[5], "an array"],
    [Object(5), "an object"],
    [Object.create(null), "an object"],
    [Symbol("five"), "Symbol(five)"],
  ])("a value that is no number, as what it is (%#)", async (value, words) => {
    await expect(solve({ rows, time: value })).rejects.toThrow(`, not ${words}`);
    await expect(times({ rows }, { timeLimit: value })).rejects.toThrow(`, not ${words}`);
  });

  test.each([new DataView(new ArrayBuffer(4)), new Uint16Array(2), new ArrayBuffer(4), null])(
    "%s for a text",
    async (input) => {
      for (const read of [parse, readMazes]) await expect(read(input)).rejects.toThrow(TypeError);
    },
  );

  test.each([undefined, {}, { rows: "SD" }, { rows: [["S", "D"]] }])("%j for a board", async (board) => {
    await expect(times(board)).rejects.toThrow("rows must be an array of strings");
  });

  test.each([{ timeLimit: 0 }, { timeLimit: "2" }, { workLimit: NaN }, { memoryLimit: -1 }])("%j", async (options) => {
    await expect(times({ rows }, options)).rejects.toThrow(`${Object.keys(options)[0]} must be`);
  });
});

test("parse keeps a damaged case in its place", async () => {
  const error = { line: 5, code: "short_row", message: expect.stringContaining("2 cells") };
  expect(await parse("1 2 1\nSD\n2 3 2\nS.D\n..\n1 3 2\nD.S\n0 0 0\n1 2 1\nSD\n")).toEqual({
    cases: [
      { line: 1, rows: ["SD"], time: 1 },
      { line: 3, error },
      { line: 6, rows: ["D.S"], time: 2 },
    ],
    problems: [{ ...error, warning: false }, expect.objectContaining({ code: "after_end", warning: true })],
  });
});

test("parse takes a file's bytes, and refuses what is neither bytes nor text", async () => {
  const { cases } = await parse(readData("paste/clean.txt").toString());
  expect(cases).not.toEqual([]);
  expect((await parse(readData("paste/utf16-powershell.txt"))).cases).toEqual(cases);
  expect((await parse("\n".repeat(2 ** 26 + 1))).problems).toMatchObject([{ code: "input_too_long" }]);
  await expect(parse(5)).rejects.toThrow(TypeError);
});

test("readMazes gives boards that the other calls take, or says what is open", async () => {
  const [maze] = await readMazes(readData("mazes/one-is-floor.txt"));
  expect(maze.legend).toEqual([
    { symbol: "1", role: "floor" },
    { symbol: "0", role: "wall" },
  ]);
  expect(await times(maze)).toMatchObject({ shortest: 11, longest: { at_least: 13, at_most: 13 } });
  expect(await readMazes("0 0 1\n1 0 1\n")).toMatchObject([{ error: { code: "unclear_walls" } }]);
  expect(await readMazes("0 0 1\n1 0 1\n", { walls: ["1"], door: [2, 2] })).toMatchObject([{ rows: ["S.X", "XDX"] }]);
  await expect(readMazes("..", { start: [0, 0] })).rejects.toThrow(RangeError);
});

test.each([
  ["0 0 1\n1 0 1\n", {}, "{ walls: "],
  ["S.S\n..D\n", {}, "{ start: "],
  ["S.D\n..D\n", {}, "{ door: "],
  ["S#.\n..D\n", { start: [1, 2] }, "{ start: "],
  ["S#.\n..D\n", { door: [1, 2] }, "{ door: "],
])("the error for %j names an option of readMazes, and no flag of the command", async (text, options, name) => {
  const [{ error }] = await readMazes(text, options);
  expect(error.message).toContain(name);
  expect(error.message).not.toContain("--");
});
