// Checking a program on the page, in Chromium: from the button to the diagnosis, with the compiler loaded.
import { execFile } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { figure, printTable, readData } from "./measure.js";
import { launch, withSite } from "./page.js";

const MOST_MEGABYTES = 1000;
const LANGUAGES = [
  { name: "C", file: "bench/search.c", mostSeconds: 5 },
  { name: "C++ with iostream", file: "bench/search.cpp", mostSeconds: 10 },
];

/**
 * Each program is checked with each of these changes, which both can take, and must get this verdict.
 * @type {[string, string, string][]}
 */
const VARIANTS = [
  ["", "", "Accepted"],
  ["spare < 0", "spare <= 0", "Wrong Answer"],
  ["time == t", "time <= t", "Wrong Answer"],
  ["r < 0", "r <= 0", "Wrong Answer"],
  [" || spare % 2 != 0", "", "Time Limit Exceeded"],
];

/**
 * In the page: presses the button, and waits for the verdict. The stages are read from what the page shows.
 * @returns {Promise<{ verdict: string, began: number, compiling: number, compiled: number, ended: number }>}
 */
function timeCheck() {
  return new Promise((resolve) => {
    const began = Date.now();
    let [compiling, compiled] = [0, 0];
    const observer = new MutationObserver(() => {
      const stage = document.querySelector(".progress")?.textContent;
      if (stage?.startsWith("Compiling")) compiling ||= Date.now();
      else if (compiling) compiled ||= Date.now();
      if (stage) return;
      observer.disconnect();
      const verdict = document.querySelector("[role=status] h2")?.textContent ?? "";
      resolve({ verdict, began, compiling, compiled, ended: Date.now() });
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    document.querySelector(".editor-pane .primary")?.dispatchEvent(new MouseEvent("click"));
  });
}

/**
 * Samples the resident megabytes of the page's process, which holds its workers, until `signal` aborts.
 * @param {import("playwright-core").Browser} browser
 * @param {AbortSignal} signal
 * @returns {Promise<{ at: number, megabytes: number }[]>}
 */
async function sampleMemory(browser, signal) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const samples = [];
  while (!signal.aborted) {
    // `ps` fails once the page has gone, which the run itself reports.
    const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", ids.join()]).catch(() => ({ stdout: "" }));
    samples.push({ at: Date.now(), megabytes: Math.max(...stdout.split("\n").map(Number)) / 1024 });
    await delay(200);
  }
  return samples;
}

/**
 * @param {number[]} values An odd number of them.
 * @returns {number}
 */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/**
 * A browser of its own for each language, so that neither's peak is the other's.
 * @param {string} address
 * @param {string} program
 * @returns {Promise<{ seconds: number, slowest: number, compileSeconds: number, peak: number, compilePeak: number }>}
 */
async function measure(address, program) {
  const browser = await launch();
  const sampling = new AbortController();
  try {
    const page = await browser.newPage({ locale: "en" });
    await page.goto(address);
    await page.getByRole("button", { name: "Your code", exact: true }).click();
    const samples = sampleMemory(browser, sampling.signal);
    const runs = [];
    // The first run only loads the compiler, and gives the memory that a compile alone takes.
    for (const [from, to, expected] of [...VARIANTS.slice(-3, -2), ...VARIANTS]) {
      const editor = page.getByLabel("Your code", { exact: true });
      await editor.press("ControlOrMeta+A");
      await page.keyboard.insertText(program.replace(from, to));
      const run = await page.evaluate(timeCheck);
      if (run.verdict !== expected) throw new Error(`"${from}" to "${to}" gave ${run.verdict}, not ${expected}`);
      runs.push(run);
    }
    sampling.abort();
    const [taken, [first, ...loaded]] = [await samples, runs];
    const peakUntil = (/** @type {number} */ end) =>
      Math.max(...taken.filter(({ at }) => at <= end).map(({ megabytes }) => megabytes));
    const seconds = loaded.map(({ began, ended }) => (ended - began) / 1000);
    return {
      seconds: median(seconds),
      slowest: Math.max(...seconds),
      compileSeconds: median(loaded.map(({ compiling, compiled }) => (compiled - compiling) / 1000)),
      peak: peakUntil(Infinity),
      compilePeak: peakUntil(first?.compiled ?? 0),
    };
  } finally {
    sampling.abort();
    await browser.close();
  }
}

/** @returns {Promise<boolean>} */
export async function check() {
  /** @type {string[][]} */
  const rows = [];
  let met = true;
  await withSite(async (address) => {
    for (const { name, file, mostSeconds } of LANGUAGES) {
      const { seconds, slowest, compileSeconds, peak, compilePeak } = await measure(address, readData(file));
      const ratios = [seconds / compileSeconds, peak / compilePeak].map((ratio) => `${figure(ratio, 2)}×`);
      rows.push([name, figure(seconds, 1), figure(slowest, 1), ratios[0] ?? "", figure(peak), ratios[1] ?? ""]);
      met &&= seconds <= mostSeconds && peak <= MOST_MEGABYTES;
    }
  });
  printTable(["Program", "Median, s", "Slowest, s", "To the compile", "Peak, MB", "To the compile's"], rows);
  console.log(`\nTarget: a median of 5 s for C and 10 s for C++, in ${figure(MOST_MEGABYTES)} MB.`);
  return met;
}
