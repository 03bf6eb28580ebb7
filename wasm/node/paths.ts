// Where the rest of the package lies, seen from build/launcher/, where this code runs.
import { fileURLToPath } from "node:url";

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const solverScript = beside("../wasm/tempter-cli.cjs");
export const siteFolder = beside("../../dist");
