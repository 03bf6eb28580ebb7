// Where pasted text and files go: a link into the address, one board onto the board, and more into the judge mode.
import { setLinkOption } from "../../app/address.ts";
import { notify } from "../../lib/controls/Notice.tsx";
import { Cases } from "../../model/cases.ts";
import { editYours, replaceInput, textsLoaded } from "../../model/judge-texts.ts";
import { fragmentIn } from "../../model/link/format.ts";
import { puzzleHistory, time } from "../../model/store.ts";
import { text } from "../../modes/judge/messages.ts";
import { ask } from "../ask.ts";
import { readFile, refuseIfTooLong } from "./files.ts";
import { describeProblem } from "./input-problems.ts";
import { isSource } from "./source.ts";

function openAsInput(content: string): void {
  replaceInput(content);
  setLinkOption("m", "j");
}

export async function takePasted(pasted: string): Promise<void> {
  if (refuseIfTooLong(pasted.length)) return;
  const fragment = fragmentIn(pasted);
  if (fragment) return location.assign(`#${fragment}`);
  const [batch] = await Promise.all([ask("readPasted", { text: pasted, time: time.peek() }), textsLoaded]);
  if (!batch) return;
  const cases = new Cases().add(batch);
  if (cases.count === 0) return notify(() => (isSource(pasted) ? text.sourceCode : text.notABoard));
  notify();
  if (cases.count > 1) return openAsInput(pasted);
  const only = cases.at(0);
  if ("puzzle" in only) puzzleHistory.edit(only.puzzle);
  else notify(() => text.badBoard(describeProblem(only.error)));
}

export async function takeFile(file: File, asOutput: boolean): Promise<void> {
  await textsLoaded;
  await readFile(file, asOutput ? editYours : openAsInput);
}
