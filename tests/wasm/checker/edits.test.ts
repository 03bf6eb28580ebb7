// Each kind of edit, without a compiler: a slip is put into a right program, and some candidate must undo it exactly.
import { expect, test } from "vitest";
import { applied } from "../../../wasm/checker/fix/apply.ts";
import { candidatesFor, offsetOf } from "../../../wasm/checker/fix/candidates.ts";
import { Subject } from "../../../wasm/checker/fix/subject.ts";
import { parseUserText } from "../../../wasm/checker/syntax/user-text.ts";
import { TEXTBOOK, withSlips } from "./textbook.ts";

function editThatGives(faulty: string, right: string) {
  const program = parseUserText(faulty);
  const differs = [...faulty].findIndex((letter, at) => letter !== right[at]);
  for (const candidate of candidatesFor(new Subject(program, "c"), [], [])) {
    // To apply a candidate is slow, and most of them are far from the place that differs.
    if (!candidate.changes.some((change) => Math.abs(offsetOf(change) - differs) < 70)) continue;
    const edited = applied(faulty, program.text, [candidate]);
    if (edited.source === right) return edited;
  }
  return undefined;
}

test.each([
  ["operator", 17, "a >= n", "a > n"],
  ["operator", 18, "'X' ||", "'X' &&"],
  ["comparison", 11, "step == t", "step = t"],
  ["assignment", 11, "found = 1", "found == 1"],
  ["increment", 20, "step + 1", "step++"],
  ["brackets", 38, "(sx + sy + ex + ey + t) % 2", "sx + sy + ex + ey + t % 2"],
  ["constant", 15, "k = 0", "k = 1"],
  ["off_by_one", 20, "step + 1", "step"],
  ["name", 31, "j < m", "j < n"],
  ["name", 16, "dy[k]", "dx[k]"],
  ["swap", 33, "ex = i; ey = j", "ex = j; ey = i"],
  ["swap", 20, "dfs(a, b", "dfs(b, a"],
  ["move_table", 6, "{1, -1, 0, 0}", "{1, 1, 0, 0}"],
  ["address", 26, "&t)", "t)"],
  ["output", 40, '"YES', '"Yes'],
  ["jump", 17, "b >= m) continue", "b >= m) return"],
  ["stray_semicolon", 9, "if (found) return", "if (found); return"],
  ["static", 8, "int k;", "static int k;"],
  ["hidden_variable", 28, "found = 0;", "int found = 0;"],
  ["extra_condition", 9, "if (found)", "if (found || step > 3)"],
  ["extra_output", 39, "        dfs(sx", '        printf("%d", t);\n        dfs(sx'],
  ["mark", 19, "vis[a][b] = 1;", ""],
  ["release", 21, "vis[a][b] = 0;", ""],
  ["mark_start", 37, "vis[sx][sy] = 1;", ""],
  ["reset", 28, "found = 0;", ""],
  ["reset", 36, "memset", ""],
  ["bounds_test", 17, " || b >= m", " "],
  ["mark_test", 18, " || vis[a][b])", ")"],
  ["parity_test", 38, "% 2", ""],
  ["missing_jump", 12, "        return;\n    }", "    }"],
  ["missing_read", 30, 'scanf("%s"', ""],
  ["missing_record", 33, "== 'D'", ""],
  ["missing_output", 40, '\n        else printf("NO\\n");', " "],
  ["terminator", 27, "t == 0) break", ""],
])("%s on line %i undoes the change of %j to %j", (kind, line, right, wrong) => {
  const faulty = withSlips(TEXTBOOK, [right, wrong]).replace(/ \)/, ")").replace(/; \n/, ";\n");
  const expected = kind === "missing_output" ? TEXTBOOK.replace(/\n *else/, " else") : TEXTBOOK;
  const edited = editThatGives(faulty, expected);
  expect([edited?.edits[0].kind, edited?.lines]).toEqual([kind, [line]]);
});

test("the fourth of four written-out moves is built from the others, with its own bound", () => {
  const right = `int n, m, t; char g[9][9];
void go(int x, int y, int s) {
    if (x + 1 < n && g[x + 1][y] != 'X') go(x + 1, y, s + 1);
    if (y + 1 < m && g[x][y + 1] != 'X') go(x, y + 1, s + 1);
    if (x > 0 && g[x - 1][y] != 'X') go(x - 1, y, s + 1);
    if (y > 0 && g[x][y - 1] != 'X') go(x, y - 1, s + 1);
}
int main() { scanf("%d%d%d", &n, &m, &t); go(0, 0, 0); }`;
  for (const dropped of ["y + 1 < m", "y > 0"]) {
    expect(editThatGives(withSlips(right, [dropped, ""]), right)?.edits[0].kind).toBe("missing_move");
  }
});

test("an inserted line keeps the user's line ends, byte order mark, tabs and spacing", () => {
  const restyled = (source: string) =>
    `\ufeff${source
      .replace(/ (=|==) /g, "$1")
      .replaceAll("    ", "\t")
      .replaceAll("\n", "\r\n")}`;
  const edited = editThatGives(restyled(withSlips(TEXTBOOK, ["vis[a][b] = 0;", ""])), restyled(TEXTBOOK));
  expect(edited?.edits).toEqual([{ kind: "release", line: 21, before: "", after: "vis[a][b]=0;" }]);
  expect([20, 21, 22].map((line) => edited?.originalLine(line))).toEqual([20, undefined, 21]);
});

test("a blog's line numbers stay in the text, and are never edited as code", () => {
  const numbered = (source: string) =>
    source.replace(/^.+/gm, (line, at) => `${source.slice(0, at).split("\n").length} ${line}`);
  expect(editThatGives(numbered(withSlips(TEXTBOOK, ["k = 0", "k = 1"])), numbered(TEXTBOOK))?.lines).toEqual([15]);
});

test("memset brings its header if the program has none", () => {
  const right = `#include <string.h>\n${withSlips(TEXTBOOK, ["string.h", ""])}`;
  const edited = editThatGives(withSlips(TEXTBOOK, ["string.h", ""], ["memset", ""]), right);
  expect(edited?.edits.map(({ kind }) => kind)).toEqual(["include", "reset"]);
});

test("sizes that are no plain names, and a long array of zeros and ones, do not upset the listing", () => {
  const odd = withSlips(
    TEXTBOOK,
    ["&n, &m", "&*p, &z[0]"],
    ["char g", `int *p, z[] = {${Array(40).fill("0,1")}}; char g`],
  );
  const subject = new Subject(parseUserText(odd), "c");
  expect(subject.roles.tables.map(({ name }) => name)).toEqual(["dx", "dy"]);
  expect(candidatesFor(subject, [], []).map(({ kind }) => kind)).toContain("bounds_test");
});
