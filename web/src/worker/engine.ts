import { spawnWorker } from "#edition";
import { Bridge } from "./client.ts";

/** The page's one worker. */
export const engine = new Bridge(spawnWorker);
