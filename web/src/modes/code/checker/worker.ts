// The checker's worker. It loads the compiler once, and then checks one program after another.
import { check } from "../../../../../wasm/checker/check.ts";
import { loadCompiler } from "../../../../../wasm/checker/compile/clang.ts";
import { UnsupportedProgram } from "../../../../../wasm/checker/report.ts";
import { loadModule } from "../../../../../wasm/library/module.ts";
import { PARTS } from "../../../../../wasm/shared/compiler.ts";
import { type CheckOutcome, type CheckReply, type CheckRequest, type Packed, unpack } from "./protocol.ts";

type Clang = typeof import("@yowasp/clang");

const reply = (message: CheckReply): void => postMessage(message);
let parts: (Packed | undefined)[] = [];
let clang: Clang | undefined;

/** Unpacks a part at a time, and lets go of each, since memory is what a phone lacks. */
async function fetchFromParts(address: RequestInfo | URL): Promise<Response> {
  const left = [...PARTS.entries()].filter(([, { file }]) => String(address).endsWith(`/${file}`));
  const body = new ReadableStream({
    async pull(stream) {
      const [index = -1] = left.shift() ?? [];
      const packed = parts[index];
      if (!packed) return stream.close();
      parts[index] = undefined;
      stream.enqueue(new Uint8Array(await unpack(packed)));
    },
  });
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

async function importScripts(): Promise<Clang> {
  await loadModule();
  // The compiler keeps the `fetch` that it finds as it is imported, and asks that for its files.
  globalThis.fetch = fetchFromParts;
  return import("@yowasp/clang");
}

async function outcomeOf(request: CheckRequest): Promise<CheckOutcome> {
  if (!clang) {
    parts = [...(request.parts ?? [])];
    clang = await importScripts().catch(() => undefined);
    if (!clang) return { failure: "scripts" };
    try {
      await loadCompiler(clang);
    } catch (error) {
      console.error(error);
      return { failure: "cannot_run" };
    }
  }
  try {
    return { report: await check(clang, request.source, { onProgress: (progress) => reply({ progress }) }) };
  } catch (error) {
    if (error instanceof UnsupportedProgram) return { failure: error.reason };
    console.error(error);
    return { failure: /memory/i.test(String(error)) ? "cannot_run" : "crash" };
  }
}

self.onmessage = ({ data }: MessageEvent<CheckRequest>) => void outcomeOf(data).then(reply);
