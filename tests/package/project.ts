// A project outside the checkout, with the package installed from its tarball.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";
import { expect, onTestFinished } from "vitest";
import { chromiumPath } from "../browser/programs.js";

/** Leaves the tarball in `folder`. `main` is the project's script, and its page runs that too. */
export function installProject(folder, project, main) {
  execFileSync("npm", ["pack", "--ignore-scripts", "--pack-destination", folder], { stdio: "pipe" });
  const [tarball] = readdirSync(folder);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "main.js"), main);
  writeFileSync(join(project, "index.html"), '<script type="module" src="./main.js"></script>');
  const flags = ["--prefer-offline", "--ignore-scripts", "--no-audit"];
  execFileSync("npm", ["install", ...flags, join(folder, tarball)], { cwd: project });
}

const loopback = { host: "127.0.0.1", port: 0 };
const servers = {
  build: async (options) => {
    await build(options);
    return preview({ ...options, preview: loopback });
  },
  "development server": async (options) => (await createServer({ ...options, server: loopback })).listen(),
};

export const VITE_SERVERS = Object.keys(servers);

/** Opens the project's page from one of `VITE_SERVERS`, with no configuration, and waits for it to log `output`. */
export async function expectPageToLog(project, kind, output) {
  const server = await servers[kind]({ root: project, configFile: false, logLevel: "error" });
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  let printed = "";
  page.on("console", (message) => {
    if (message.type() === "log") printed += `${message.text()}\n`;
  });
  const failed = once(page, "pageerror").then(([error]) => Promise.reject(error));
  await page.goto(server.resolvedUrls.local[0]);
  await Promise.race([failed, expect.poll(() => printed, { timeout: 80_000 }).toBe(output)]);
}
