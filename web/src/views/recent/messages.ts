import { translated } from "../../lib/language.ts";
import { number, plural } from "../../lib/numbers.ts";

export const messages = translated({
  en: {
    own: "Your work",
    given: "Only opened",
    empty: "What you draw, type or paste is saved as you go, and will be listed here.",
    limits: (most: number) =>
      `Your work stays until you delete it, while the browser has room. Of the examples, links and generated things that you only opened, the latest ${most} stay. It is all in this browser alone: clearing its data removes it, and Safari may do so after a week without a visit.`,
    lines: (count: number) => plural(count, "line"),
    characters: (count: number) => plural(count, "character"),
    isOpen: "open now",
    delete: (title: string) => `Delete ${title}`,
    deleted: "Deleted",
    undo: "Undo",
    undoDelete: (title: string) => `Undo deleting ${title}`,
    gone: "That one is no longer here. It may have been deleted in another tab.",
    more: (left: number) => `Show more (${number(left)} left)`,
  },
  zh: {
    own: "我的内容",
    given: "只是打开过",
    empty: "你画的迷宫、输入或粘贴的数据会随时保存，并列在这里。",
    limits: (most: number) =>
      `只要浏览器还有空间，你的内容会一直保留，直到你删除。只是打开过的示例、链接和生成的内容，保留最近 ${most} 个。所有内容只存在这个浏览器里：清除浏览器数据会删掉它们；一周没有访问，Safari 也可能自动清除。`,
    lines: (count: number) => `${number(count)} 行`,
    characters: (count: number) => `${number(count)} 个字符`,
    isOpen: "已打开",
    delete: (title: string) => `删除${title}`,
    deleted: "已删除",
    undo: "撤销",
    undoDelete: (title: string) => `撤销删除${title}`,
    gone: "这一项已经不在了，可能已在另一个标签页里删除。",
    more: (left: number) => `显示更多（还有 ${number(left)} 个）`,
  },
});
