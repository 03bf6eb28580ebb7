// What `stress` says of each phase.
import type { PhaseName } from "../../checker/index.ts";

interface PhaseWords {
  readonly title: string;
  /** The likely cause of a time-out. */
  readonly whySlow: string;
  /** The likely cause of any failure, given that the earlier phases passed. */
  readonly cause?: string;
}

const STUCK = "These cases are easy: look for an endless loop, or a wait for input after 0 0 0.";

const untidy = (title: string): PhaseWords => ({
  title,
  whySlow: "A program that misreads its input may never see the closing 0 0 0.",
  cause: `The logic passed, but the program misreads input with ${title}. Read rows with %s or cin, not with %c or getchar().`,
});

export const PHASE_WORDS: Record<PhaseName, PhaseWords> = {
  tiny: { title: "every tiny board", whySlow: STUCK },
  traps: { title: "cases for common mistakes", whySlow: STUCK },
  large: { title: "larger boards", whySlow: STUCK },
  parity: {
    title: "slow cases: wrong parity",
    whySlow: "Each move changes chessboard colour, so answer NO at once if T minus the Manhattan distance is odd.",
  },
  pruning: {
    title: "slow cases: doors behind walls, and a T just above the longest path",
    whySlow:
      "Parity pruning alone is too slow for these. At each step, check that the door can still be reached, and that " +
      "enough cells of each colour are left.",
  },
  trailing_spaces: untidy("trailing spaces"),
  crlf: untidy("CR LF line ends"),
};
