import { afterEach, describe, expect, test, vi } from "vitest";
import { DIGITS } from "../../../wasm/shared/link/base62.ts";
import { checksum, decodeLink, encodeLink } from "../../../wasm/shared/link/format.ts";
import { rateLimited } from "../../../web/src/lib/rate-limit.ts";
import { puzzleOf, scattered } from "../boards.ts";
import { pinnedLinks } from "./pinned-links.ts";

const sealed = (body) => `${body}-${checksum(body)}`;
const linkTo = (board, time) => encodeLink({ puzzle: { board, time }, options: {} });

describe.each(pinnedLinks)("the pinned link $fragment", ({ fragment, rows, time, options }) => {
  const link = { puzzle: puzzleOf(rows, time), options };

  test("opens its puzzle", () => expect(decodeLink(fragment)).toEqual(link));

  test("is what the page writes", () => expect(encodeLink(link)).toBe(fragment));

  test("is refused when cut off anywhere", () => {
    for (let length = 1; length < fragment.length; length++) {
      expect(decodeLink(fragment.slice(0, length))).toBe("damaged");
      expect(decodeLink(fragment.slice(length))).toBe("damaged");
    }
  });

  test("is refused with any one character changed or dropped", () => {
    for (let at = 0; at < fragment.length; at++) {
      for (const other of [...`${DIGITS}-`.replace(fragment[at], ""), ""]) {
        expect(decodeLink(fragment.slice(0, at) + other + fragment.slice(at + 1))).toBe("damaged");
      }
    }
  });

  test.each([").", "%E3%80%82%E7%9C%8B", "?from=chat"])("opens with %s stuck to its end", (tail) => {
    expect(decodeLink(fragment + tail)).toEqual(link);
  });
});

test("boards of every shape and density come back, from safe characters", () => {
  for (const [rows, cols] of [
    [1, 2],
    [1, 47],
    [2, 47],
    [48, 1],
    [7, 13],
    [64, 64],
    [256, 256],
  ]) {
    for (const chance of [0, 0.01, 0.3, 0.99, 1]) {
      const board = scattered(rows, cols, chance);
      const fragment = linkTo(board, rows * cols);
      expect(fragment).toMatch(/^[0-9A-Za-z]+(-[0-9A-Za-z]+)+$/);
      expect(decodeLink(fragment).puzzle).toEqual({ board, time: rows * cols });
    }
  }
});

test.each([
  [6, 30],
  [64, 750],
])("the worst link of side %i has at most %i characters, # included", (side, most) => {
  const board = { ...scattered(side, side, 0.5), start: side * side - 1, door: 0 };
  expect(`#${linkTo(board, 1e9)}`.length).toBeLessThanOrEqual(most);
});

test.each([
  ["no rows", "1-0-2-0-1-b0"],
  ["257 rows", "1-49-1-0-1-re8"],
  ["T past the limit", "1-1-2-15ftgH-1-b0"],
  ["S on D", "1-1-2-0-0-b0"],
  ["S off the board", "1-1-2-0-5-b0"],
  ["S in a wall", "1-1-2-0-1-b1"],
  ["bits past the last cell", "1-1-2-0-1-b4"],
  ["too many digits", "1-1-2-0-1-b00"],
  ["runs too long", "1-1-2-0-1-r3"],
  ["an unfinished run", "1-1-2-0-1-r2z"],
  ["no walls", "1-1-2-0-1"],
])("a good checksum does not excuse %s", (_, body) => expect(decodeLink(sealed(body))).toBe("damaged"));

test("a later version is told apart from damage", () => expect(decodeLink(sealed("2-abc"))).toBe("newer"));

test("options that this version does not know are kept", () => {
  const fragment = sealed("1-1-2-0-1-b0-b1-qXY-y");
  expect(decodeLink(fragment).options).toEqual({ chessboard: true, unknown: { q: "XY", y: "" } });
  expect(encodeLink(decodeLink(fragment))).toBe(fragment);
});

describe("the rate limit", () => {
  afterEach(() => vi.useRealTimers());

  test("acts at once, stays under Safari's limit, and ends with the last call", () => {
    vi.useFakeTimers();
    const acted = [];
    let calls = 0;
    const call = rateLimited(() => acted.push({ at: Date.now(), calls }));
    while (++calls < 6000) {
      call();
      expect(acted.length).toBeGreaterThanOrEqual(Math.min(calls, 30));
      vi.advanceTimersByTime(16);
    }
    call();
    vi.runAllTimers();
    expect(acted.at(-1).calls).toBe(6000);
    for (let first = 0; first + 99 < acted.length; first++) {
      expect(acted[first + 99].at - acted[first].at).toBeGreaterThan(30_000);
    }
  });
});
