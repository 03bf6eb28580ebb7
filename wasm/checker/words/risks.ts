// The words for each risk: what was seen, where it does harm, and what to do. The page and the terminal add the line.
import type { Risk, RiskOf } from "../risks/risk.ts";
import { STANDARD_FORMS } from "../risks/standard-forms.ts";
import type { Locale } from "./locale.ts";

export interface RiskWords {
  readonly reason: string;
  /** The compilers, systems or inputs on which it does harm. */
  readonly concerns: string;
  readonly remedy: string;
}

type Catalogue = { readonly [Code in Risk["code"]]: (risk: RiskOf<Code>) => RiskWords };

const en: Catalogue = {
  bad_write: ({ name, index, type }) => ({
    reason: `This line writes outside ${name ? `the array ${name}` : "an array"}.${type ? ` It uses the index ${index} in ${type}.` : ""}`,
    concerns:
      "Any compiler. The write changes whatever lies next in memory, so the program can crash or answer wrongly.",
    remedy: "Test the bounds before this line, or make the array larger. A string needs one more place, for its end.",
  }),
  bad_read: ({ name }) => ({
    reason: name
      ? `This line reads outside the array ${name}. When other values lay there, the program failed.`
      : "This line reads from a row that does not exist. It takes other data for a string or a vector, and that can crash.",
    concerns: "Any compiler. What lies beside an array differs from one to another.",
    remedy: "Test the bounds before this line reads the array.",
  }),
  missing_return: ({ function: name, changesAnswers }) => ({
    reason: `${name} can reach its end without returning a value.${changesAnswers ? " The answers depend on that value." : ""}`,
    concerns: changesAnswers
      ? "Any compiler. The caller gets whatever was left in a register."
      : "C++ with optimisation, such as g++ -O2. The program can then crash or never end, even if nobody uses the value.",
    remedy: "Return a value at the end of the function. If nobody uses the value, you can declare the function void.",
  }),
  unset_variable: ({ name }) => ({
    reason: `${name || "This memory"} is read before it is set. When it started with a value other than 0, the program failed.`,
    concerns: "Any compiler. Only global and static variables start at 0.",
    remedy: `Give ${name || "it"} a value before it is first used. If it belongs to one case, set it again for each case.`,
  }),
  mixed_streams: ({ stream, iostreamLine, stdioLine }) => ({
    reason:
      stream === "input"
        ? `After sync_with_stdio(false), the program reads with both cin (line ${iostreamLine}) and C's functions (line ${stdioLine}).`
        : `After sync_with_stdio(false), the program prints with both cout (line ${iostreamLine}) and C's functions (line ${stdioLine}).`,
    concerns:
      stream === "input"
        ? "g++. Each then has a buffer of its own, and takes input that the other needs."
        : "g++. Each then has a buffer of its own, and the answers come out in the wrong order.",
    remedy: "Remove sync_with_stdio(false), or use only one of the two.",
  }),
  trailing_spaces: () => ({
    reason: "The program fails when a line of the input ends in a space. This line does not skip that space.",
    concerns: "Input with spaces at the ends of lines. People report that the judge's data has them.",
    remedy: 'Read each row with scanf("%s"), or each cell with scanf(" %c") or cin. These skip spaces and line ends.',
  }),
  search_continues: ({ paths }) => ({
    reason: `The search goes on after it has found a path. On a small open board, this line accepted all ${paths} paths, and one is enough.`,
    concerns: "Large open boards, which have many thousands of paths. People report Time Limit Exceeded for this.",
    remedy: "Once a path is found, return from every call of the search at once.",
  }),
  exit_status: ({ status }) => ({
    reason: `The program ends here with the exit status ${status}.`,
    concerns: "Most judges. They report any status other than 0 as Runtime Error.",
    remedy: "End with return 0.",
  }),
  freopen: () => ({
    reason: "This freopen replaces the standard input or output with a file. It was skipped here.",
    concerns: "Any judge that gives its input on standard input, as HDU does. The file does not exist there.",
    remedy: "Remove the line, or put it between #ifndef ONLINE_JUDGE and #endif.",
  }),
  fflush_stdin: () => ({
    reason: "fflush(stdin) has no meaning in standard C. It was skipped here.",
    concerns: "Judges on Windows, such as HDU. There it can throw away input that has not been read yet.",
    remedy: 'Remove it. To skip a line end, put a space in the next format, as in scanf(" %c").',
  }),
  void_main: () => ({
    reason: "main is declared void.",
    concerns: "g++ does not compile it. In C the exit status is left to chance, and a judge may report Runtime Error.",
    remedy: "Write int main(), and end it with return 0.",
  }),
  name_clash: ({ name, header }) => ({
    reason: `The global ${name} has the same name as something that <${header}> declares.`,
    concerns: "Recent versions of GCC, which report Compilation Error. Some older compilers accept it.",
    remedy: `Give ${name} another name.`,
  }),
  missing_include: ({ name, header }) => ({
    reason: `This line uses ${name}, but the program does not include <${header}>.`,
    concerns:
      "Recent versions of g++, which report Compilation Error. Some compilers include it through another header.",
    remedy: `Add #include <${header}>.`,
  }),
  nonstandard: ({ name }) => ({
    reason: `${name} is not part of today's standard C or C++.`,
    concerns: "GCC on Linux, which most judges use, reports Compilation Error. Some compilers for Windows accept it.",
    remedy: STANDARD_FORMS[name]
      ? `Use ${STANDARD_FORMS[name]} in its place.`
      : "Remove it, or use standard code for it.",
  }),
};

