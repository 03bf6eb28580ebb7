// Edits that stop a search at its first path.
import { ancestorsOf, calleeOf, type Expression, type NodeOf, nodesIn, ofKind } from "../../syntax/tree.ts";
import { isAssignment } from "../../syntax/types.ts";
import { type Editor, insert, type Remedy, replace, returnFrom } from "./editor.ts";

/** The variables that a statement assigns or counts up. */
function changedIn(node: NodeOf<"if">["yes"]): Expression[] {
  return nodesIn(node).flatMap((each) => {
    if (each.kind === "binary" && isAssignment(each.operator.text)) return each.left;
    const counts = (each.kind === "prefix" || each.kind === "postfix") && each.operator.text === "++";
    return counts ? each.operand : [];
  });
}

/** For a search that notes its success in a variable. */
function testsOfFlag(editor: Editor, search: NodeOf<"function">, accepting: NodeOf<"if">): Remedy[] {
  const flags = changedIn(accepting.yes).filter(({ kind }) => kind !== "index");
  const first = search.body.body.find(({ kind }) => kind !== "declaration");
  const loops = ofKind(ancestorsOf(accepting), "loop");
  const recurses = ofKind(nodesIn(search), "call").some((call) => calleeOf(call) === search.name);
  return flags.slice(0, 2).flatMap((flag) => {
    const name = editor.text(flag);
    if (first && (recurses || loops.length === 0)) {
      return [[editor.insertBefore(first, `if (${name}) ${returnFrom(search, true)}`)]];
    }
    return loops.flatMap(({ test }) => (test ? [[insert(test.to, ` && !${name}`)]] : []));
  });
}

/** For a search that returns its success, and gathers those of its calls, as in `ok |= dfs(...)`. */
function shortCircuits(editor: Editor, search: NodeOf<"function">): Remedy {
  const calls = ofKind(nodesIn(search), "call").filter((call) => calleeOf(call) === search.name);
  const edits = calls.flatMap((call) => {
    const { parent } = call;
    if (parent?.kind === "if" && parent.test === call) {
      return changedIn(parent.yes)
        .slice(0, 1)
        .map((flag) => insert(call.from, `!${editor.text(flag)} && `));
    }
    if (parent?.kind !== "binary") return [];
    if (/^[|+]$/.test(parent.operator.text)) return replace(parent.operator, "||");
    return /^[|+]=$/.test(parent.operator.text) ? replace(parent.operator, `= ${editor.text(parent.left)} ||`) : [];
  });
  // Two calls can share one operator.
  return [...new Map(edits.map((edit) => [edit.from, edit])).values()];
}

export function stopAtFirstPath(editor: Editor, line: number): Remedy[] {
  const search = editor.nodes("function", line).at(-1);
  if (!search) return [];
  const accepting = editor.nodes("if", line).toReversed();
  return [...accepting.slice(0, 1).flatMap((each) => testsOfFlag(editor, search, each)), shortCircuits(editor, search)];
}
