// The open program, the check that is under way, and the latest report.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { isAnotherLanguage } from "../../../../wasm/checker/compile/source.ts";
import { MAX_SOURCE_LENGTH, type Report } from "../../../../wasm/checker/report.ts";
import { readJson } from "../../lib/storage.ts";
import type { Page } from "../../views/page.ts";
import { createLatestRequest } from "../../worker/latest.ts";
import type { Checker, Stage } from "./checker/client.ts";
import type { CheckFailure } from "./checker/protocol.ts";
import { createStepping, type Stepping } from "./report/stepping.ts";

export type Problem = CheckFailure | "download" | "empty" | "judge_input" | "tab_died" | "stopped";

/** A report, with the text that it is about. */
export interface Checked {
  readonly source: string;
  readonly report: Report;
}

export interface CodeState {
  readonly source: ReadonlySignal<string>;
  /** Set while a check is under way. */
  readonly stage: ReadonlySignal<Stage | undefined>;
  /** Why the latest check of this text gave no report. */
  readonly problem: ReadonlySignal<Problem | undefined>;
  /** The latest report on the open document, which may have been edited since. */
  readonly checked: ReadonlySignal<Checked | undefined>;
  /** Whether that report is about the text as it now reads. */
  readonly fresh: ReadonlySignal<boolean>;
  /** Set if that report has a replay. */
  readonly stepping: ReadonlySignal<Stepping | undefined>;
  check(): Promise<void>;
  stop(): void;
  /** For when the page is left in good order. */
  leave(): void;
}

// Keys of the tab's store.
const REPORT = "code.report";
/** A phone that runs out of memory reloads the tab with no word. Then this is still set. */
const COMPILER_RUNNING = "code.running";

/** What can be said without the compiler, and so without its download. */
function problemWith(source: string): Problem | undefined {
  if (source.length > MAX_SOURCE_LENGTH) return "too_long";
  if (source.trim() === "") return "empty";
  if (/^[\d\s.XSD]+$/.test(source)) return "judge_input";
  return isAnotherLanguage(source) ? "not_c" : undefined;
}

export function createCodeState({ documents, tabStore }: Page, checker: Checker): CodeState {
  const slot = documents.slots.code;
  const source = computed(() => slot.content.value.source.replace(/\r\n?/g, "\n"));
  const stage = signal<Stage | undefined>(undefined);
  const request = createLatestRequest();

  const failed = signal<{ source: string; problem: Problem } | undefined>(undefined);
  if (tabStore.get(COMPILER_RUNNING)) failed.value = { source: source.peek(), problem: "tab_died" };
  const leave = (): void => tabStore.remove(COMPILER_RUNNING);
  leave();

  const latest = signal(readJson<Checked>(tabStore, REPORT));
  const fresh = computed(() => latest.value?.source === source.value);
  /** The opening of the document that last read as the report's text. */
  const subject = signal<symbol | undefined>(undefined);
  const noteSubject = (): void => {
    if (fresh.peek()) subject.value = slot.current.peek().opening;
  };
  slot.current.subscribe(noteSubject);
  const checked = computed(() =>
    fresh.value || subject.value === slot.current.value.opening ? latest.value : undefined,
  );

  const onStage = (next: Stage): void => {
    if (next.doing === "starting" || next.doing === "compiling") tabStore.set(COMPILER_RUNNING, "1");
    stage.value = next;
  };
  const end = (text: string, problem?: Problem): void =>
    batch(() => {
      leave();
      stage.value = undefined;
      failed.value = problem && { source: text, problem };
    });

  return {
    source,
    stage,
    problem: computed(() => (failed.value?.source === source.value ? failed.value.problem : undefined)),
    checked,
    fresh,
    stepping: computed(() => checked.value?.report.replay && createStepping(checked.value.report.replay)),
    async check() {
      if (stage.peek()) return;
      const [text, { opening }] = [source.peek(), slot.current.peek()];
      const problem = problemWith(text);
      if (problem) return end(text, problem);
      const signal = request.begin();
      stage.value = { doing: "starting" };
      const outcome = await checker(text, onStage, signal);
      if (signal.aborted) return;
      if ("failure" in outcome) return end(source.peek(), outcome.failure);
      batch(() => {
        latest.value = { source: text, report: outcome.report };
        subject.value = opening;
        end(text);
      });
      if (!tabStore.set(REPORT, JSON.stringify(latest.peek()))) tabStore.remove(REPORT);
    },
    stop() {
      request.begin();
      end(source.peek(), "stopped");
    },
    leave,
  };
}
