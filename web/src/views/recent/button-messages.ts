// Apart from the list's words, since these are in the first load.
import { translated } from "../../lib/language.ts";

export const buttonMessages = translated({
  en: {
    recent: "Recent",
    cannotSave:
      "Your work cannot be saved: this browser’s storage is blocked or full. Copy what you need before you reload or leave.",
  },
  zh: {
    recent: "最近",
    cannotSave: "无法保存：浏览器的存储已被禁用或已满。刷新或离开前，请先复制需要的内容。",
  },
});
