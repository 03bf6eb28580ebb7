// Edits that turn what only some compilers take into standard code.
import { asOnLinux, needsWindows } from "../../compile/headers.ts";
import { nodesIn, ofKind, type Span } from "../../syntax/tree.ts";
import type { RiskOf } from "../risk.ts";
import { STANDARD_FORMS } from "../standard-forms.ts";
import { type Editor, insert, type Remedy, replace } from "./editor.ts";
import { skippingSpace } from "./reading.ts";

export function intMain(editor: Editor): Remedy[] {
  const main = editor.nodes("function").find(({ name }) => /^(?:_t)?main$/.test(name));
  if (!main) return [];
  const returns = ofKind(nodesIn(main), "return").filter(({ value }) => !value);
  return [
    [
      ...editor.matches(/\bvoid(?=\s+(?:_t)?main\b)/g).map((span) => replace(span, "int")),
      ...returns.map((each) => replace(each, "return 0;")),
      ...(main.body.body.at(-1)?.kind === "return" ? [] : [editor.append(main.body, "return 0;")]),
    ],
  ];
}

export function rename(editor: Editor, { name }: RiskOf<"name_clash">): Remedy[] {
  // Fields and local variables of that name change too. A call or a template is the library's.
  const uses = editor.matches(
    new RegExp(String.raw`\b(?=${name}\b)(?<!std::|#\s*include.*)${name}(?!\s*\(|<[\w\s,]+>)`, "g"),
  );
  let other = `my_${name}`;
  while (editor.code.includes(other)) other += "_";
  return [uses.map((span) => replace(span, other))];
}

function includeLines(editor: Editor): Span[] {
  const lines = editor.program.text.matchAll(/#[ \t]*include[ \t]*[<"][^>"\n]*[>"]/g);
  return [...lines].flatMap(({ index, 0: text }) =>
    editor.code[index] === "#" ? { from: index, to: index + text.length } : [],
  );
}

export function addInclude(editor: Editor, { header }: RiskOf<"missing_include">): Remedy[] {
  const [first] = includeLines(editor);
  const line = `#include <${header}>`;
  return [[first ? editor.insertBefore(first, line) : insert(0, line + editor.lineEnd)]];
}

/** Microsoft's versions take the size of each buffer as one more argument. */
function withoutSizes(editor: Editor, name: string): Remedy {
  return editor.calls(new RegExp(`^${name}$`)).flatMap(({ args }) => {
    const drop = (place: number): Remedy => {
      const [before, size] = [args[place - 1], args[place]];
      return before && size ? [replace({ from: before.to, to: size.to }, "")] : [];
    };
    if (!name.includes("scanf")) return /cpy|cat/.test(name) && args.length > 2 ? drop(1) : [];
    const format = args[name === "scanf_s" ? 0 : 1];
    let place = name === "scanf_s" ? 0 : 1;
    return [...(format ? editor.text(format) : "").matchAll(/%\d*[hl]*([a-z[])/g)].flatMap(([, letter = ""]) => {
      place++;
      return "sc[".includes(letter) ? drop(++place) : [];
    });
  });
}

export function standardForm(editor: Editor, { name, line }: RiskOf<"nonstandard">): Remedy[] {
  const form = STANDARD_FORMS[name];
  const includes = includeLines(editor).filter((span) => editor.isOn(span, line));
  if (includes.length > 0) {
    if (!needsWindows(asOnLinux(name))) return [includes.map((span) => replace(span, `#include <${asOnLinux(name)}>`))];
    const standard = `#include ${form}${editor.lineEnd}using namespace std;`;
    return [includes.map((span) => (form ? replace(span, standard) : editor.remove(span)))];
  }
  const calls = editor.calls(new RegExp(`^${name}$`));
  if (name.startsWith("gets")) return [calls.flatMap((call) => skippingSpace(editor, call))];
  if (!form) return [calls.flatMap((call) => editor.removeCall(call))];
  const uses = editor.matches(new RegExp(String.raw`\b${name}\b`, "g")).map((span) => replace(span, form));
  const formats = name.endsWith("int64") ? [...editor.program.text.matchAll(/(?<=%\d*)I64/g)] : [];
  const longs = formats.map(({ index }) => replace({ from: index, to: index + "I64".length }, "ll"));
  return [[...uses, ...longs, ...withoutSizes(editor, name)]];
}
