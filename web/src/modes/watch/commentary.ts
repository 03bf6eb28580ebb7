// One frame of the search in words.
import type { Frame } from "#engine";
import type { Language } from "../../lib/language.ts";
import { messages } from "./messages.ts";
import { isRule, RULES } from "./rules/table.ts";

export interface Commentary {
  readonly verdict?: "YES" | "NO";
  readonly lead?: string;
  readonly rest: string;
}

export function commentOn(frame: Frame | undefined, time: number, language: Language): Commentary {
  const text = messages[language];
  if (!frame) return { rest: text.atRoot };
  const { outcome } = frame.result;
  const second = frame.path.length - 1;
  if (isRule(outcome)) {
    const { name, why } = RULES[outcome][language];
    // A rule that finds the door cut off has no numbers to compare.
    const cutOff = frame.result.need === 0 && frame.result.have === 0;
    return { verdict: "NO", lead: text.cut(name), rest: cutOff ? text.whyCutOff : why(frame.result) };
  }
  if (outcome === "escaped") return { verdict: "YES", lead: text.found, rest: text.atDoor(second) };
  if (outcome === "early") return { rest: text.whyEarly(second, time) };
  if (outcome === "late") return { rest: text.whyLate(second) };
  if (outcome === "stuck") return { rest: text.whyStuck(second) };
  if (frame.soFar.verdict === "NO") return { verdict: "NO", lead: text.notFound, rest: text.allTried };
  if (frame.backedOutOf >= 0) return { rest: text.backtrack(second) };
  return { rest: second === 0 ? text.atRoot : text.advance(second, time - second) };
}
