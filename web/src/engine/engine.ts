import { Bridge } from "./bridge.ts";

/** The page's one worker. */
export const engine = new Bridge(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
