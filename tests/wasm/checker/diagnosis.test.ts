import { expect, test } from "vitest";
import { explainSearch } from "../../../wasm/checker/diagnose/diagnose.ts";
import { markTellingWarnings } from "../../../wasm/checker/diagnose/warnings.ts";
import { RECORDED, recorded } from "./recordings.ts";

test.each(RECORDED)("the recorded run of %s shows %j", async (name, finding) => {
  expect((await explainSearch(await recorded(name)))?.finding).toMatchObject(finding);
});

test("a warning about what the program does is marked, and one about its style is not", () => {
  const messages = ["equality comparison result unused", "declaration does not declare anything"];
  const marked = markTellingWarnings(messages.map((message) => ({ severity: "warning", line: 3, message })));
  expect(marked.map(({ bearsOnFailure }) => bearsOnFailure)).toEqual([true, undefined]);
});
