// A browser's storage and history, in memory, for pages in Node.

import { createWebStore } from "../../web/src/lib/storage.ts";

/** `items` has the keys as a browser would. `limits` may change later: `room` is in characters. */
export function storeOver(items, limits = {}) {
  const used = () => Object.entries(items).reduce((sum, [key, value]) => sum + key.length + value.length, 0);
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      const growth = value.length - (items[key]?.length ?? -key.length);
      if (limits.room !== undefined && growth > 0 && used() + growth > limits.room) throw new Error("Full");
      items[key] = value;
    },
    removeItem: (key) => delete items[key],
  };
  return createWebStore(() => {
    if (limits.blocked) throw new Error("Blocked");
    return Object.setPrototypeOf(items, methods);
  });
}

function databaseOver(records, limits) {
  return {
    get: async (key) => (limits.noDatabase ? undefined : records.get(key)),
    keys: async (start) => (limits.noDatabase ? [] : [...records.keys()].filter((key) => key.startsWith(start))),
    async write(changes) {
      if (limits.noDatabase) return false;
      for (const [key, value] of Object.entries(structuredClone(changes))) {
        if (value === undefined) records.delete(key);
        else records.set(key, value);
      }
      return true;
    },
  };
}

/** What the tabs of one browser share. `limits` may hold `room`, `blocked`, `noDatabase` and `noHistory`. */
export function makeProfile(limits = {}) {
  const [items, records] = [{}, new Map()];
  return { limits, items, records, store: storeOver(items, limits), database: databaseOver(records, limits) };
}

/** A tab's history and its sessionStorage. */
export class Tab {
  session = {};
  index = 0;
  writes = 0;

  constructor(profile, fragment = "") {
    this.profile = profile;
    this.entries = [{ fragment, state: null }];
  }

  duplicate() {
    const { session, entries, index } = this;
    return Object.assign(new Tab(this.profile), structuredClone({ session, entries, index }));
  }

  /** For a page that is loading. The page before it loses its hold on the tab. */
  connect() {
    const connection = Symbol("page");
    this.connection = connection;
    const live = () => this.connection === connection;
    const session = storeOver(this.session, { blocked: this.profile.limits.blocked });
    return {
      tabStore: { ...session, set: (key, value) => !live() || session.set(key, value) },
      addressBar: {
        wasReloaded: this.wasReloaded,
        read: () => this.entries[this.index],
        write: (how, place) => {
          if (!live()) return;
          this.writes++;
          if (this.profile.limits.noHistory) throw new Error("SecurityError");
          const entry = { fragment: place.fragment, state: structuredClone(place) };
          if (how === "pushState") this.#push(entry);
          else this.entries[this.index] = entry;
        },
        onMove: (listener) => {
          this.moved = listener;
        },
      },
    };
  }

  async go(by) {
    if (!this.entries[this.index + by]) return;
    this.index += by;
    await this.moved();
  }

  async follow(fragment) {
    this.#push({ fragment, state: null });
    await this.moved();
  }

  #push(entry) {
    this.entries.splice(++this.index, Number.POSITIVE_INFINITY, entry);
  }
}
