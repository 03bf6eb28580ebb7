import { messages } from "../lib/language.ts";

export const text = messages({
  en: {
    title: "Tempter of the Bone",
    rule: "Can the dog reach the door at exactly second T, moving one cell each second and never entering a cell twice?",
    toDark: "Switch to the dark theme",
    toLight: "Switch to the light theme",
    share: "Share",
    modes: "Modes",
    solveMode: "Draw and solve",
    judgeMode: "Why is my code wrong?",
    watchMode: "Watch the search",
    playMode: "Play",
    modeFailed: "This part of the page could not be loaded. Check your connection; your puzzle is kept in the address.",
    reload: "Reload",
  },
  zh: {
    title: "骨头的诱惑",
    rule: "小狗每秒走一格，不能停留，也不能走重复的格子，它能恰好在第 T 秒到达门口吗？",
    toDark: "切换到深色主题",
    toLight: "切换到浅色主题",
    share: "分享",
    modes: "模式",
    solveMode: "画迷宫求解",
    judgeMode: "我的代码错在哪？",
    watchMode: "看搜索过程",
    playMode: "自己走",
    modeFailed: "这部分页面加载失败，请检查网络。迷宫已保存在网址里，刷新不会丢失。",
    reload: "刷新",
  },
});
