// Only this is in the first load.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messages } from "../messages.ts";
import { usePage } from "../page.ts";

/** Shows the intake's dialogs: the preview of an import, and the question about a text that could be two things. */
export function ImportHost(): JSX.Element | null {
  const { importing, intake, notices } = usePage();
  const [loaded, setLoaded] = useState<typeof import("./dialogs.ts")>();
  const question = intake.question.value;
  const wanted = importing.value !== undefined || question !== undefined;
  useEffect(() => {
    if (!wanted) return;
    import("./dialogs.ts").then(setLoaded, () => {
      importing.value = undefined;
      intake.question.value = undefined;
      notices.show(messages, ({ fetchFailed }) => fetchFailed);
    });
  }, [wanted]);

  if (!wanted || !loaded) return null;
  return question ? <loaded.QuestionDialog item={question} /> : <loaded.ImportDialog />;
}
