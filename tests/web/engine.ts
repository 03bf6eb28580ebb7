import { readFileSync } from "node:fs";
import createEngine from "#engine";

/** A new instance of the real WebAssembly module. */
export const loadEngine = () =>
  createEngine({ wasmBinary: readFileSync(new URL("../../build/wasm/engine/engine.wasm", import.meta.url)) });
