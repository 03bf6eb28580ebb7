// Prints what a student's program wrote, or is made of.

const MOST_LINES = 20;
const MOST_COLUMNS = 200;

/** Control characters are replaced, since they could otherwise drive the terminal. */
export const printable = (line: string): string => line.slice(0, MOST_COLUMNS).replace(/(?!\t)[\p{Cc}\p{Cf}]/gu, "?");

export function printBlock(title: string, text: string): void {
  const lines = text.trimEnd().split(/\r?\n/);
  const shown = lines.slice(0, MOST_LINES).map(printable);
  if (lines.length > MOST_LINES) shown.push(`(${lines.length - MOST_LINES} more lines)`);
  console.log(`\n${title}:\n${shown.map((line) => `  ${line || "(nothing)"}`).join("\n")}`);
}

export function printFailingInput(cases: number, input: string, expected: string, output: string): void {
  printBlock(`It fails on ${cases === 1 ? "this case" : `these ${cases} cases together`}`, input);
  printBlock("Right output", expected);
  printBlock("Its output", output);
}
