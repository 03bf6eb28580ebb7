import { expect, test } from "vitest";
import { casesOf, linkWithCases } from "../../../wasm/shared/link/cases.ts";
import { decodeLink, encodeLink } from "../../../wasm/shared/link/format.ts";
import { linesFrom, withLineEndsOf } from "../../../web/src/modes/judge/lines.ts";
import { puzzleOf, scattered } from "../boards.ts";

test("a link's cases are written as the manual says, for good", () => {
  const cases = [puzzleOf("S.X./..X./...D", 5), puzzleOf("SD", 1)];
  expect(linkWithCases(cases, 1)).toEqual({
    puzzle: cases[1],
    options: { mode: "judge", cases: "1314151B4b016111211112b0" },
  });
  expect(casesOf({ cases: "1314151B4b016111211112b0" })).toEqual(cases);
});

test("cases of any size come back from a link", () => {
  const cases = Array.from({ length: 40 }, (_, side) => ({
    board: scattered(side + 2, 19, 0.3, side + 1),
    time: side,
  }));
  const link = decodeLink(encodeLink(linkWithCases(cases, 0)));
  expect(casesOf(link.options)).toEqual(cases);
});

test.each(["", "z", "1314151B", "1314151B4b01", "1314151B4b0161", "1314151C4b0zz"])("%j holds no cases", (c) => {
  expect(casesOf({ c })).toBeUndefined();
});

test("lines are counted as the parser counts them", () => {
  expect(linesFrom("a\r\nb\rc\n\ne", 2, 2)).toBe("b\rc\n");
  expect(linesFrom("a\r\nb\rc\n\ne", 5, 9)).toBe("e");
  expect(linesFrom("a", 3, 1)).toBe("");
});

test("a copy keeps the line ends that may have caused the fault", () => {
  expect(withLineEndsOf("1 2 1 \r\nSD \r\n", "SD\n")).toBe("SD \r\n");
  expect(withLineEndsOf("Input: \n1 2 1\nSD\n", "SD\n")).toBe("SD\n");
});
