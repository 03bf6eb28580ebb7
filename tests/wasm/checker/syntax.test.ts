import { expect, test } from "vitest";
import { parse } from "../../../wasm/checker/syntax/parser.ts";
import { calleeOf, childrenOf, type Node, ofKind, textOf, variablesIn } from "../../../wasm/checker/syntax/tree.ts";
import { typeOf } from "../../../wasm/checker/syntax/types.ts";
import { parseUserText } from "../../../wasm/checker/syntax/user-text.ts";
import { programs } from "../../bench/programs.js";
import { ALL } from "../../scope.ts";
import { TEXTBOOK } from "./textbook.ts";

/** The expression with brackets around each operator's operands. */
function grouped(code: string): string {
  const program = parse(`int a, b, c, d; void f() { ${code}; }`);
  const show = (node: Node): string =>
    node.kind === "binary" ? `(${show(node.left)} ${node.operator.text} ${show(node.right)})` : textOf(program, node);
  return show(ofKind(program.nodes, "expression")[0].expression);
}

test.each([
  ["a < 0 || a > b", "((a < 0) || (a > b))"],
  ["a < b && c > d", "((a < b) && (c > d))"],
  ["a & 1 == 0", "(a & (1 == 0))"],
  ["a = b = c - d - 1, d", "((a = (b = ((c - d) - 1))) , d)"],
  ['~scanf("%d", &a) and (int)b * c', '(~scanf("%d", &a) && ((int)b * c))'],
])("%s is read as %s", (code, expected) => expect(grouped(code)).toBe(expected));

test("a macro that stands for a loop has a body, and its counter is in scope there", () => {
  const program = parse("#define REP(i,n) for(int i=0;i<n;i++)\nint s; int main() { REP(k, 4) s += k; return k; }");
  const [loop] = ofKind(program.nodes, "loop");
  expect(textOf(program, loop.body)).toBe("s += k;");
  expect(variablesIn(loop.body.scope).map(({ name }) => name)).toEqual(["k", "s"]);
  expect(ofKind(program.nodes, "name").at(-1)?.variable).toBeUndefined();
});

test("types are known through containers, structs, aliases and fields that are declared later", () => {
  const program = parse(`typedef long long ll; struct P { ll x; };
    class M { void f() { g[0][1]; g[0]; at.x; p.first; } vector<string> g; P at; pair<int, int> p; };`);
  const types = ofKind(program.nodes, "expression").map(({ expression }) => typeOf(program, expression));
  expect(types.map(({ base, rank }) => `${base} ${rank}`)).toEqual(["char 0", "char 1", "int 0", "int 0"]);
});

test("a statement that it does not know is stepped over, and the rest is read", () => {
  const [{ body }] = ofKind(parse("int main() { int a; goto end; a = @ 1; end: return a; }").nodes, "function");
  expect(body.body.map(({ kind }) => kind)).toEqual([
    "declaration",
    "other_statement",
    "other_statement",
    "label",
    "return",
  ]);
});

test("every right sample program is read whole", () => {
  for (const { name, bytes } of programs().filter(({ causes }) => causes.length === 0)) {
    const { nodes } = parseUserText(String(bytes));
    expect(
      ofKind(nodes, "function").map((each) => each.name),
      name,
    ).toContain("main");
    expect(ofKind(nodes, "other_statement"), name).toEqual([]);
  }
});

test("it ends on any broken text, and each node lies inside its parent", () => {
  for (let cut = 0; cut < TEXTBOOK.length; cut += ALL ? 3 : 61) {
    for (const text of [
      TEXTBOOK.slice(0, cut),
      TEXTBOOK.slice(cut),
      TEXTBOOK.slice(0, cut) + TEXTBOOK.slice(cut + 3),
    ]) {
      const outside = parse(text).nodes.filter((node) =>
        childrenOf(node).some(({ from, to }) => from < node.from || to > node.to),
      );
      expect(outside).toEqual([]);
    }
  }
});

test("a struct's members and the variables after it do not overlap, and another name for scanf is scanf", () => {
  const program = parse(
    '#define sf scanf\nstruct P { int x, y; } s, e; class M { int f() { return sf("%d", &s.x); } };',
  );
  expect(program.top.map((node) => textOf(program, node).slice(0, 9))).toEqual(["int x, y;", "s, e;", "int f() {", ""]);
  expect(ofKind(program.nodes, "call").map(calleeOf)).toEqual(["scanf"]);
});
