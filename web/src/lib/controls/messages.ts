import { translated } from "../language.ts";
import { number } from "../numbers.ts";

export const messages = translated({
  en: {
    copied: "Copied",
    copyByHand: "The browser would not let this page copy. The text is selected: copy it from here.",
    close: "Close",
    wholeNumber: (low: number, high: number) => `Enter a whole number from ${number(low)} to ${number(high)}.`,
    stop: "Stop",
  },
  zh: {
    copied: "已复制",
    copyByHand: "浏览器不允许自动复制。内容已选中，请手动复制。",
    close: "关闭",
    wholeNumber: (low, high) => `请输入 ${number(low)} 到 ${number(high)} 之间的整数。`,
    stop: "停止",
  },
});
