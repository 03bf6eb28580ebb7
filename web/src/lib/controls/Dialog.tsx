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

/** Returns what to do when the dialog is no longer rendered. */
function showModal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  // Left to the browser, Escape may be taken by a field, or may close two dialogs at once.
  const closeOnEscape = (event: KeyboardEvent): void => {
    const topmost = document.activeElement?.closest("dialog") ?? [...document.querySelectorAll("dialog")].at(-1);
    if (event.key !== "Escape" || event.isComposing || topmost !== dialog) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    dialog.close();
  };
  dialog.showModal();
  addEventListener("keydown", closeOnEscape);
  return () => {
    removeEventListener("keydown", closeOnEscape);
    // The browser gives the focus back when a dialog is closed, but not when an open one is removed.
    if (!dialog.open) return;
    queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  };
}

/** A modal dialog, open for as long as it is rendered. Closing it gives the focus back to where it was. */
export function Dialog({ title, onClose, children, ...rest }: Props): JSX.Element {
  const text = useText(messages);
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (dialog.current ? showModal(dialog.current) : undefined), []);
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
