// The command's side of the checking thread.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { MAX_SOURCE_LENGTH, type Report, type Unsupported } from "../../checker/report.ts";
import { CommandError, codeOf, messageOf } from "../command.ts";
import { checkWorkerScript } from "../paths.ts";
import type { Reply } from "./worker.ts";

/** Fuel ends every run long before this. It is for a source that keeps the compiler busy, on a slow machine too. */
const PATIENCE_SECONDS = 240;

const INSTEAD = "compile it yourself, and use 'tempter stress -- ./a.out'";

export const UNSUPPORTED: Record<Unsupported, string> = {
  exceptions: `the checker cannot run try or throw; ${INSTEAD}`,
  assembly: `the checker cannot run assembly; ${INSTEAD}`,
  longjmp: `the checker cannot run setjmp or longjmp; ${INSTEAD}`,
  threads: `the checker cannot run threads; ${INSTEAD}`,
  too_long: `it is longer than ${MAX_SOURCE_LENGTH >> 10} KB, which is also the judge's limit`,
  other_problem: "Tempter checks HDU 1010 only, and this program never prints YES or NO",
  missing_library: `the checker lacks a library that it uses; ${INSTEAD}`,
  compiler_limit: "compiling it needs more time or memory than the checker allows",
  not_c: "it is not C or C++; for other languages, use 'tempter stress -- COMMAND'",
};

/** Keeps one thread for all the files, since the compiler is slow the first time. */
export class Checker {
  #worker: Worker | undefined;

  async check(source: string): Promise<Report> {
    this.#worker ??= new Worker(checkWorkerScript, { resourceLimits: { stackSizeMb: 16 } });
    this.#worker.postMessage(source);
    let reply: Reply;
    try {
      [reply] = await once(this.#worker, "message", { signal: AbortSignal.timeout(PATIENCE_SECONDS * 1000) });
    } catch (error) {
      await this.close();
      const causes: Record<string, string> = {
        ABORT_ERR: `the checker gave up after ${PATIENCE_SECONDS} s`,
        ERR_MODULE_NOT_FOUND: "the compiler is not installed; install this package with its dependency, @yowasp/clang",
      };
      throw new CommandError(
        causes[codeOf(error)] ?? `the checker failed (${messageOf(error).split("\n")[0]}); ${INSTEAD}`,
      );
    }
    if ("unsupported" in reply) throw new CommandError(UNSUPPORTED[reply.unsupported]);
    return reply.report;
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
    this.#worker = undefined;
  }
}
