// Long inputs: time should grow in step with the number of cases, and memory hardly at all.
import { commands, figure, metered, netSeconds, peakOf, printTable, readData, timed } from "./measure.js";

/** How much more a case may cost in an input ten times as long. */
const allowance = 1.5;

/** @returns {boolean} Whether the time is linear. */
export function input() {
  const cases = readData("judge-mixed.in.gz").replace(/0 0 0\n$/, "");
  const answers = readData("judge-mixed.out.gz");
  const results = [100_000, 1_000_000].map((count) => {
    const copies = count / (answers.split("\n").length - 1);
    const [text, output] = [cases.repeat(copies), answers.repeat(copies)];
    const [wasm, native] = [netSeconds(commands.wasm, text, output, 3), netSeconds(commands.native, text, output, 3)];
    const cells = [
      figure(text.length / 2 ** 20, 1),
      figure(wasm, 2),
      figure(native, 2),
      figure(peakOf(timed(metered, text).errors)),
    ];
    return { row: [figure(count), ...cells], perCase: wasm / count };
  });
  printTable(
    ["Cases", "Input, MB", "WebAssembly, s", "Native, s", "WebAssembly's peak, MB"],
    results.map(({ row }) => row),
  );
  const [short = 0, long = 0] = results.map(({ perCase }) => perCase);
  return long <= allowance * short;
}
