// The line of T that the strip and the plot share.
import type { Run, Times } from "#engine";
import { clamp } from "../../lib/numbers.ts";

/** Up to this many times, each is wide enough for a mark of its own. */
const SPARSE = 72;
const MOST_TICKS = 7;
/** The fraction of the axis that has labels. One at its very end would stick out. */
const LABELLED = 0.97;
/** About the pixels of the widest strip. More would show finer gaps, and slow the page while the solver is at work. */
const RESOLUTION = 400;

export class Axis {
  /** The axis runs from 0 to this T, a little past the last that may be feasible. */
  readonly last: number;
  /** Of every path's length. */
  readonly parity: number;

  constructor(times?: Times) {
    const top = Math.max(times?.yes.at(-1)?.last ?? 0, times?.unknown.at(-1)?.last ?? 0);
    this.last = Math.max(10, top + Math.max(2, Math.round(top / 25)));
    this.parity = top % 2;
  }

  get sparse(): boolean {
    return this.last <= SPARSE;
  }

  /** Round times to label, in steps of 1, 2, 5, 10, 20 and so on. */
  get ticks(): number[] {
    let step = 1;
    for (let index = 0; this.last / step >= MOST_TICKS; index++) step *= index % 3 === 1 ? 2.5 : 2;
    const labelled = (this.last + 1) * LABELLED;
    return Array.from({ length: Math.ceil(labelled / step) }, (_, index) => index * step);
  }

  /** How far along the axis a T is, as a CSS percentage. Each T has a slot of the same width. */
  place(time: number): string {
    return `${(100 * (Math.min(time, this.last) + 0.5)) / (this.last + 1)}%`;
  }

  /** The runs, joined across gaps too narrow to see. A large board has thousands while it is being solved. */
  bands(runs: readonly Run[]): Run[] {
    const bands: Run[] = [];
    for (const run of runs) {
      const before = bands.at(-1);
      if (before && run.first - before.last - 2 < this.last / RESOLUTION) before.last = run.last;
      else bands.push({ ...run });
    }
    return bands;
  }

  /** The T at a fraction of the way along. Where no hand could pick one T, it is one of the parity that paths have. */
  timeAt(fraction: number): number {
    const time = clamp(Math.floor(fraction * (this.last + 1)), 0, this.last);
    return this.sparse || time % 2 === this.parity ? time : Math.abs(time - 1);
  }
}
