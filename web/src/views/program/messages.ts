import { translated } from "../../lib/language.ts";
import { number } from "../../lib/numbers.ts";

export const messages = translated({
  en: { callStack: "Call stack", noCalls: "Outside the search", more: (count: number) => `and ${number(count)} more` },
  zh: { callStack: "调用栈", noCalls: "不在搜索函数里", more: (count) => `还有 ${number(count)} 层` },
});
