// The worker's end: it runs its jobs round-robin, a slice each, and reads its messages between slices.

import type { MainModule } from "#engine";
import type { Updates } from "./jobs/job.ts";
import * as jobs from "./jobs.ts";
import type { FromWorker, JobName, RequestOf, StartJob, ToWorker, UpdateOf } from "./protocol.ts";

type Jobs = { [Name in JobName]: (engine: MainModule, request: RequestOf<Name>) => Updates<UpdateOf<Name>> };

/** The type of `all` makes it an error for jobs.ts to export anything but jobs. */
function start<Name extends JobName>(all: Jobs, engine: MainModule, job: StartJob<Name>): Updates<UpdateOf<Name>> {
  return all[job.name](engine, job.request);
}

/** The result takes the page's messages. An exception in a job reaches the page as the worker's `error` event. */
export function createJobRunner(engine: MainModule, send: (message: FromWorker) => void): (message: ToWorker) => void {
  const running = new Map<number, Updates<UpdateOf<JobName>>>();
  // Posting to itself lets the page's messages through between slices, without the 4 ms delay of a timer.
  const wakeUp = new MessageChannel();
  let scheduled = false;

  const scheduleSlice = (): void => {
    if (scheduled || running.size === 0) return;
    scheduled = true;
    wakeUp.port2.postMessage(null);
  };

  wakeUp.port1.onmessage = () => {
    scheduled = false;
    const [first] = running;
    if (!first) return;
    const [id, job] = first;
    running.delete(id);
    const slice = job.next();
    if (!slice.done) running.set(id, job);
    send(slice.done ? { kind: "done", id } : { kind: "update", id, update: slice.value });
    scheduleSlice();
  };

  return (message) => {
    if (message.kind === "start") {
      running.set(message.id, start(jobs, engine, message));
      scheduleSlice();
    } else {
      running.get(message.id)?.return();
      running.delete(message.id);
    }
  };
}
