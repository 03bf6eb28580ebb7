// Where pasted text and files go: a link into the address, one board onto the board, and more into the judge mode.
import { setLinkOption } from "../link/address.ts";
import { fragmentIn } from "../link/format.ts";
import { puzzleHistory, time } from "../puzzle/store.ts";
import { notify } from "../ui/Notice.tsx";
import { ask } from "./ask.ts";
import { Cases } from "./cases.ts";
import { describeProblem } from "./faults.ts";
import { readFile, refuseIfTooLong } from "./files.ts";
import { text } from "./messages.ts";
import { isSource } from "./source.ts";
import { editYours, replaceInput, textsLoaded } from "./texts.ts";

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
