// What a key, a paste, Copy and Cut do in a text box that may show only a part of its text.

import type { ComponentProps } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { replacesMost } from "../../model/documents/text-changes.ts";
import { usePage } from "../../views/page.ts";
import { refuseIfTooLong } from "../../views/paste/files.ts";
import { skipLines } from "./lines.ts";
import { edited, isLong, isWhole, type Part, partAt, textOf } from "./part.ts";

/** A phone's keyboard may paste by typing, which Chromium does a line at a time, with a layout after each. */
const MOST_TYPED_LINES = 100;

export interface TextChanges {
  edit(text: string): void;
  /** For a text that was pasted over most of the old one. */
  replace(text: string): void;
}

type BoxEvent<Base> = Base & { readonly currentTarget: HTMLTextAreaElement };

export interface TextEditing {
  readonly part: Part;
  readonly shown: string;
  /** Whether all of a long text is selected, the parts that are not shown included. */
  readonly allSelected: boolean;
  showPart(part: Part): void;
  readonly handlers: ComponentProps<"textarea">;
}

/** Without `changes`, the text is read-only. */
export function useTextEditing(value: string, changes?: TextChanges): TextEditing {
  const { notices } = usePage();
  const [held, setHeld] = useState<Part>();
  const [selectedWhole, setSelectedWhole] = useState<Part>();
  const part = useMemo(() => (held?.whole === value ? held : partAt(value, 0)), [held, value]);
  const shown = useMemo(() => textOf(part), [part]);
  /** What the selection was when the browser began its change. By the time of the input event, it is gone. */
  const coming = useRef({ overAll: false, replaces: false });
  /** The browser's Undo knows only what the box showed. This has the whole texts before and after a change to all. */
  const wholeChange = useRef<readonly Part[]>([]);

  /** The box holds one part, so selecting all of that stands for selecting the whole text. */
  const selectsAll = (box: HTMLTextAreaElement): boolean =>
    !isWhole(part) && shown !== "" && box.selectionStart === 0 && box.selectionEnd === shown.length;
  const selectsMost = (box: HTMLTextAreaElement): boolean =>
    selectsAll(box) || (isWhole(part) && replacesMost(box.selectionEnd - box.selectionStart, shown.length));

  const apply = (next: Part, replaces: boolean): void => {
    if (refuseIfTooLong(notices, next.whole.length)) return;
    setHeld(next);
    if (replaces) changes?.replace(next.whole);
    else changes?.edit(next.whole);
  };
  /** `text` is what the box should now show. */
  const change = (text: string, overAll: boolean, replaces: boolean): void => {
    const next = overAll ? partAt(text, 0) : edited(part, text);
    if (overAll) wholeChange.current = [part, next];
    apply(next, replaces);
  };
  /** For a text that is too long for the browser to lay out. */
  const insertInstead = (event: BoxEvent<Event>, text: string): void => {
    const box = event.currentTarget;
    event.preventDefault();
    change(
      shown.slice(0, box.selectionStart) + text + shown.slice(box.selectionEnd),
      selectsAll(box),
      selectsMost(box),
    );
  };

  const onPaste = (event: BoxEvent<ClipboardEvent>): void => {
    const pasted = event.clipboardData?.getData("text/plain");
    if (changes && pasted && isLong(pasted)) insertInstead(event, pasted);
  };
  const onBeforeInput = (event: BoxEvent<InputEvent>): void => {
    const { inputType, data, currentTarget: box } = event;
    const typed = (inputType === "insertText" && data) || "";
    // A paste that is typed comes as many changes, but a replacement must be one.
    const typesOver = typed.length > 1 && typed.includes("\n") && selectsMost(box);
    if (typesOver || skipLines(typed, MOST_TYPED_LINES) < typed.length) {
      insertInstead(event, typed);
      return;
    }
    const pastes = inputType.startsWith("insertFrom");
    // A dragged text is copied or moved as it is shown, and Undo takes no notice of the selection.
    const usesSelection = !/^history|Drag$|Drop$/.test(inputType);
    coming.current = {
      overAll: usesSelection && selectsAll(box),
      replaces: usesSelection && pastes && selectsMost(box),
    };
  };
  const onInput = ({ inputType, currentTarget: box }: BoxEvent<InputEvent>): void => {
    const { overAll, replaces } = coming.current;
    coming.current = { overAll: false, replaces: false };
    const isUndo = inputType?.startsWith("history");
    const restored = isUndo && wholeChange.current.find((each) => textOf(each) === box.value);
    if (restored) apply(restored, false);
    else change(box.value, overAll, replaces);
  };
  const onCopy = (event: BoxEvent<ClipboardEvent>): void => {
    if (!selectsAll(event.currentTarget)) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", value);
  };
  const onCut = (event: BoxEvent<ClipboardEvent>): void => {
    onCopy(event);
    if (changes && event.defaultPrevented) change("", true, false);
  };
  const noteSelection = ({ currentTarget: box }: BoxEvent<Event>): void =>
    setSelectedWhole(selectsAll(box) && box === document.activeElement ? part : undefined);

  return {
    part,
    shown,
    allSelected: selectedWhole === part,
    showPart: setHeld,
    handlers: {
      onPaste,
      onBeforeInput,
      onInput,
      onCopy,
      onCut,
      onSelect: noteSelection,
      onKeyUp: noteSelection,
      onPointerUp: noteSelection,
      onBlur: noteSelection,
    },
  };
}
