import "../lib/base.css";
import { render } from "preact";
import { keepAnswering } from "../views/analysis.ts";
import { App } from "./App.tsx";
import { followAddress } from "./address.ts";
import { applyPreferences } from "./document.ts";
import { acceptArrivals } from "./paste-and-drop.ts";

const root = document.getElementById("app");
if (root && document.getElementById("unsupported")?.hidden) {
  applyPreferences();
  followAddress();
  keepAnswering();
  acceptArrivals();
  render(<App />, root);
}
