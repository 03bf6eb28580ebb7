// Checks programs on a thread of its own, which the command can end if the compiler itself hangs.
import { parentPort } from "node:worker_threads";
import * as clang from "@yowasp/clang";
import { check } from "../../checker/check.ts";
import { loadCompiler } from "../../checker/compile/clang.ts";
import { type Report, type Unsupported, UnsupportedProgram } from "../../checker/report.ts";

export type Reply = { readonly report: Report } | { readonly unsupported: Unsupported };

async function replyTo(source: string): Promise<Reply> {
  await loadCompiler(clang);
  try {
    return { report: await check(clang, source) };
  } catch (error) {
    if (error instanceof UnsupportedProgram) return { unsupported: error.reason };
    throw error;
  }
}

parentPort?.on("message", (source: string) => void replyTo(source).then((reply) => parentPort?.postMessage(reply)));
