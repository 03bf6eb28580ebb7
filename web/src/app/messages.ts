import { translated } from "../lib/language.ts";

export const messages = translated({
  en: {
    title: "Tempter of the Bone",
    toDark: "Switch to the dark theme",
    toLight: "Switch to the light theme",
    modes: "Modes",
    reload: "Reload",
    problemTitle: "This link cannot be opened",
    damaged: "It was cut off or changed on its way here. Ask for it again, and copy all of it.",
    newer: "It was made by a newer version of Tempter. Reload this page, or open it where it was made.",
    leave: "Continue without it",
    theme: "Theme",
    openInTempter: "Open in Tempter",
  },
  zh: {
    title: "骨头的诱惑",
    toDark: "切换到深色主题",
    toLight: "切换到浅色主题",
    modes: "模式",
    reload: "刷新",
    problemTitle: "链接打不开",
    damaged: "链接不完整，或在转发时被改动了。请让对方重发一次，并复制完整的链接。",
    newer: "这个链接来自较新版本的 Tempter。请刷新页面，或到生成它的站点打开。",
    leave: "忽略链接，继续使用",
    theme: "主题",
    openInTempter: "在 Tempter 中打开",
  },
});
