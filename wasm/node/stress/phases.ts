// What `stress` tries, in order.
import type { Oracle, Test } from "./oracle.ts";

export interface Phase {
  readonly name: string;
  readonly lineEnd: string;
  readonly inputs: () => Iterable<Test[]>;
  /** The likely cause of a time-out. */
  readonly whySlow: string;
  /** The likely cause of any failure, given that the earlier phases passed. */
  readonly cause?: string;
  /** The usual accepted solution times out here too. */
  readonly pastTheJudge?: boolean;
}

export function phasesFor(oracle: Oracle, seed: number, rounds: number): Phase[] {
  function* ordinary(count: number): Generator<Test[]> {
    for (let round = 0; round < count; round++) yield oracle.generate((seed + round) % 2 ** 32, false);
  }
  const slow = (...aims: string[]): Test[][] => [oracle.generate(seed, true).filter(({ aim }) => aims.includes(aim))];
  const untidy = (name: string, lineEnd: string): Phase => ({
    name,
    lineEnd,
    inputs: () => ordinary(1),
    whySlow: "A program that reads out of step may never see 0 0 0.",
    cause: `Clean input passed, so ${name} upset its reading. Read rows with %s or cin, not with %c or getchar().`,
  });
  return [
    {
      name: "clean input",
      lineEnd: "\n",
      inputs: () => ordinary(rounds),
      whySlow: "These cases are easy: look for an endless loop, or a wait for input after 0 0 0.",
    },
    untidy("trailing spaces", " \n"),
    untidy("CR LF line ends", "\r\n"),
    {
      name: "slow cases: wrong parity",
      lineEnd: "\n",
      inputs: () => slow("slow_parity"),
      whySlow: "Each move changes chessboard colour, so answer NO at once if T minus the Manhattan distance is odd.",
    },
    {
      name: "slow cases: sealed doors, and T just too late",
      lineEnd: "\n",
      inputs: () => slow("slow_sealed_door", "slow_too_late"),
      whySlow: "At each step, check that the door can still be reached, and that enough cells of each colour are left.",
      pastTheJudge: true,
    },
  ];
}
