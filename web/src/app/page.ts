// Makes all of a page's state. Nothing here touches the DOM, so a test can make a page, or two, in Node.

import type { ReadonlySignal } from "@preact/signals";
import { Viewport } from "../board/viewport.ts";
import { LANGUAGES, preferredLanguage } from "../lib/language.ts";
import { createNotices } from "../lib/notices.ts";
import { createStoredChoice, type KeyValueStore } from "../lib/storage.ts";
import type { TextStore } from "../lib/text-store.ts";
import { THEMES, type Theme } from "../lib/theme.ts";
import { examples } from "../model/examples.ts";
import { PuzzleHistory } from "../model/history.ts";
import { createJudgeTexts } from "../model/judge-texts.ts";
import { createSite } from "../model/link/site.ts";
import { createLinkState } from "../model/link/state.ts";
import { createAnalyser } from "../views/analysis.ts";
import type { Page } from "../views/page.ts";
import type { CopyOrigin } from "../views/share/offline-copy.ts";
import { WorkerClient } from "../worker/client.ts";
import type { Edition } from "./edition/edition.ts";

/** What a page needs from the world around it. */
export interface Environment extends Edition {
  readonly store: KeyValueStore;
  readonly textStore: TextStore;
  /** The browser's languages, the preferred one first. */
  readonly languages: readonly string[];
  readonly systemTheme: ReadonlySignal<Theme>;
  /** The page's own address. */
  readonly address: string;
  readonly copyOrigin: CopyOrigin;
}

/** Opens the link in the address, and starts to solve its puzzle. */
export function createPage(environment: Environment): Page {
  const { store, address, copyOrigin } = environment;
  const notices = createNotices();
  const history = new PuzzleHistory(examples.welcome);
  const link = createLinkState(history);
  const worker = new WorkerClient(environment.spawnWorker);
  const analyser = createAnalyser(history, worker, notices);

  link.open(new URL(address).hash.slice(1) || copyOrigin.fragment, "first");
  analyser.start();
  return {
    store,
    language: createStoredChoice(store, "language", LANGUAGES, () => preferredLanguage(environment.languages)),
    theme: createStoredChoice(store, "theme", THEMES, () => environment.systemTheme.value),
    notices,
    history,
    link,
    site: createSite(store, address, copyOrigin.site),
    judgeTexts: createJudgeTexts(environment.textStore, link),
    worker,
    analyser,
    viewport: new Viewport(),
    singleFile: environment.singleFile,
  };
}
