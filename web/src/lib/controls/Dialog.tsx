import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../language.ts";
import { IconButton } from "./Icon.tsx";
import { messages } from "./messages.ts";

interface Props {
  title: string;
  onClose: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Closing it gives the focus back to where it was. */
export function Dialog({ title, onClose, children, ...rest }: Props): JSX.Element {
  const text = useText(messages);
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={`card ${rest.class ?? ""}`} aria-labelledby={id} closedby="any" onClose={onClose}>
      <div class="row spread">
        <h2 id={id}>{title}</h2>
        <IconButton icon="cross" label={text.close} onClick={() => dialog.current?.close()} />
      </div>
      {children}
    </dialog>
  );
}
