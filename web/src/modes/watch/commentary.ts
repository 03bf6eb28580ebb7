// One frame of the search in words.
import type { Frame } from "#engine";
import type { Caption } from "../../board/drawing/drawing.ts";
import { time } from "../../model/store.ts";
import { text } from "./messages.ts";
import { isRule } from "./rules.ts";

export interface Line {
  readonly verdict?: "YES" | "NO";
  readonly lead?: string;
  readonly rest: string;
}

function whyCut({ ruling: { outcome, need, have, colour } }: Frame): string {
  if (outcome === "parity") return text.whyParity(need, have);
  if (outcome === "distance") return text.whyDistance(need, have);
  if (outcome === "colours") return text.whyColours(need, have, colour === 1);
  if (need === 0) return text.whyCutOff;
  if (outcome === "cells") return text.whyCells(need, have);
  return outcome === "reach" ? text.whyReach(need, have) : text.whyDeadEnds(need, have);
}

export function lineOf(shown: Frame | undefined): Line {
  if (!shown) return { rest: text.atRoot };
  const { outcome } = shown.ruling;
  const second = shown.path.length - 1;
  if (isRule(outcome)) return { verdict: "NO", lead: text.cut(text[outcome]), rest: whyCut(shown) };
  if (outcome === "escaped") return { verdict: "YES", lead: text.found, rest: text.atDoor(second) };
  if (outcome === "early") return { rest: text.whyEarly(second, time.value) };
  if (outcome === "late") return { rest: text.whyLate(second) };
  if (outcome === "stuck") return { rest: text.whyStuck(second) };
  if (shown.soFar.verdict === "NO") return { verdict: "NO", lead: text.notFound, rest: text.allTried };
  if (shown.backedOutOf >= 0) return { rest: text.backtrack(second) };
  return { rest: second === 0 ? text.atRoot : text.advance(second, time.value - second) };
}

/** Without its details, a frame shows only where the work went. */
export function captionOf(shown: Frame | undefined, detailed: boolean): Caption {
  const { lead = "", rest } = lineOf(shown);
  return { time: time.value, sentences: [detailed ? lead + rest : text.heatHint] };
}
