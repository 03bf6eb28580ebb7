// Checks programs on a thread of its own, which the command can end if the compiler itself hangs.
import { parentPort } from "node:worker_threads";
import * as clang from "@yowasp/clang";
import { check } from "../../checker/check.ts";
import { type Report, type Unsupported, UnsupportedProgram } from "../../checker/report.ts";

export type Reply = { readonly report: Report } | { readonly unsupported: Unsupported };

async function replyTo(source: string): Promise<Reply> {
  // Loading is otherwise announced on standard output.
  await clang.runLLVM(null as unknown as string[], {}, { fetchProgress: () => {} });
  try {
    return { report: await check(clang, source) };
  } catch (error) {
    if (error instanceof UnsupportedProgram) return { unsupported: error.reason };
    throw error;
  }
}

parentPort?.on("message", (source: string) => void replyTo(source).then((reply) => parentPort?.postMessage(reply)));
