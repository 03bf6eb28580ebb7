import { messages, number, plural } from "../i18n/messages.ts";

export const text = messages({
  en: {
    intro: "Paste the input your program gets, and compare its output with the right one. Choose a case to see why.",
    input: "Judge input",
    output: "Judge output",
    useSample: "Use the judge’s sample",
    copyOutput: "Copy output",
    answered: (count: number) => plural(count, "case"),
    working: "Answering the cases…",
    stopped: "Stopped before the last case.",
    cases: "Cases",
    line: (line: number) => `line ${line}`,
    onBoard: "on the board",
    showMore: (left: number) => `Show more (${number(left)} left)`,
  },
  zh: {
    intro: "粘贴输入数据，拿正确输出和你的程序对拍。点击任意一组数据，可以看到路径或无解的原因。",
    input: "输入数据",
    output: "正确输出",
    useSample: "填入原题样例",
    copyOutput: "复制输出",
    answered: (count) => `共 ${number(count)} 组数据`,
    working: "正在逐组求解…",
    stopped: "已停止，还有数据没算完。",
    cases: "数据列表",
    line: (line) => `第 ${line} 行`,
    onBoard: "正在显示",
    showMore: (left) => `显示更多（还有 ${number(left)} 组）`,
  },
});
