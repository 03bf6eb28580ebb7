import { translated } from "../../lib/language.ts";

export const messages = translated({
  en: {
    mouseHint: "Click or drag to build and erase walls. Drag the dog or the door to move it.",
    touchHint: "Tap for a wall, or turn on Draw for lines. Drag the dog or the door.",
    keyboardHint:
      "Arrows move. Space builds or erases; Shift and arrows draw. S and D place the dog and the door. + and − zoom.",
    undo: "Undo",
    redo: "Redo",
  },
  zh: {
    mouseHint: "点击或拖动格子来画墙、擦墙；小狗和门可以直接拖动。",
    touchHint: "点一下画墙或擦墙，打开“画笔”可以连续画；小狗和门可以拖动。",
    keyboardHint: "方向键移动，空格画墙或擦墙，Shift + 方向键连续画；S、D 放置起点和门；+、− 缩放。",
    undo: "撤销",
    redo: "重做",
  },
});
