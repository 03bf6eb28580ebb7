// The programs in tests/data/ that imitate students' work. A right program is a file. A faulty one is a list of text
// edits to a right one: a mutant is labelled with its cause, and a slip with the lines that a fix should change.
import { readdirSync, readFileSync } from "node:fs";

/**
 * @typedef {object} Program
 * @property {string} name
 * @property {Buffer} bytes
 * @property {string[]} verdicts Any of these is right.
 * @property {string[]} causes Likewise.
 * @property {number} [line] Where one line is to blame.
 */

/**
 * @typedef {object} Slip A right program with one or more faults put in. GCC's build of it is wrong or too slow.
 * @property {string} name
 * @property {Buffer} bytes
 * @property {number[]} lines One for each fault. Where a whole line was left out, this is the line after the gap.
 * @property {boolean} dropped Whether a statement or a condition was left out, which a fix may put back elsewhere.
 */

/** The folders of slips. Nothing may be tuned on `styles-unseen`, so that it shows how other programs will fare. */
export const slipSets = /** @type {const} */ (["styles", "styles-unseen"]);

/** @typedef {(typeof slipSets)[number]} SlipSet */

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

/**
 * @param {string} right
 * @param {[string, string][]} edits One for each fault, from the top of the program down.
 * @returns {{ text: string, lines: number[] }} The edited program, and the line on which each edit first differs.
 */
function withFaults(right, edits) {
  let [text, copied] = ["", 0];
  const lines = [];
  for (const [from, to] of edits) {
    const place = placeOf(right, from);
    if (place < copied) throw new Error(`"${from}" must come after the edit before it`);
    text += right.slice(copied, place);
    let same = 0;
    while (same < to.length && to[same] === from[same]) same++;
    lines.push((text + to.slice(0, same)).split("\n").length);
    text += to;
    copied = place + from.length;
  }
  return { text: text + right.slice(copied), lines };
}

/**
 * @param {SlipSet} set
 * @returns {Slip[]}
 */
export function slips(set) {
  const read = (/** @type {string} */ name) => readFileSync(new URL(`../data/${set}/${name}`, import.meta.url), "utf8");
  const records = read("slips.jsonl").trimEnd().split("\n");
  return records.map((record) => {
    /** @type {{ of: string, name: string, edits: [string, string][], dropped?: boolean }} */
    const { of, name, edits, dropped = false } = JSON.parse(record);
    const { text, lines } = withFaults(read(of), edits);
    return { name: of.replace(".", `-${name}.`), bytes: Buffer.from(text), lines, dropped };
  });
}
