// What a user does with a tab, on pages in Node.

import { encodeLink } from "../../wasm/shared/link/format.ts";
import { puzzleOf } from "./boards.ts";
import { Tab } from "./browsers.ts";
import { makePage } from "./pages.ts";

export const fragmentOf = (rows, time, options = {}) => encodeLink({ puzzle: puzzleOf(rows, time), options });

/** Lets the writes to the database finish. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

export async function visit(profile, fragment = "", { tab = new Tab(profile, fragment), solver = false } = {}) {
  const load = () => makePage({ tab, solver });
  const visitor = {
    tab,
    page: await load(),
    async close() {
      await settled();
      visitor.page.documents.setHeld(false);
    },
    async reload() {
      await visitor.close();
      visitor.page = await load();
      return visitor.page;
    },
    duplicate: () => visit(profile, "", { tab: tab.duplicate(), solver }),
  };
  return visitor;
}

/** The fields of each document that Recent lists as the user's own, the latest first. */
export async function ownWork({ documents }) {
  const own = (await documents.list()).filter((saved) => saved.own);
  return Promise.all(own.map(async ({ id }) => (await documents.load(id)).fields));
}

export const ownInputs = async (page) => (await ownWork(page)).flatMap(({ input }) => input ?? []);
