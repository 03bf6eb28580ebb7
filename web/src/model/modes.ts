import type { ModeName } from "../../../wasm/shared/link/options.ts";

/** The mode whose tab is marked. The worksheet is a part of Play, so a game stays on the board there. */
export const tabOf = (mode: ModeName): ModeName => (mode === "worksheet" ? "play" : mode);
