// The ways of using the board. The link says which one is open.
import { computed, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import * as solve from "../modes/solve/mode.tsx";
import { linkOptions, setLinkOption } from "./address.ts";
import { text } from "./messages.ts";

/** What a mode's module exports: the board's side of the page, and the side next to it. */
export interface ModeViews {
  readonly Stage: ComponentType;
  readonly Panel: ComponentType;
}

export interface Mode {
  /** The link's `m` option. The first mode has none. */
  readonly code?: string;
  readonly label: () => string;
  readonly load: () => Promise<ModeViews>;
}

const first: Mode = { label: () => text.solveMode, load: () => Promise.resolve(solve) };

export const modes: readonly Mode[] = [
  first,
  { code: "j", label: () => text.judgeMode, load: () => import("../modes/judge/mode.tsx") },
  { code: "w", label: () => text.watchMode, load: () => import("../modes/watch/mode.tsx") },
  { code: "p", label: () => text.playMode, load: () => import("../modes/play/mode.tsx") },
];

export const mode = computed(() => modes.find(({ code }) => code === linkOptions.value.m) ?? first);

const loaded = signal(new Map<Mode, ModeViews | "failed">([[first, solve]]));

/** Undefined while the open mode's code is on its way. */
export const views = computed(() => loaded.value.get(mode.value));

export function openMode({ code }: Mode): void {
  setLinkOption("m", code);
}

export async function loadMode(wanted: Mode): Promise<void> {
  const result = await wanted.load().catch(() => "failed" as const);
  loaded.value = new Map(loaded.value).set(wanted, result);
}
