// Puts the solver's codes and numbers into words.
import type { Answer } from "#engine";
import { text } from "./messages.ts";

export function whyNot({ reason, ceiling, bound }: Answer, time: number): string {
  switch (reason) {
    case "unreachable":
      return text.unreachable;
    case "parity":
      return text.parity(time);
    case "too_soon":
      return text.tooSoon(time, bound);
    case "too_late":
      return text[ceiling || "cells"](time, bound);
    default:
      return text.exhausted(time);
  }
}
