// Hard judge-size cases: Tempter against the textbook search, reading and printing included.
import { execFileSync } from "node:child_process";
import { findProgram } from "../browser/programs.js";
import { commands, figure, netSeconds, printTable, readData, timed } from "./measure.js";

const target = 2000;

/** The textbook search would take minutes over the whole file. */
const sampleEvery = 10;

/**
 * A busy machine would stretch the wall time of so long a run, and flatter the ratio.
 * @param {string} program
 * @param {string} input
 * @param {string} expected
 * @returns {number}
 */
function processorSeconds(program, input, expected) {
  const { output, errors } = timed(["sh", "-c", '"$0"; times >&2', program], input);
  if (output !== expected) throw new Error(`${program} gave a wrong answer`);
  // `times` prints the shell's own user and system time, then its children's.
  const [, , user] = errors.matchAll(/(\d+)m([\d.]+)s/g);
  return Number(user?.[1]) * 60 + Number(user?.[2]);
}

/** @returns {boolean} Whether the WebAssembly meets the target. */
export function judge() {
  const [input, output] = [readData("judge-hard.in.gz"), readData("judge-hard.out.gz")];
  const cases = input.match(/^\d+ \d+ \d+\n(?:[.XSD]+\n)+/gm) ?? [];
  const answers = output.split(/(?<=\n)/);
  /** @type {(items: string[]) => string[]} */
  const sample = (items) => items.filter((_, index) => index % sampleEvery === 0);

  const program = "build/native/textbook";
  // Clang, where there is one, since it also compiles the WebAssembly that this is compared with.
  execFileSync(findProgram("clang++") ?? process.env.CXX ?? "c++", ["-O2", "-o", program, "tests/bench/textbook.cpp"]);
  const sampled = sample(cases);
  const textbook = processorSeconds(program, `${sampled.join("")}0 0 0\n`, sample(answers).join("")) / sampled.length;
  const wasm = netSeconds(commands.wasm, input, output, 21) / cases.length;
  const native = netSeconds(commands.native, input, output, 21) / cases.length;

  /** @type {(name: string, count: number, seconds: number) => string[]} */
  const row = (name, count, seconds) => [name, figure(count), figure(seconds * 1e6, 2), figure(textbook / seconds)];
  printTable(
    ["Program", "Cases", "µs a case", "Times faster"],
    [
      row("Textbook search, native, -O2", sampled.length, textbook),
      row("Tempter, WebAssembly", cases.length, wasm),
      row("Tempter, native", cases.length, native),
    ],
  );
  console.log(`\nThe target for WebAssembly is ${figure(target)} times faster.`);
  return textbook / wasm >= target;
}
