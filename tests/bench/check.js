// Checking a program on the page, in Chromium: from the button to the verdict and to the tested fix, with the compiler loaded.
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
 * Each program is checked with each of these changes, which both can take, and must get this verdict. A wrong one must get a fix.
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
 * In the page: presses the button, and waits for the verdict and then for the search for a fix. The stages are read from what the page shows.
 * @returns {Promise<{ verdict: string, fixed: boolean, began: number, compiling: number, compiled: number, judged: number, ended: number }>}
 */
function timeCheck() {
  return new Promise((resolve) => {
    const began = Date.now();
    let [compiling, compiled, judged] = [0, 0, 0];
    const observer = new MutationObserver(() => {
      const stage = document.querySelector(".progress")?.textContent;
      if (stage?.startsWith("Compiling")) compiling ||= Date.now();
      else if (compiling) compiled ||= Date.now();
      if (document.querySelector(".program-verdict")) judged ||= Date.now();
      if (stage) return;
      observer.disconnect();
      const verdict = document.querySelector("[role=status] h2")?.textContent ?? "";
      const fixed = document.querySelector(".fix-bar [data-found=true]") !== null;
      resolve({ verdict, fixed, began, compiling, compiled, judged, ended: Date.now() });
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
 * @param {number[]} values
 * @returns {number}
 */
function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(values.length - 1) >> 1] ?? Number.NaN) + (sorted[values.length >> 1] ?? Number.NaN)) / 2;
}

/**
 * A browser of its own for each language, so that neither's peak is the other's.
 * @param {string} address
 * @param {string} program
 * @returns {Promise<{ toVerdict: number[], toFix: number[], compileSeconds: number, peak: number, compilePeak: number }>}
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
      if (expected !== "Accepted" && !run.fixed) throw new Error(`"${from}" to "${to}" got no fix`);
      runs.push(run);
    }
    sampling.abort();
    const [taken, [first, ...loaded]] = [await samples, runs];
    const peakUntil = (/** @type {number} */ end) =>
      Math.max(...taken.filter(({ at }) => at <= end).map(({ megabytes }) => megabytes));
    return {
      toVerdict: loaded.map(({ began, judged }) => (judged - began) / 1000),
      toFix: loaded.filter(({ fixed }) => fixed).map(({ began, ended }) => (ended - began) / 1000),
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
  /** @type {[string[][], string[][]]} */
  const [times, sizes] = [[], []];
  let met = true;
  await withSite(async (address) => {
    for (const { name, file, mostSeconds } of LANGUAGES) {
      const { toVerdict, toFix, compileSeconds, peak, compilePeak } = await measure(address, readData(file));
      const timeRow = (/** @type {string} */ end, /** @type {number[]} */ seconds) => [
        name,
        end,
        figure(median(seconds), 1),
        figure(Math.max(...seconds), 1),
        `${figure(median(seconds) / compileSeconds, 2)}×`,
      ];
      times.push(timeRow("the verdict", toVerdict), timeRow("the tested fix", toFix));
      sizes.push([name, figure(compileSeconds, 2), figure(peak), `${figure(peak / compilePeak, 2)}×`]);
      met &&= median(toFix) <= mostSeconds && peak <= MOST_MEGABYTES;
    }
  });
  printTable(["Program", "From the button to", "Median, s", "Slowest, s", "To one compile"], times);
  console.log();
  printTable(["Program", "One compile, s", "Peak, MB", "To the compile's"], sizes);
  console.log(`\nTarget: a tested fix in a median of 5 s for C and 10 s for C++, in ${figure(MOST_MEGABYTES)} MB.`);
  return met;
}
