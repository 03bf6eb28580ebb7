import { spawnWorker } from "#edition";
import { Bridge } from "./bridge.ts";

/** The page's one worker. */
export const engine = new Bridge(spawnWorker);
