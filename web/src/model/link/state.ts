// What a teacher turns on and off in front of a class. The link carries both.
import { computed } from "@preact/signals";
import { linkOptions, setLinkOption } from "../../app/address.ts";

export interface LinkSwitch {
  readonly on: boolean;
  readonly toggle: () => void;
}

function linkSwitch(key: string): LinkSwitch {
  const on = computed(() => linkOptions.value[key] === "1");
  return {
    get on() {
      return on.value;
    },
    toggle: () => setLinkOption(key, on.peek() ? undefined : "1"),
  };
}

export const answerHidden = linkSwitch("h");
export const chessboardShown = linkSwitch("b");
