import type { JSX } from "preact";
import { useLanguage } from "../language.ts";
import type { Notices } from "../notices.ts";
import { IconButton } from "./Icon.tsx";
import { messages } from "./messages.ts";

export function Notice({ notices }: { notices: Notices }): JSX.Element | null {
  const language = useLanguage();
  const sentence = notices.current.value?.(language);
  if (!sentence) return null;
  return (
    <div class="notice">
      <p role="alert">{sentence}</p>
      <IconButton icon="cross" label={messages[language].close} onClick={notices.clear} />
    </div>
  );
}
