import { messages } from "../lib/language.ts";

export const text = messages({
  en: {
    load: "The solver could not be loaded. Check your connection. Nothing you entered is lost.",
    crash: "The solver stopped unexpectedly. Nothing you entered is lost.",
    restarted: "The solver stopped unexpectedly and was restarted. Nothing you entered is lost.",
  },
  zh: {
    load: "求解器加载失败，请检查网络。已输入的内容不会丢失。",
    crash: "求解器意外退出。已输入的内容不会丢失。",
    restarted: "求解器意外退出，已自动重启。已输入的内容不会丢失。",
  },
});
