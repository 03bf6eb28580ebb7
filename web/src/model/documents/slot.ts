// The document of one kind that a tab has open. Only an edit changes a document: all else opens another in its place.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { freshId } from "../../lib/storage.ts";
import type { Archive, Saved } from "./archive.ts";
import type { Holds } from "./holds.ts";
import { type Contents, type Fields, KINDS, type KindName, sameFields, sizeOf } from "./kinds.ts";

/**
 * Where a document came from, which decides how long it is kept. An edit makes any document the user's.
 * - "user": drawn, typed, pasted or read from a file. Kept until the user deletes it.
 * - "given": an example, a lesson, a link, or something generated. The latest few are kept.
 * - "preview": a look at a part of something else, such as one case of an input. Not kept, and no step for Back.
 */
export type Origin = "user" | "given" | "preview";

export interface OpenDocument<Content> {
  readonly id: string;
  readonly origin: Origin;
  readonly content: Content;
  readonly fields: Fields;
  /** The same through all the edits since it was opened, even one that had to be saved as a copy. */
  readonly opening: symbol;
}

export interface Slot<Content> {
  readonly current: ReadonlySignal<OpenDocument<Content>>;
  readonly content: ReadonlySignal<Content>;
  /** Starts a new document. The one that was open stays as it is. */
  open(content: Content, origin: Origin): void;
  edit(content: Content): void;
  /** Goes back to an earlier value of `current`: by an edit if it is this document, and else by opening that one. */
  revert(earlier: OpenDocument<Content>): void;
  /** Opens a document that was just loaded. False if it cannot be read. */
  resume(saved: Saved): boolean;
  /** For when the page is left, and for when the browser brings it back. */
  setHeld(held: boolean): void;
}

export interface SlotContext {
  readonly archive: Archive;
  readonly holds: Holds;
  save(document: Pick<Saved, "id" | "kind" | "own" | "fields">): void;
  /** Tells that the user has moved to another document, so that Back should return from it. */
  step(): void;
}

const isKept = ({ origin, fields }: OpenDocument<unknown>): boolean => origin !== "preview" && sizeOf(fields) > 0;

export function createSlot<Name extends KindName>(name: Name, context: SlotContext): Slot<Contents[Name]> {
  type Content = Contents[Name];
  const { archive, holds } = context;
  const kind = KINDS[name];
  const fresh = (content: Content, origin: Origin): OpenDocument<Content> => ({
    id: freshId(),
    origin,
    content,
    fields: kind.encode(content),
    opening: Symbol(name),
  });
  const current = signal(fresh(kind.initial, "preview"));
  /** Whether other tabs have been kept from changing the document ever since this one made or read it. */
  let guarded = true;

  const show = (next: OpenDocument<Content>): boolean => {
    if (next.id !== current.peek().id || !isKept(next)) holds.release(current.peek().id);
    const held = isKept(next) && holds.take(next.id);
    current.value = next;
    return held;
  };
  const store = (next: OpenDocument<Content>): void => {
    const { id, origin, fields } = next;
    if (isKept(next)) context.save({ id, kind: name, own: origin === "user", fields });
    else if (id === current.peek().id) void archive.remove(id);
    guarded = true;
    show(next);
  };

  /** What another tab shows, or has changed, is not this tab's to overwrite: the edit is saved as a copy. */
  const change = (content: Content, origin: Origin): void => {
    const { id, fields, opening } = current.peek();
    const stored = archive.peek(id);
    const unchanged = stored ? sameFields(stored.fields, fields) && (guarded || holds.take(id)) : guarded;
    const inPlace = unchanged && !holds.byAnotherTab(id);
    store({ id: inPlace ? id : freshId(), origin, content, fields: kind.encode(content), opening });
  };
  const open = (content: Content, origin: Origin): void =>
    batch(() => {
      if (origin !== "preview") context.step();
      store(fresh(content, origin));
    });

  return {
    current,
    content: computed(() => current.value.content),
    open,
    edit(content) {
      const before = current.peek();
      if (isKept(before) && kind.replaces?.(before.content, content)) open(content, "user");
      else change(content, "user");
    },
    revert(earlier) {
      if (earlier.opening === current.peek().opening) return change(earlier.content, earlier.origin);
      guarded = false;
      show(earlier);
    },
    resume({ id, own, fields }) {
      const content = kind.decode(fields);
      if (content) guarded = show({ id, origin: own ? "user" : "given", content, fields, opening: Symbol(name) });
      return content !== undefined;
    },
    setHeld(held) {
      guarded = false;
      if (held) show(current.peek());
      else holds.release(current.peek().id);
    },
  };
}
