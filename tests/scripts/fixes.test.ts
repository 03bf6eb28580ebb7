// The scoring of `npm run bench -- fixes`. A stand-in judges the fixes, so nothing is compiled.
import { expect, test } from "vitest";
import { outcomeOf } from "../bench/fixes.js";
import { slipSets, slips } from "../bench/programs.js";

const slip = { name: "a.c", bytes: Buffer.from("1\n2\n3\n4\n5\n6\n"), lines: [3], dropped: false };
const withFix = (lines) => ({ verdict: "wrong_answer", fix: { source: `${[...lines].join("\n")}\n` } });

test.each([
  ["12x456", "fixed in place"],
  ["123x56", "fixed in place"],
  ["12456", "fixed in place"],
  ["12x3456", "fixed in place"],
  ["123x456", "fixed in place"],
  ["1234x56", "fixed elsewhere"],
  ["x23456", "fixed elsewhere"],
  ["1xyz56", "large fix"],
])("changing the lines 123456 to %s, with a fault on line 3, counts as %s", (lines, outcome) => {
  expect(outcomeOf(slip, withFix(lines), () => true)).toBe(outcome);
});

test("what was left out may return anywhere", () => {
  expect(outcomeOf({ ...slip, dropped: true }, withFix("123456x"), () => true)).toBe("fixed in place");
});

test("a fix that fails, a missing fix and a missed fault are told apart", () => {
  expect(outcomeOf(slip, withFix("12x456"), () => false)).toBe("false fix");
  expect(outcomeOf(slip, { verdict: "wrong_answer" }, () => true)).toBe("no fix");
  expect(outcomeOf(slip, { verdict: "accepted" }, () => true)).toBe("not caught");
});

test("a slip's lines are counted in the faulty program", () => {
  const { bytes, lines } = slips("styles").find(({ name }) => name === "colours-three.cpp");
  const text = bytes.toString().split("\r\n");
  expect(lines.map((line) => text[line - 1].trim())).toEqual([
    "if(ch[x][y]=='D') res==1;",
    "dfs(xx,yy,now+1);",
    "if(ch[i][j]=='S') x1=i,y1=j;",
  ]);
});

test.each(slipSets)("every edit in %s applies, and gives a program of its own", (set) => {
  const all = slips(set);
  expect(new Set(all.map(({ name }) => name)).size).toBe(all.length);
  expect(new Set(all.map(({ bytes }) => bytes.toString())).size).toBe(all.length);
});
