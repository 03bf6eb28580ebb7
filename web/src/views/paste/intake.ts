// Where pasted text and files go: a link into the address, one board onto the board, more into the judge mode, and
// a maze in another notation into the preview of an import.

import { batch } from "@preact/signals";
import { fragmentIn } from "../../../../wasm/shared/link/format.ts";
import { Cases } from "../../model/cases.ts";
import { KINDS } from "../../model/documents/kinds.ts";
import type { Texts } from "../../model/judge-texts.ts";
import type { Puzzle } from "../../model/puzzle.ts";
import { ask } from "../ask.ts";
import type { Page } from "../page.ts";
import { readFile, refuseIfTooLong } from "./files.ts";
import { describeProblem } from "./input-problems.ts";
import { messages } from "./messages.ts";
import { isProgram, openAsProgram } from "./program.ts";

function openAsInput({ judgeTexts, link }: Page, content: string): void {
  batch(() => {
    link.setMode("judge");
    judgeTexts.replaceInput(content);
  });
}

/** An output that is already there is the user's, so it stays behind in its own document. */
function openAsOutput({ judgeTexts, link }: Page, content: string): void {
  const { input, userOutput, recipe } = judgeTexts;
  batch(() => {
    link.setMode("judge");
    if (userOutput.peek()) judgeTexts.replaceInput(input.peek(), "user", recipe.peek());
    judgeTexts.editUserOutput(content);
  });
}

/** The judge mode and "Your code" show only their own cases, so they are left. */
export function openAsBoard({ history, link }: Page, puzzle: Puzzle): void {
  batch(() => {
    if (!KINDS.maze.modes.includes(link.mode.peek())) link.setMode("solve");
    history.open(puzzle, "user");
  });
}

/** Opens the preview, if the text is a maze in another notation: not judge input, and no whole program. */
async function offerImport(page: Page, text: string, cases: Cases): Promise<boolean> {
  const hasSoundCase = Array.from({ length: cases.count }, (_, index) => cases.at(index)).some(
    (each) => "puzzle" in each,
  );
  if (hasSoundCase || /\bmain\s*\(/.test(text)) return false;
  const [first] = (await ask(page, "readMazes", { text })) ?? [];
  if (!first || first.hasTime || first.problem.fault === "no_grid") return false;
  page.importing.value = text;
  return true;
}

export async function openPasted(page: Page, pasted: string): Promise<void> {
  const { history, link, notices } = page;
  if (refuseIfTooLong(notices, pasted.length)) return;
  const fragment = fragmentIn(pasted);
  if (fragment) return location.assign(`#${fragment}`);
  const [read, paste] = await Promise.all([
    ask(page, "readPasted", { text: pasted, time: history.time.peek() }),
    ask(page, "classifyPaste", pasted),
  ]);
  if (!read || !paste) return;
  const cases = new Cases().add(read);
  const judging = link.mode.peek() === "judge";
  notices.clear();
  if (await offerImport(page, pasted, cases)) return;
  if (isProgram(pasted, paste)) return openAsProgram(page, pasted);
  if (paste.kind === "program_output" && (judging || cases.count === 0)) return openAsOutput(page, pasted);
  if (cases.count === 0) {
    return notices.show(messages, (text) => (paste.kind === "shell_error" ? text.shellError : text.notABoard));
  }
  if (cases.count > 1 || (judging && paste.hasCases)) return openAsInput(page, pasted);
  const only = cases.at(0);
  if ("puzzle" in only) openAsBoard(page, only.puzzle);
  else notices.show(messages, (text, language) => text.badBoard(describeProblem(only.error, language)));
}

export async function openFile(page: Page, file: File, as: keyof Texts): Promise<void> {
  const content = await readFile(page, file);
  if (content === undefined) return;
  const paste = await ask(page, "classifyPaste", content);
  if (as === "input") {
    const read = await ask(page, "readPasted", { text: content, time: page.history.time.peek() });
    const cases = read && new Cases().add(read);
    // A bare board in the judge's own letters was given a header by `readPasted`, and has none in the file.
    const only = cases?.count === 1 && !/\d/.test(content) ? cases.at(0) : undefined;
    if (only && "puzzle" in only) return openAsBoard(page, only.puzzle);
    if (cases && (await offerImport(page, content, cases))) return;
  }
  if (/\.(c|cc|cpp|cxx)$/i.test(file.name) || (paste && isProgram(content, paste))) openAsProgram(page, content);
  else if (as === "userOutput") page.judgeTexts.editUserOutput(content);
  else openAsInput(page, content);
}
