// Makes pasted text into source code. Nothing here adds or removes a line, so every line keeps its number.

export type Language = "c" | "c++";

/** Comments, and string and character literals. */
const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;

/** The source with its comments and literals blanked out. */
export function codeOf(source: string): string {
  return source.replace(NOT_CODE, (text) => text.replace(/[^\n]/g, " "));
}

/** Like `replace`, but leaves comments and literals alone. */
export function replaceInCode(source: string, pattern: RegExp, replacement: string): string {
  let result = "";
  let copied = 0;
  for (const { index, 0: match } of codeOf(source).matchAll(pattern)) {
    result += source.slice(copied, index) + replacement;
    copied = index + match.length;
  }
  return result + source.slice(copied);
}

/** Blogs number their lines, as in `12 `, `12.` or `12:`. Rows of a table also begin with numbers, but do not count up. */
function withoutLineNumbers(lines: string[]): string[] {
  const prefix = /^\s*(\d+)(?:[.:|、)]|(?=\s|$|[A-Za-z#{}/]))/;
  const filled = lines.filter((line) => line.trim() !== "");
  const numbers = filled.flatMap((line) => prefix.exec(line)?.[1] ?? []).map(Number);
  const counting = numbers.filter((number, index) => number === (numbers[index - 1] ?? -2) + 1).length;
  if (counting < 3) return lines;
  // Some sites put the whole column of numbers before or after the code, each on a line of its own.
  if (counting < filled.length * 0.7) {
    const alone = (line = ""): boolean => /^\s*(?:[-*•]\s*)?\d+\s*$/.test(line);
    return lines.map((line, index) =>
      alone(line) && (alone(lines[index - 1]) || alone(lines[index + 1])) ? "" : line,
    );
  }
  return lines.map((line) => line.replace(prefix, ""));
}

/** The text without what copying from a blog adds: line numbers, code fences and unusual spaces. */
export function withoutBlogMarks(text: string): string {
  const spaced = text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .replace(/[\u200b-\u200d\u2060\ufeff]/g, "");
  const lines = spaced.split("\n").map((line) => (/^\s*```[\w+]*\s*$/.test(line) ? "" : line));
  return withoutLineNumbers(lines).join("\n");
}

export function tidySource(text: string): string {
  let source = withoutBlogMarks(text);
  // The judge's compilers take `void main`, `main` with no type, and Microsoft's format for 64 bits.
  source = replaceInCode(source, /\bvoid(?=\s+(?:_t)?main\s*\()/g, "int ");
  if (!/\b(?:int|signed|int32_t|auto|long)\s+main\s*\(/.test(codeOf(source))) {
    source = replaceInCode(source, /main(?<=^[ \t]*main)(?=\s*\()/gm, "int main");
  }
  return `${source.replace(/I64(?<=%\d*I64)(?=[diuxX])/g, "ll")}\n`;
}

/** Whether it uses something that only C++ has. A program that does not may still be either. */
export function isSurelyCpp(source: string): boolean {
  return /#\s*include\s*<(?:[\w/]+|bits\/stdc\+\+\.h)>|\busing\s+namespace\b|\bstd\s*::/.test(codeOf(source));
}

/** Whether it looks like Java, Python or another language. Clang's errors would then only confuse. */
export function isAnotherLanguage(source: string): boolean {
  const code = codeOf(source);
  if (/#\s*include/.test(code)) return false;
  return /\bstatic\s+void\s+[mM]ain\b|^[ \t]*(?:import|from|package)\s+\w|^[ \t]*def\s+\w+\(|\b(?:fn|func)\s+main\b|\brequire\(/m.test(
    code,
  );
}
