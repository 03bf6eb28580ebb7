// The page's end of the worker. The worker starts with the first job, and a new one replaces it after a failure.
import type { FromWorker, JobName, RequestOf, ToWorker, UpdateOf } from "./protocol.ts";

/**
 * A working worker reports many times a second, so this much silence means that it is gone. Shorter would notice a
 * crash sooner, but give up on a slow network or a busy phone.
 */
const TIMEOUT_SECONDS = { loading: 60, working: 10 };

export type WorkerFailure = "load" | "crash";
export type JobOutcome = "done" | "stopped" | WorkerFailure;

export const isFailure = (state: string): state is WorkerFailure => state === "load" || state === "crash";

interface Pending {
  update: (update: never) => void;
  settle: (outcome: JobOutcome) => void;
}

export class WorkerClient {
  readonly #spawn: () => Worker;
  readonly #pending = new Map<number, Pending>();
  #worker?: Worker;
  #ready = false;
  #nextId = 0;
  #watchdog?: ReturnType<typeof setInterval>;
  /** Counted in ticks, not by the clock, so that a laptop's sleep is not taken for silence. */
  #silentSeconds = 0;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  /** Never rejects. Once `signal` aborts, `update` is not called again, and the outcome is "stopped". */
  run<Name extends JobName>(
    name: Name,
    request: RequestOf<Name>,
    update: (update: UpdateOf<Name>) => void,
    signal: AbortSignal = new AbortController().signal,
  ): Promise<JobOutcome> {
    if (signal.aborted) return Promise.resolve("stopped");
    const id = this.#nextId++;
    return new Promise((resolve) => {
      const stop = (): void => {
        this.#send({ kind: "stop", id });
        settle("stopped");
      };
      const settle = (outcome: JobOutcome): void => {
        this.#pending.delete(id);
        signal.removeEventListener("abort", stop);
        resolve(outcome);
      };
      signal.addEventListener("abort", stop);
      this.#pending.set(id, { update, settle });
      try {
        this.#worker ??= this.#start();
        this.#send({ kind: "start", id, name, request });
      } catch (error) {
        this.#fail(String(error));
      }
    });
  }

  #send(message: ToWorker): void {
    this.#worker?.postMessage(message);
  }

  #start(): Worker {
    const worker = this.#spawn();
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(data);
    worker.onerror = (event) => this.#fail(event.message);
    this.#silentSeconds = 0;
    this.#watchdog = setInterval(() => {
      this.#silentSeconds = this.#pending.size > 0 ? this.#silentSeconds + 1 : 0;
      if (this.#silentSeconds > TIMEOUT_SECONDS[this.#ready ? "working" : "loading"]) this.#fail("no reply");
    }, 1000);
    return worker;
  }

  #receive(message: FromWorker): void {
    this.#silentSeconds = 0;
    if (message.kind === "ready" || message.kind === "loading") this.#ready = message.kind === "ready";
    else if (message.kind === "unavailable") this.#pending.get(message.id)?.settle("load");
    else if (message.kind === "failed") this.#fail(message.detail);
    else if (message.kind === "done") this.#pending.get(message.id)?.settle("done");
    else this.#pending.get(message.id)?.update(message.update as never);
  }

  #fail(detail: string): void {
    console.error("The solver's worker failed:", detail);
    const failure = this.#ready ? "crash" : "load";
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
    }
    clearInterval(this.#watchdog);
    this.#worker = undefined;
    this.#ready = false;
    for (const { settle } of [...this.#pending.values()]) settle(failure);
  }
}
