import "./ui/base.css";
import { render } from "preact";
import { keepAnswering } from "./answer/analysis.ts";
import { App } from "./app/App.tsx";
import { applyPreferences } from "./app/preferences.ts";
import { acceptArrivals } from "./judge/arrivals.ts";
import { followAddress } from "./link/address.ts";

const root = document.getElementById("app");
if (root && document.getElementById("unsupported")?.hidden) {
  applyPreferences();
  followAddress();
  keepAnswering();
  acceptArrivals();
  render(<App />, root);
}
