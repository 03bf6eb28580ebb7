// Suggests edits that may remove a risk. They are guesses: the fix search compiles and tests each before it is offered.

import { stopAtFirstPath } from "./remedies/early-exit.ts";
import { Editor, type Remedy, replace } from "./remedies/editor.ts";
import { keepInsideArray, returnValue, setVariable } from "./remedies/memory.ts";
import { addInclude, intMain, rename, standardForm } from "./remedies/portability.ts";
import { skipSpaces } from "./remedies/reading.ts";
import type { Risk } from "./risk.ts";

/** Each costs a compilation and a whole test. */
const MOST_REMEDIES = 4;

/** Removes the calls on this line; or else all of them, since there is often one for the input and one for the output. */
function removeCalls(editor: Editor, name: RegExp, line: number, firstArgument = /./): Remedy[] {
  return [editor.calls(name, line), editor.calls(name)].map((calls) =>
    calls
      .filter(({ args: [first] }) => first && firstArgument.test(editor.text(first)))
      .flatMap((call) => editor.removeCall(call)),
  );
}

function exitWithZero(editor: Editor, line: number): Remedy[] {
  const returned = editor.nodes("return", line).map(({ value }) => value);
  const passed = editor.calls(/^_?[eE]xit$/, line).map(({ args }) => args[0]);
  return [...returned, ...passed].flatMap((status) => (status ? [[replace(status, "0")]] : []));
}

function candidatesFor(editor: Editor, risk: Risk): Remedy[] {
  switch (risk.code) {
    case "bad_write":
    case "bad_read":
      return keepInsideArray(editor, risk);
    case "missing_return":
      return returnValue(editor, risk);
    case "unset_variable":
      return setVariable(editor, risk);
    case "mixed_streams":
      return removeCalls(editor, /^sync_with_stdio$/, risk.line);
    case "trailing_spaces":
      return skipSpaces(editor, risk.line);
    case "search_continues":
      return stopAtFirstPath(editor, risk.line);
    case "exit_status":
      return exitWithZero(editor, risk.line);
    case "freopen":
      return removeCalls(editor, /^freopen/, risk.line);
    case "fflush_stdin":
      return removeCalls(editor, /^fflush$/, risk.line, /^stdin$/);
    case "void_main":
      return intMain(editor);
    case "name_clash":
      return rename(editor, risk);
    case "missing_include":
      return addInclude(editor, risk);
    case "nonstandard":
      return standardForm(editor, risk);
  }
}

/** The best comes first. Each is a list of edits of `source`, the user's own text, which do not overlap. */
export function remediesFor(risk: Risk, source: string): Remedy[] {
  const candidates = candidatesFor(new Editor(source), risk).filter((remedy) => remedy.length > 0);
  const distinct = new Map(candidates.map((remedy) => [JSON.stringify(remedy), remedy]));
  return [...distinct.values()].slice(0, MOST_REMEDIES);
}
