// Notices a text that was put in the wrong box, and moves it.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Paste } from "#engine";
import { fragmentIn } from "../../../../wasm/shared/link/format.ts";
import type { Page } from "../../views/page.ts";
import { openAsProgram } from "../../views/paste/program.ts";
import { createLatestRequest } from "../../worker/latest.ts";

export interface Misplaced {
  readonly kind: Exclude<Paste["kind"], "unknown">;
  /** Takes the text where it belongs, if it belongs anywhere, and gives the box back what it held before. */
  readonly move?: () => void;
}

type Box = "input" | "userOutput";

/** A blog's source code and a copied console may hold cases, and then serve as input. */
const belongs = (box: Box, { kind, hasCases }: Paste): boolean =>
  box === "input" ? hasCases || kind === "judge_input" : kind === "program_output";

function watchBox(page: Page, box: Box): ReadonlySignal<Misplaced | undefined> {
  const { judgeTexts, worker, documents } = page;
  const edit = box === "input" ? judgeTexts.editInput : judgeTexts.editUserOutput;
  const opening = (): unknown => documents.slots.cases.current.peek().opening;
  const found = signal<{ readonly text: string; readonly kind: Misplaced["kind"] } | undefined>(undefined);
  const request = createLatestRequest();
  let lastInPlace = { opening: opening(), text: "" };

  judgeTexts[box].subscribe((text) => {
    const record = (paste: Paste): void => {
      if (paste.kind === "unknown" || belongs(box, paste)) lastInPlace = { opening: opening(), text };
      else found.value = { text, kind: paste.kind };
    };
    // A failure of the worker is reported by the judging, which needs it for the same text.
    if (text) void worker.run("classifyPaste", text, record, request.begin());
    else {
      request.cancel();
      record({ kind: "unknown", hasCases: false });
    }
  });

  const destination = (kind: Misplaced["kind"], text: string): (() => void) | undefined => {
    const fragment = fragmentIn(text);
    if (kind === "link" && fragment) return () => location.assign(`#${fragment}`);
    if (kind === "source_code") return () => openAsProgram(page, text);
    if (kind === "program_output") return () => judgeTexts.editUserOutput(text);
    return kind === "judge_input" ? () => judgeTexts.replaceInput(text) : undefined;
  };

  return computed(() => {
    if (!found.value || found.value.text !== judgeTexts[box].value) return undefined;
    const { kind, text } = found.value;
    const deliver = destination(kind, text);
    const move = (): void =>
      batch(() => {
        // A paste over the whole input opens a new document. An output from another document is not this input's.
        edit(box === "input" || lastInPlace.opening === opening() ? lastInPlace.text : "");
        deliver?.();
      });
    return { kind, move: deliver && move };
  });
}

/** If each box holds the other's text, either move swaps the two. */
export function watchBoxes(page: Page): Record<Box, ReadonlySignal<Misplaced | undefined>> {
  const [input, userOutput] = [watchBox(page, "input"), watchBox(page, "userOutput")];
  const { judgeTexts: texts } = page;
  const swap = (): void =>
    batch(() => {
      const output = texts.input.peek();
      texts.editInput(texts.userOutput.peek());
      texts.editUserOutput(output);
    });
  const orSwap = (box: ReadonlySignal<Misplaced | undefined>): typeof box =>
    computed(() => {
      const swapped = input.value?.kind === "program_output" && userOutput.value?.kind === "judge_input";
      return box.value && swapped ? { ...box.value, move: swap } : box.value;
    });
  return { input: orSwap(input), userOutput: orSwap(userOutput) };
}
