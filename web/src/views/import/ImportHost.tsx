// Only this is in the first load.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messages } from "../messages.ts";
import { usePage } from "../page.ts";

/** Shows the preview while a text is waiting to be imported. */
export function ImportHost(): JSX.Element | null {
  const { importing, notices } = usePage();
  const [loaded, setLoaded] = useState<typeof import("./ImportDialog.tsx")>();
  const wanted = importing.value !== undefined;
  useEffect(() => {
    if (!wanted) return;
    import("./ImportDialog.tsx").then(setLoaded, () => {
      importing.value = undefined;
      notices.show(messages, ({ fetchFailed }) => fetchFailed);
    });
  }, [wanted]);
  return wanted && loaded ? <loaded.ImportDialog /> : null;
}
