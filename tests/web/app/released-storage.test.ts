// What the second release stored must open whole. The data are two real dumps of a browser's storage.
import { expect, test } from "vitest";
import { readData } from "../../cli/run.ts";
import { makeProfile } from "../browsers.ts";
import { ownWork, visit } from "../visits.ts";

const dumps = JSON.parse(readData("release-2/storage.json.gz").toString());

/** The documents in a dump, the latest first. A long one is in IndexedDB under "whole.", and only its start elsewhere. */
function documentsIn({ localStorage, texts }) {
  const short = Object.entries(localStorage).filter(([key]) => key.startsWith("tempter.v1.document."));
  const long = Object.entries(texts).filter(([key]) => key.startsWith("whole."));
  const documents = [...short.map(([, json]) => JSON.parse(json)), ...long.map(([, saved]) => saved)];
  return documents.sort((a, b) => b.savedAt - a.savedAt);
}

test.each([
  ["short", ["cases", "code", "maze"]],
  ["long", ["cases", "cases", "code", "maze"]],
])("the %s dump opens on its latest work, and every document is whole, also after a reload", async (name, kinds) => {
  const documents = documentsIn(dumps[name]);
  expect(documents.map(({ kind }) => kind)).toEqual(kinds);
  const profile = makeProfile();
  Object.assign(profile.items, dumps[name].localStorage);
  for (const [key, value] of Object.entries(dumps[name].texts)) profile.records.set(key, structuredClone(value));

  const visitor = await visit(profile);
  for (const page of [visitor.page, await visitor.reload()]) {
    expect(page.judgeTexts.input.value).toBe(documents[0].fields.input);
    expect(await ownWork(page)).toMatchObject(documents.map(({ fields }) => fields));
  }
});
