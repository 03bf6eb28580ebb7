import { translated } from "../../../lib/language.ts";

export const messages = translated({
  en: {
    // The buttons that lead to each step.
    finding: "What went wrong",
    place: "Show where",
    change: "Show the change",
    apply: "Apply",
    searchAgain: "Look again",
    removed: "Remove: ",
    added: "Add: ",
  },
  zh: {
    finding: "出了什么错",
    place: "提示位置",
    change: "查看改法",
    apply: "应用修改",
    searchAgain: "重新寻找",
    removed: "删除：",
    added: "添加：",
  },
});
