import { translated } from "../../lib/language.ts";

export const messages = translated({
  en: { callStack: "Call stack", noCalls: "Outside the search" },
  zh: { callStack: "调用栈", noCalls: "不在搜索函数里" },
});
