// What the page's link says besides the puzzle. app/address.ts keeps it in step with the address bar.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Puzzle } from "../puzzle.ts";
import { encodeLink, type LinkOptions, type LinkProblem } from "./format.ts";

/** An option of the link that is on or off. */
export interface LinkSwitch {
  readonly on: boolean;
  readonly toggle: () => void;
}

/** New values for some options. "" removes one. */
export type OptionChanges = Readonly<Record<string, string>>;

export interface LinkState {
  readonly options: ReadonlySignal<LinkOptions>;
  /** The link to what is on the page now, after its `#`. */
  readonly fragment: ReadonlySignal<string>;
  /** Set while the address holds a link that cannot be read. The address is left as it is until this is dismissed. */
  readonly problem: ReadonlySignal<LinkProblem | undefined>;
  readonly answerHidden: LinkSwitch;
  readonly chessboardShown: LinkSwitch;
  /** Sets one option, or with no value removes it. docs/links.md lists the keys in use. */
  setOption(key: string, value?: string): void;
  setOptions(changes: OptionChanges): void;
  /** Takes all the options of another link, or the reason why it has none. */
  show(read: LinkOptions | LinkProblem): void;
  dismissProblem(): void;
}

export function createLinkState(puzzle: () => Puzzle): LinkState {
  const options = signal<LinkOptions>({});
  const problem = signal<LinkProblem | undefined>(undefined);

  const setOption = (key: string, value?: string): void => {
    const { [key]: _old, ...others } = options.peek();
    options.value = value === undefined ? others : { ...others, [key]: value };
  };
  const switchFor = (key: string): LinkSwitch => {
    const on = computed(() => options.value[key] === "1");
    return {
      get on() {
        return on.value;
      },
      toggle: () => setOption(key, on.peek() ? undefined : "1"),
    };
  };

  return {
    options,
    fragment: computed(() => encodeLink({ puzzle: puzzle(), options: options.value })),
    problem,
    answerHidden: switchFor("h"),
    chessboardShown: switchFor("b"),
    setOption,
    setOptions: (changes) =>
      batch(() => {
        for (const [key, value] of Object.entries(changes)) setOption(key, value || undefined);
      }),
    show: (read) =>
      batch(() => {
        problem.value = typeof read === "string" ? read : undefined;
        if (typeof read === "object") options.value = read;
      }),
    dismissProblem() {
      problem.value = undefined;
    },
  };
}
