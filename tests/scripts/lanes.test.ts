import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratchFolder } from "../cli/run.ts";

const folder = scratchFolder();
const [step, both] = [join(folder, "step.mjs"), join(folder, "both.mjs")];
writeFileSync(
  step,
  `console.log("log of", process.argv[2]);
   process.exitCode = process.argv[2].startsWith("failing") ? 1 : 0;`,
);
writeFileSync(
  both,
  `import { sideBySide } from "${new URL("../../scripts/lanes.js", import.meta.url)}";
   await sideBySide([process.argv[2]], [process.argv[3]], process.argv[4]);`,
);

test.each([
  ["front", "back", 0, ["front", "back"]],
  ["failing-front", "back", 1, ["failing-front"]],
  ["front", "failing-back", 1, ["front", "failing-back"]],
  ["failing-front", "failing-back", 1, ["failing-front", "failing-back"]],
])("%s beside %s ends with status %i, after the logs of %j", (front, back, expected, logs) => {
  const { status, stdout } = run(process.execPath, [both, front, back, step]);
  expect([status, stdout.match(/(?<=log of ).*/g)]).toEqual([expected, logs]);
});
