// How far a tab has got with each puzzle, such as the moves of a game. These last through a reload, but are not work:
// they belong to the tab, and go with it.

import { type KeyValueStore, readJson } from "../lib/storage.ts";

/** Of each sort. More lets Back find older games as they were left, and makes each move slower to store. */
const MOST = 20;

export interface Bookmarks<Value> {
  get(subject: string): Value | undefined;
  set(subject: string, value: Value): void;
}

export function createBookmarks<Value>(tabStore: KeyValueStore, sort: string): Bookmarks<Value> {
  const key = `bookmarks.${sort}`;
  let marks = readJson<[string, Value][]>(tabStore, key) ?? [];
  return {
    get: (subject) => marks.find(([each]) => each === subject)?.[1],
    set(subject, value) {
      marks = [...marks.filter(([each]) => each !== subject).slice(1 - MOST), [subject, value]];
      tabStore.set(key, JSON.stringify(marks));
    },
  };
}
