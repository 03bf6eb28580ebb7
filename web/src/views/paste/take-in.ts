// The one way in for whatever the user pastes, drops or opens. The rest loads when it is first needed.

import { messages } from "../messages.ts";
import type { Page } from "../page.ts";
import type { Arrival, Target } from "./state.ts";

/** Opens it where it belongs, or asks which of two things it is, or says why it cannot be used. */
export function takeIn(page: Page, arrival: Arrival, target: Target = "page"): Promise<void> {
  return import("./intake.ts").then(
    ({ receive }) => receive(page, arrival, target),
    () => page.notices.show(messages, (text) => text.fetchFailed),
  );
}
