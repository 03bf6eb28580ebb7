// Edits that make a program skip the spaces and line ends in its input.
import { calleeOf, type NodeOf } from "../../syntax/tree.ts";
import { typeOf } from "../../syntax/types.ts";
import { type Editor, insert, type Remedy, replace } from "./editor.ts";

/** The edit that makes one call skip white space, if it does not already. */
export function skippingSpace(editor: Editor, call: NodeOf<"call">): Remedy {
  const [first, second] = call.args;
  const { parent } = call;
  const name = calleeOf(call);
  if (/^scanf/.test(name) && first) {
    const formats = editor.text(first).matchAll(/(?<![ n])%c/g);
    return [...formats].map(({ index }) => insert(first.from + index, " "));
  }
  if (parent?.kind === "expression") {
    if (/^f?gets/.test(name) && first) return [replace(call, `scanf("%s", ${editor.text(first)})`)];
    const target = call.callee.kind === "member" ? first : second;
    return /^get(?:line)?$/.test(name) && target ? [replace(call, `cin >> ${editor.text(target)}`)] : [];
  }
  if (!/^(?:getchar|f?getc|get)$/.test(name)) return [];
  const statement = parent?.parent;
  if (parent?.kind === "binary" && parent.operator.text === "=" && statement?.kind === "expression") {
    const cell = editor.text(parent.left);
    if (typeOf(editor.program, parent.left).base !== "char") {
      return [replace(statement, `do ${editor.text(statement)} while (${cell} >= 0 && ${cell} <= ' ');`)];
    }
    return [replace(parent, name === "get" ? `cin >> ${cell}` : `scanf(" %c", &${cell})`)];
  }
  // As in `char c = getchar();`.
  const variable = parent?.kind === "declaration" && parent.variables.find(({ value }) => value === call);
  if (!variable) return [];
  const again = `${variable.name} = ${editor.text(call)};`;
  return [insert(parent.to, ` while (${variable.name} >= 0 && ${variable.name} <= ' ') ${again}`)];
}

export function skipSpaces(editor: Editor, line: number): Remedy[] {
  const edits = (calls: NodeOf<"call">[]): Remedy => calls.flatMap((call) => skippingSpace(editor, call));
  return [edits(editor.calls(/./, line)), edits(editor.calls(/./))];
}
