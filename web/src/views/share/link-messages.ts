import { messages, number } from "../../lib/language.ts";

export const text = messages({
  en: {
    copyLink: "Copy link",
    longLink: (length: number) =>
      `This link has ${number(length)} characters, and chat apps may cut it off past 2,000. “Copy as judge input” is safer for a board this large.`,
    noSite:
      "This offline copy has no web address, so the link opens by pasting it onto any Tempter page. For someone without one, download the offline copy under “Share”: it opens on this puzzle.",
    problemTitle: "This link cannot be opened",
    damaged: "It was cut off or changed on its way here. Ask for it again, and copy all of it.",
    newer: "It was made by a newer version of Tempter. Reload this page, or open it where it was made.",
    leave: "Continue without it",
  },
  zh: {
    copyLink: "复制链接",
    longLink: (length) =>
      `链接长达 ${number(length)} 个字符，超过 2,000 个就可能被聊天软件截断。这么大的迷宫，建议用“复制为输入数据”来分享。`,
    noSite:
      "离线版没有网址，对方需要把链接粘贴到自己的 Tempter 页面上打开。也可以在“分享”里下载离线版发给对方，打开就是这个迷宫。",
    problemTitle: "链接打不开",
    damaged: "链接不完整，或在转发时被改动了。请让对方重发一次，并复制完整的链接。",
    newer: "这个链接来自较新版本的 Tempter。请刷新页面，或到生成它的站点打开。",
    leave: "忽略链接，继续使用",
  },
});
