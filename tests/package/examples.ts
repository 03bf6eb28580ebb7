import { readFileSync } from "node:fs";

/** The first block of code in this language on a page of the manual, and the output that is shown after it. */
export function exampleIn(page, language) {
  const blocks = new RegExp(`\`\`\`${language}\n(.*?)\`\`\`.*?\`\`\`text\n(.*?)\`\`\``, "s");
  const [, code, output] = blocks.exec(readFileSync(page, "utf8"));
  return { code, output };
}
