import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../language.ts";
import { Dialog } from "./Dialog.tsx";
import { Icon, type IconName } from "./Icon.tsx";
import { messages } from "./messages.ts";

const CONFIRMATION_MS = 1800;

interface Props {
  label: string;
  /** A word of the label to show in its place. */
  caption?: string;
  /** Called at the click. */
  content: () => string;
  icon?: IconName;
  class?: string;
}

/** Copies text, or offers it selected where the page has no clipboard, as on plain `http://`. */
export function CopyButton({ label, caption, content, icon = "copy", class: className }: Props): JSX.Element {
  const text = useText(messages);
  const [copied, setCopied] = useState(false);
  const [refused, setRefused] = useState<string>();

  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), CONFIRMATION_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  const copy = async (): Promise<void> => {
    const value = content();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      setRefused(value);
    }
  };

  return (
    <>
      <button type="button" class={className} aria-label={caption && label} onClick={() => void copy()}>
        <Icon name={copied ? "check" : icon} />
        <span class="label">{caption ?? label}</span>
      </button>
      <span class={copied ? "toast" : "unseen"} aria-live="polite">
        {copied && text.copied}
      </span>
      {refused !== undefined && <CopyByHand label={label} value={refused} onClose={() => setRefused(undefined)} />}
    </>
  );
}

function CopyByHand({ label, value, onClose }: { label: string; value: string; onClose: () => void }): JSX.Element {
  const text = useText(messages);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  return (
    <Dialog title={label} onClose={onClose}>
      <p>{text.copyByHand}</p>
      <textarea ref={box} readOnly rows={5} aria-label={label} value={value} />
    </Dialog>
  );
}
