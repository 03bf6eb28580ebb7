// In the worker: answers the cases of a judge input, in order.
import type { Batch, MainModule } from "#engine";
import { SLICE_SECONDS } from "../engine/job.ts";

/** As on the command line. */
const SECONDS_A_CASE = 10;

export function* judge(engine: MainModule, input: string): Generator<Batch, void, void> {
  engine.beginJudging(input, SECONDS_A_CASE);
  try {
    let batch: Batch;
    do {
      batch = engine.judgeMore(SLICE_SECONDS);
      yield batch;
    } while (!batch.done);
  } finally {
    engine.endJudging();
  }
}
