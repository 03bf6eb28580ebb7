// The library's WebAssembly module, which CMake builds. It carries its bytes inside its script, so that Node and every
// bundler load it with no configuration.
import type { MainModule } from "../../build/wasm/library/module.js";

export type {
  Codes,
  Comparison,
  FormatFinding,
  LostPath,
  MainModule as Module,
  Position,
  Question,
  SearchCall,
  WalkCheck,
} from "../../build/wasm/library/module.js";

let loading: Promise<MainModule> | undefined;

/** Loads the module on first use. A load that fails is tried again by the next call. */
export function loadModule(): Promise<MainModule> {
  loading ??= import("../../build/wasm/library/module.js")
    .then(({ default: create }) => create())
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
