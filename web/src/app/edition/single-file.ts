// What differs between the two builds, for tempter.html. `file://` allows neither module workers nor fetching.
import InlineWorker from "../../worker/main.ts?worker&inline";
import type * as hosted from "./hosted.ts";

/** Taken before anything is drawn, since a file may not read itself. */
const source = `<!doctype html>\n${document.documentElement.outerHTML}`;

export const spawnWorker: typeof hosted.spawnWorker = () => new InlineWorker();

export const singleFile: typeof hosted.singleFile = () => Promise.resolve(source);
