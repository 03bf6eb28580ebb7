// Small helpers for code that is held as plain text.

/** Two pieces of code are compared in this form, since students space them differently. */
export const withoutSpaces = (code: string): string => code.replace(/\s/g, "");

/** The spaces and tabs just before an offset. */
export const indentBefore = (text: string, offset: number): string => /[ \t]*$/.exec(text.slice(0, offset))?.[0] ?? "";

/** Gives a function that spaces new code as `text` is spaced. Write that code with a space on both sides of operators. */
export function styleOf(text: string): (code: string) => string {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  // Is `a=b` more common than `a = b`, and `if(` than `if (`?
  const joinsOperators = count(/\w==?[\w']/g) > count(/\w ==? [\w']/g);
  const joinsIf = count(/\bif\(/g) > count(/\bif \(/g);
  // Text in quotes is matched first, so that it keeps its spaces.
  const quotedOrOperator = /("[^"]*"|'[^']*')| ?([-+*%<>=!&|]{1,2}|,) /g;
  return (code) => {
    const joined = joinsIf ? code.replace(/\b(if|while) \(/g, "$1(") : code;
    return joinsOperators ? joined.replace(quotedOrOperator, (_, quoted, operator) => quoted ?? operator) : joined;
  };
}

/** The words of some code, apart from those in quotes and the fields after `.` or `->`. */
export const namesIn = (code: string): string[] =>
  code.replace(/"[^"]*"|'[^']*'/g, "").match(/(?<![\w.]|->)[A-Za-z_]\w*/g) ?? [];

/** Code as a part of a regular expression, in which it stands for itself. */
export const literally = (code: string): string => code.replace(/[^\w\s]/g, "\\$&");
