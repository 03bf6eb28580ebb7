// The students' programs of tests/data/submissions: each right one, and each mutant with its labels.
import { readdirSync, readFileSync } from "node:fs";

/**
 * @typedef {object} Program
 * @property {string} name
 * @property {Buffer} bytes
 * @property {string[]} verdicts Any of these is right.
 * @property {string[]} causes Likewise.
 * @property {number} [line] Where one line is to blame.
 */

const folder = new URL("../data/submissions/", import.meta.url);

/**
 * @param {string} text
 * @param {string} part
 * @returns {number} Where it is. Throws unless it is there just once.
 */
function placeOf(text, part) {
  if (text.split(part).length !== 2) throw new Error(`"${part}" must occur once in the program`);
  return text.indexOf(part);
}

/**
 * @param {{ of: string, name: string, edits: [string, string][], verdicts: string[], causes: string[], at?: string }} mutant
 * @returns {Program}
 */
function mutated({ of, name, edits, verdicts, causes, at }) {
  let text = readFileSync(new URL(of, folder), "utf8");
  for (const [from, to] of edits) {
    const place = placeOf(text, from);
    text = text.slice(0, place) + to + text.slice(place + from.length);
  }
  const line = at && text.slice(0, placeOf(text, at)).split("\n").length;
  return { name: of.replace(".", `-${name}.`), bytes: Buffer.from(text), verdicts, causes, ...(line && { line }) };
}

/** @returns {Program[]} */
export function programs() {
  const right = readdirSync(folder)
    .filter((name) => /\.c(pp)?$/.test(name))
    .map((name) => ({ name, bytes: readFileSync(new URL(name, folder)), verdicts: ["accepted"], causes: [] }));
  const mutants = readFileSync(new URL("mutants.jsonl", folder), "utf8").trimEnd().split("\n");
  return [...right, ...mutants.map((line) => mutated(JSON.parse(line)))];
}
