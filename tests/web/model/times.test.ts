import { expect, test } from "vitest";
import { after, before, nearest, sizeOf, verdictAt } from "../../../web/src/model/times.ts";
import { Axis } from "../../../web/src/views/answer/axis.ts";
import { largeNumber } from "../../../web/src/views/answer/explain.ts";

const run = (first, last) => ({ first, last });
const times = { yes: [run(5, 9), run(15, 15), run(21, 23)], unknown: [run(17, 19)] };
const yes = [5, 7, 9, 15, 21, 23];

test("runs read as the list of their times does", () => {
  expect(sizeOf(times.yes)).toBe(yes.length);
  for (let time = 0; time < 30; time++) {
    expect(verdictAt(times, time)).toBe(yes.includes(time) ? "YES" : [17, 19].includes(time) ? "UNKNOWN" : "NO");
    expect(before(times.yes, time)).toBe(yes.findLast((other) => other < time));
    expect(after(times.yes, time)).toBe(yes.find((other) => other > time));
  }
});

test("a nearest time is certain only with no undecided time nearer", () => {
  expect(nearest(times, 11)).toEqual({ times: [9, 15], certain: true });
  expect(nearest(times, 16)).toEqual({ times: [15, 21], certain: false });
  expect(nearest(times, 20)).toEqual({ times: [15, 21], certain: false });
  expect(nearest(times, 1e9)).toEqual({ times: [23], certain: true });
});

test("a short axis reaches every T, and a long one only those of the right parity", () => {
  const short = new Axis(times);
  for (let time = 0; time <= short.last; time++) {
    expect(short.timeAt(Number.parseFloat(short.place(time)) / 100)).toBe(time);
  }
  const long = new Axis({ yes: [run(31, 999)], unknown: [] });
  for (let share = -0.1; share < 1.1; share += 0.013) expect(long.timeAt(share) % 2).toBe(1);
  expect(long.ticks).toEqual([0, 200, 400, 600, 800, 1000]);
});

test.each([
  ["1262816", "1,262,816"],
  ["182413291514248049241470885236", "≈ 1.82 × 10²⁹"],
  ["9".repeat(400), "≈ 1.00 × 10⁴⁰⁰"],
])("a count is shown exactly or rounded (%#)", (digits, shown) => expect(largeNumber(digits)).toBe(shown));

test("runs are joined only across gaps too narrow to see", () => {
  const yes = [
    { first: 10, last: 20 },
    { first: 24, last: 30 },
    { first: 200, last: 300 },
  ];
  expect(new Axis({ yes, unknown: [] }).bands(yes)).toEqual(yes);
  const long = new Axis({ yes, unknown: [{ first: 302, last: 20_000 }] });
  expect(long.bands(yes)).toEqual([{ first: 10, last: 30 }, yes[2]]);
  expect(yes[0].last).toBe(20);
});
