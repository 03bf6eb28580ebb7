// The page's entry point: it makes the state, connects it to the browser, and draws it.
import "../lib/base.css";
import { render } from "preact";
import { createEdition } from "#edition";
import { createDatabase } from "../lib/database.ts";
import { keepFocusInPlace } from "../lib/focus.ts";
import { keepTappedControlsSteady } from "../lib/steady.ts";
import { createWebStore } from "../lib/storage.ts";
import { watchSystemTheme } from "../lib/theme.ts";
import { readCopyOrigin } from "../views/share/offline-copy.ts";
import { App } from "./App.tsx";
import { createAddressBar, watchLeaving } from "./browser.ts";
import { syncDocument } from "./document.ts";
import { forgetfulEnvironment, isEmbedLink } from "./embedding.ts";
import { createModeSwitcher } from "./modes.ts";
import { createPage } from "./page.ts";
import { acceptPasteAndDrop } from "./paste-and-drop.ts";

async function start(root: HTMLElement): Promise<void> {
  const fragment = location.hash.slice(1);
  const embedded = isEmbedLink(fragment);
  const page = await createPage({
    ...createEdition(),
    store: createWebStore(() => localStorage),
    tabStore: createWebStore(() => sessionStorage),
    database: createDatabase(),
    addressBar: createAddressBar(),
    ...(embedded ? forgetfulEnvironment(fragment) : {}),
    languages: navigator.languages,
    systemTheme: watchSystemTheme(),
    address: location.href,
    copyOrigin: readCopyOrigin(),
  });
  syncDocument(page);
  if (embedded) {
    // The host may point its frame at another puzzle.
    addEventListener("hashchange", () => location.reload());
  } else {
    watchLeaving(page.documents);
    acceptPasteAndDrop(page);
  }
  keepTappedControlsSteady();
  keepFocusInPlace(root);
  render(<App page={page} switcher={createModeSwitcher(page)} embedded={embedded} />, root);
}

const root = document.getElementById("app");
if (root && document.getElementById("unsupported")?.hidden) void start(root);