const zh: Catalogue = {
  bad_write: ({ name, index, type }) => ({
    reason: `这一行越界写入了数组${name ? ` ${name}` : ""}。${type ? `它对 ${type} 使用了下标 ${index}。` : ""}`,
    concerns: "任何编译器。越界写入会改掉内存中相邻的数据，程序可能崩溃或答错。",
    remedy: "在这一行之前先判断边界，或者把数组开大一些。字符串还要多留一位存放结束符。",
  }),
  bad_read: ({ name }) => ({
    reason: name
      ? `这一行越界读取了数组 ${name}。把那里换成别的值后，程序就出错了。`
      : "这一行读取了不存在的一行地图。它把别的数据当成了 string 或 vector，可能导致崩溃。",
    concerns: "任何编译器。数组旁边存放着什么，因编译器而异。",
    remedy: "先判断边界，再读取数组。",
  }),
  missing_return: ({ function: name, changesAnswers }) => ({
    reason: `${name} 可能执行到末尾却没有返回值。${changesAnswers ? "而答案取决于这个值。" : ""}`,
    concerns: changesAnswers
      ? "任何编译器。调用方得到的是寄存器里残留的值。"
      : "开启优化的 C++，例如 g++ -O2。即使没有用到返回值，程序也可能崩溃或陷入死循环。",
    remedy: "在函数末尾返回一个值。如果用不到返回值，也可以把函数声明为 void。",
  }),
  unset_variable: ({ name }) => ({
    reason: `${name ? `${name} ` : "这块内存"}还没有赋值就被读取了。初始值不是 0 时，程序就出错了。`,
    concerns: "任何编译器。只有全局变量和静态变量会自动初始化为 0。",
    remedy: `在第一次使用${name ? ` ${name} ` : "它"}之前先赋值。如果它只属于一组数据，每组都要重新赋值。`,
  }),
  mixed_streams: ({ stream, iostreamLine, stdioLine }) => ({
    reason:
      stream === "input"
        ? `调用 sync_with_stdio(false) 之后，程序混用了 cin（第 ${iostreamLine} 行）和 C 的输入函数（第 ${stdioLine} 行）。`
        : `调用 sync_with_stdio(false) 之后，程序混用了 cout（第 ${iostreamLine} 行）和 C 的输出函数（第 ${stdioLine} 行）。`,
    concerns:
      stream === "input"
        ? "g++。两者各有自己的缓冲区，会读走对方需要的输入。"
        : "g++。两者各有自己的缓冲区，答案的输出顺序会错乱。",
    remedy: "删掉 sync_with_stdio(false)，或者只用其中一种。",
  }),
  trailing_spaces: () => ({
    reason: "输入的行末有空格时，程序会出错。这一行没有跳过那个空格。",
    concerns: "行末带空格的输入。有人反映评测数据里就有这样的空格。",
    remedy: '用 scanf("%s") 整行读入，或者用 scanf(" %c") 或 cin 逐格读入。它们会跳过空格和换行。',
  }),
  search_continues: ({ paths }) => ({
    reason: `找到路径之后，搜索还在继续。在一张空旷的小地图上，这一行接受了全部 ${paths} 条路径，而找到一条就够了。`,
    concerns: "空旷的大地图，那里有成千上万条路径。有人因此得到 Time Limit Exceeded。",
    remedy: "一旦找到路径，就让每一层搜索立即返回。",
  }),
  exit_status: ({ status }) => ({
    reason: `程序在这里结束，退出码是 ${status}。`,
    concerns: "大多数评测系统。退出码不是 0 就会判为 Runtime Error。",
    remedy: "以 return 0 结束。",
  }),
  freopen: () => ({
    reason: "这个 freopen 把标准输入或输出重定向到了文件。这里的检查跳过了它。",
    concerns: "所有通过标准输入提供数据的评测系统，包括 HDU。那里没有这个文件。",
    remedy: "删掉这一行，或者把它放在 #ifndef ONLINE_JUDGE 和 #endif 之间。",
  }),
  fflush_stdin: () => ({
    reason: "C 标准没有定义 fflush(stdin) 的行为。这里的检查跳过了它。",
    concerns: "运行在 Windows 上的评测系统，例如 HDU。它可能丢掉还没有读取的输入。",
    remedy: '删掉它。要跳过换行，可以在下一个格式串里加一个空格，例如 scanf(" %c")。',
  }),
  void_main: () => ({
    reason: "main 被声明成了 void。",
    concerns: "g++ 无法编译。在 C 语言里退出码不确定，评测系统可能判为 Runtime Error。",
    remedy: "写成 int main()，并以 return 0 结束。",
  }),
  name_clash: ({ name, header }) => ({
    reason: `全局变量 ${name} 与 <${header}> 里声明的名字重名。`,
    concerns: "较新版本的 GCC 会报 Compilation Error。一些旧编译器可以通过。",
    remedy: `给 ${name} 换一个名字。`,
  }),
  missing_include: ({ name, header }) => ({
    reason: `这一行用到了 ${name}，但程序没有包含 <${header}>。`,
    concerns: "较新版本的 g++ 会报 Compilation Error。有些编译器会通过别的头文件间接包含它。",
    remedy: `加上 #include <${header}>。`,
  }),
  nonstandard: ({ name }) => ({
    reason: `${name} 不属于现行的 C 或 C++ 标准。`,
    concerns: "大多数评测系统使用 Linux 上的 GCC，会报 Compilation Error。Windows 上的一些编译器可以通过。",
    remedy: STANDARD_FORMS[name] ? `改用 ${STANDARD_FORMS[name]}。` : "删掉它，或者改用标准写法。",
  }),
};

export function describeRisk(risk: Risk, locale: Locale): RiskWords {
  // TypeScript cannot see that a risk fits the entry for its own code.
  const describe = { en, zh }[locale][risk.code] as (risk: Risk) => RiskWords;
  return describe(risk);
}
