// `file://` allows neither module workers nor fetching.

import InlineWorker from "../../worker/worker.ts?worker&inline";
import type { Edition } from "./edition.ts";

/** Must be called before anything is drawn: a file may not read itself, so its source is taken from the document. */
export function createEdition(): Edition {
  const source = `<!doctype html>\n${document.documentElement.outerHTML}`;
  return { spawnWorker: () => new InlineWorker(), singleFile: () => Promise.resolve(source) };
}
