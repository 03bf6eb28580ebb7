// Keeps the standard headers precompiled. Reading them is most of a C++ compilation, and the search for a fix compiles
// one program several times.
import { type Clang, runTool } from "./clang.ts";
import { PRECOMPILE } from "./commands.ts";
import { preludeFiles } from "./headers.ts";

/** Each takes 10 to 30 MB. More would help a teacher who checks a whole class, and cost a phone its memory. */
const MOST_KEPT = 2;

const seen = new Set<string>();
/** The one that was used longest ago comes first. */
const kept = new Map<string, Uint8Array>();

/** Gives nothing the first time that these headers are asked for, since a right program is compiled only once. */
export async function precompiledPrelude(clang: Clang, headers: readonly string[]): Promise<Uint8Array | undefined> {
  const key = headers.join();
  if (!seen.has(key)) {
    seen.add(key);
    return undefined;
  }
  const precompiled = kept.get(key) ?? (await runTool(clang, PRECOMPILE, { judge: preludeFiles(headers) })).output;
  kept.delete(key);
  if (precompiled) kept.set(key, precompiled);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) {
    kept.delete(old);
    seen.delete(old);
  }
  return precompiled;
}
