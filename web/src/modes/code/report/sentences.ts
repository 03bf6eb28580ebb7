// Says a finding in words. Each sentence claims only what the run showed.
import type { Advice, Finding, Position, Value } from "../../../../../wasm/checker/report.ts";
import { describeFinding } from "../../../../../wasm/checker/words/findings.ts";
import type { Language } from "../../../lib/language.ts";
import { findingMessages } from "./finding-messages.ts";

type Text = (typeof findingMessages)[Language];
type Of<Kind> = Extract<Finding, { readonly kind: Kind }>;

export const listed = (values: readonly Value[]): string =>
  values.map(({ name, value }) => `${name} = ${value}`).join(", ");

const cellIn = (text: Text, at: Position | undefined): string => (at ? text.cell(at.row + 1, at.col + 1) : text.aCell);

function describeWalk(
  { kind, fault, walk, step }: Extract<Finding, { walk: unknown }>,
  time: number,
  text: Text,
): string[] {
  const what = text[fault]({ at: cellIn(text, walk[step]), step, length: walk.length - 1, time });
  const remedy = { revisits: text.markCells, through_door: text.stopAtDoor, off_board: text.checkBounds }[
    fault as string
  ];
  return [kind === "accepted_walk" ? text.accepts(what) : text.runsAway(what), remedy ?? ""];
}

function describeLostPath(finding: Of<"lost_path">, text: Text): string[] {
  const { code, how, path, followed, confirmed, cell, markedOn, line } = finding;
  if (code === "not_released") return [text.notReleased(cellIn(text, cell), markedOn), text.release];
  const [here, next] = [cellIn(text, path[followed - 1]), cellIn(text, path[followed])];
  return {
    before_search: [text.beforeSearch, confirmed ? text.forcedSearches : ""],
    refused: [text.refused(here, next), confirmed ? text.forcedGoesOn : ""],
    never_tried: [text.neverTried(here, next), line ? text.checkMoves : ""],
    not_accepted: [text.notAccepted],
    not_returned: [text.answerLost, text.notReturned],
    overwritten: [text.answerLost, text.overwritten],
    answer_lost: [text.answerLost, text.followResult],
  }[how];
}

function sentencesOf(finding: Finding | Advice, time: number, text: Text): string[] {
  if (finding.code === "freopen") return [text.freopen, text.removeFreopen];
  if (!("kind" in finding)) return [text[finding.code], text.readRows];
  switch (finding.kind) {
    case "syntax":
      return [text.syntax, finding.character ? text.notAscii(finding.character) : finding.message];
    case "accepted_walk":
    case "runaway_walk":
      return describeWalk(finding, time, text);
    case "lost_path":
      return describeLostPath(finding, text);
    case "leftover":
      return [text.leftover, finding.line ? text.firstDifference : text.resetAll];
    case "bad_index":
      return [finding.array ? text.badIndex(finding.index ?? 0, finding.array) : text.badContainerIndex];
    case "missing_return":
      return [text.missingReturn(finding.function)];
    case "reading":
      return [text[finding.how], finding.how === "line_ends_as_cells" ? text.readRows : ""];
    case "format":
    case "endless":
      return [text[finding.how]];
    case "one_case":
      return [text.oneCase(finding.answered), text.manyCases];
    case "no_parity":
      return [text.noParity, text.parityRule];
    case "shortest_path":
    case "too_slow":
      return Object.values(describeFinding(finding, undefined, text === findingMessages.zh ? "zh" : "en"));
    case "crash":
      return [text[finding.cause]];
    case "unknown":
      return [text.unknown, finding.searchFollowed ? text.tryInput : text.notFollowed];
  }
}

/** What was seen, and then what to do about it or why it is believed. `time` is the failing case's T. */
export function describe(finding: Finding | Advice, time: number, language: Language): { seen: string; more: string } {
  const [seen = "", more = ""] = sentencesOf(finding, time, findingMessages[language]);
  return { seen, more };
}
