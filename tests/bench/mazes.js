// Reading a 256×256 maze in each notation, through the JavaScript library.
import { readMazes } from "../../build/library/index.js";
import { figure, printTable } from "./measure.js";

const SIDE = 256;
const MOST_SECONDS = 0.2;

/** @type {(wall: string, floor: string, separator: string) => string[]} */
const rowsOf = (wall, floor, separator) =>
  Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, col) => ((3 * row + col) % 7 === 3 ? wall : floor)).join(separator),
  );

/** @returns {Promise<boolean>} Whether the slowest of five readings of each meets the target. */
export async function mazes() {
  const texts = {
    Characters: rowsOf("#", ".", "").join("\n"),
    "0 and 1, with spaces": rowsOf("1", "0", " ").join("\n"),
    Spreadsheet: rowsOf("X", "", ",").join("\r\n"),
    "Java array": `char[][] maze = {\n${rowsOf("'#'", "'.'", ", ")
      .map((row) => `  {${row}}`)
      .join(",\n")}\n};`,
  };
  await readMazes("S.\n.D");
  const seconds = [];
  for (const text of Object.values(texts)) {
    let slowest = 0;
    for (let run = 0; run < 5; run++) {
      const began = performance.now();
      const [maze] = await readMazes(text);
      slowest = Math.max(slowest, (performance.now() - began) / 1000);
      if (!maze || maze.error || maze.rows.length !== SIDE) throw new Error("A maze was misread");
    }
    seconds.push(slowest);
  }
  const [plain = 1] = seconds;
  const names = Object.keys(texts);
  printTable(
    ["Notation", "Slowest, s", "To characters"],
    seconds.map((each, at) => [names[at] ?? "", figure(each, 3), figure(each / plain, 1)]),
  );
  return seconds.every((each) => each < MOST_SECONDS);
}
