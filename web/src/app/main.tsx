// The page's entry point: it makes the state, connects it to the browser, and draws it.
import "../lib/base.css";
import { render } from "preact";
import { createEdition } from "#edition";
import { createLocalStore } from "../lib/storage.ts";
import { createTextStore } from "../lib/text-store.ts";
import { watchSystemTheme } from "../lib/theme.ts";
import { readCopyOrigin } from "../views/share/offline-copy.ts";
import { App } from "./App.tsx";
import { syncAddress } from "./address.ts";
import { syncDocument } from "./document.ts";
import { createModeSwitcher } from "./modes.ts";
import { createPage } from "./page.ts";
import { acceptPasteAndDrop } from "./paste-and-drop.ts";

const root = document.getElementById("app");
if (root && document.getElementById("unsupported")?.hidden) {
  const store = createLocalStore();
  const page = createPage({
    ...createEdition(),
    store,
    textStore: createTextStore(store),
    languages: navigator.languages,
    systemTheme: watchSystemTheme(),
    address: location.href,
    copyOrigin: readCopyOrigin(),
  });
  syncDocument(page);
  syncAddress(page);
  acceptPasteAndDrop(page);
  render(<App page={page} switcher={createModeSwitcher(page)} />, root);
}
