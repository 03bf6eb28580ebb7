// Where pasted text and files go: a link into the address, one board onto the board, and more into the judge mode.

import { batch } from "@preact/signals";
import { Cases } from "../../model/cases.ts";
import type { Texts } from "../../model/judge-texts.ts";
import { fragmentIn } from "../../model/link/format.ts";
import { ask } from "../ask.ts";
import type { Page } from "../page.ts";
import { readFile, refuseIfTooLong } from "./files.ts";
import { describeProblem } from "./input-problems.ts";
import { messages } from "./messages.ts";
import { isSource } from "./source.ts";

function openAsInput({ judgeTexts, link }: Page, content: string): void {
  batch(() => {
    link.setOption("m", "j");
    judgeTexts.replaceInput(content);
  });
}

export async function openPasted(page: Page, pasted: string): Promise<void> {
  const { history, notices } = page;
  if (refuseIfTooLong(notices, pasted.length)) return;
  const fragment = fragmentIn(pasted);
  if (fragment) return location.assign(`#${fragment}`);
  const read = await ask(page, "readPasted", { text: pasted, time: history.time.peek() });
  if (!read) return;
  const cases = new Cases().add(read);
  if (cases.count === 0) return notices.show(messages, (text) => (isSource(pasted) ? text.sourceCode : text.notABoard));
  notices.clear();
  if (cases.count > 1) return openAsInput(page, pasted);
  const only = cases.at(0);
  if ("puzzle" in only) history.open(only.puzzle, "user");
  else notices.show(messages, (text, language) => text.badBoard(describeProblem(only.error, language)));
}

export async function openFile(page: Page, file: File, as: keyof Texts): Promise<void> {
  const content = await readFile(page, file);
  if (content === undefined) return;
  if (as === "userOutput") page.judgeTexts.editUserOutput(content);
  else openAsInput(page, content);
}
