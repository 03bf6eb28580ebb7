// The worker's end: it runs its jobs round-robin, a slice each, and reads its messages between slices.

import type { MainModule as Core } from "#core";
import type { MainModule } from "#engine";
import * as coreJobs from "./core-jobs.ts";
import type { Updates } from "./jobs/job.ts";
import * as jobs from "./jobs.ts";
import type { FromWorker, JobName, RequestOf, StartJob, ToWorker, UpdateOf } from "./protocol.ts";

type Jobs<Engine, Names extends JobName> = {
  [Name in Names]: (engine: Engine, request: RequestOf<Name>) => Updates<UpdateOf<Name>>;
};
type Send = (message: FromWorker) => void;

/** Takes the page's messages. An exception in a job reaches the page as the worker's `error` event. */
export type JobRunner = (message: ToWorker) => void;

export const isCoreJob = (job: StartJob): job is StartJob<keyof typeof coreJobs> => job.name in coreJobs;

/** The type of `all` makes it an error for a list of jobs to export anything else. */
function start<Engine, Name extends JobName>(
  all: Jobs<Engine, NoInfer<Name>>,
  engine: Engine,
  job: StartJob<Name>,
): Updates<UpdateOf<Name>> {
  return all[job.name](engine, job.request);
}

export const createJobRunner = (engine: MainModule, send: Send): JobRunner =>
  createRunner((job) => start(jobs, engine, job), send);

export function createCoreRunner(core: Core, send: Send): JobRunner {
  return createRunner((job) => {
    if (!isCoreJob(job)) throw new Error(`${job.name} needs the whole engine.`);
    return start(coreJobs, core, job);
  }, send);
}

function createRunner(begin: (job: StartJob) => Updates<UpdateOf<JobName>>, send: Send): JobRunner {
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
      running.set(message.id, begin(message));
      scheduleSlice();
    } else {
      running.get(message.id)?.return();
      running.delete(message.id);
    }
  };
}
