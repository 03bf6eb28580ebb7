import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { usePage } from "../page.ts";
import type { Target } from "./state.ts";
import { takeIn } from "./take-in.ts";

interface Props {
  target?: Target;
  class?: string;
  children: ComponentChildren;
}

/** Lets the user choose files, and gives them to the intake. */
export function OpenFileButton({ target, children, ...rest }: Props): JSX.Element {
  const page = usePage();
  const chooser = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = ""; // Or choosing the same file again would be no change.
    if (files.length > 0) void takeIn(page, { files }, target);
  };
  return (
    <>
      <button type="button" class={rest.class} onClick={() => chooser.current?.click()}>
        {children}
      </button>
      <input ref={chooser} type="file" multiple hidden onChange={open} />
    </>
  );
}
