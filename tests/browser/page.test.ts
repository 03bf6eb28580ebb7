import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { palettes } from "../../web/src/board/drawing/palette.ts";
import { button, colourAt, expectAlert, expectStatus, open } from "./chromium.ts";
import { dist, linkTo, site } from "./site.ts";

test("the first load is at most 200 KB gzipped, WebAssembly included", async () => {
  const files = new Set(["icon.svg"]);
  const note = (request) => files.add(request.url().slice(site.length) || "index.html");
  const page = await open(site, { before: (blank) => blank.context().on("request", note) });
  await expectStatus(page).toMatch(/^YES/);
  expect([...files].filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
  const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0);
  console.info(`First load: ${bytes} bytes gzipped, in ${files.size} files`);
  expect(bytes).toBeLessThanOrEqual(200_000);
});

test("the security policy allows nothing inline and no other origin", async () => {
  const page = await open();
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  const sources = policy.split("; ").flatMap((directive) => directive.split(" ").slice(1));
  expect(new Set(sources)).toEqual(new Set(["'none'", "'self'", "'wasm-unsafe-eval'"]));
});

test("the page follows the browser's language, and remembers the switch", async () => {
  const page = await open(linkTo("S.D", 3), { locale: "zh-CN" });
  await expectStatus(page).toContain("奇偶剪枝");
  expect(await page.locator("html").getAttribute("lang")).toBe("zh-CN");
  await button(page, "English").click();
  await expectStatus(page).toContain("Wrong parity");
  await page.reload();
  await expectStatus(page).toContain("Wrong parity");
});

test("the page follows the system's theme, and remembers the switch", async () => {
  const page = await open(linkTo("SXD", 2), { colorScheme: "dark" });
  await expect.poll(() => colourAt(page, 0, 1)).toBe(palettes.dark.wall);
  await button(page, "Switch to the light theme").click();
  await page.reload();
  await expect.poll(() => colourAt(page, 0, 1)).toBe(palettes.light.wall);
});

test("choices stored under version 1 are honoured", async () => {
  const stored = { "tempter.v1.language": "zh", "tempter.v1.theme": "dark" };
  const before = (page) => page.addInitScript((values) => void Object.assign(localStorage, values), stored);
  const page = await open(site, { before });
  await expect.poll(() => button(page, "切换到浅色主题").count()).toBe(1);
});

test("the page works where storage is blocked", async () => {
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("blocked");
      },
    });
  const page = await open(site, { before: (blank) => blank.addInitScript(block) });
  await button(page, "中文").click();
  await expectStatus(page).toContain("小狗");
});

test.each([
  ["WebAssembly", () => delete window.WebAssembly],
  ["recent JavaScript", () => delete Array.prototype.findLast],
  ["module workers", () => Object.assign(window, { Worker: class {} })],
  ["color-mix()", () => Object.assign(CSS, { supports: () => false })],
])("a browser without %s gets a message", async (_, remove) => {
  const page = await open(site, { before: (blank) => blank.addInitScript(remove) });
  await expectAlert(page).toMatch(/too old[\s\S]*版本过旧/);
  expect(await page.getByRole("grid").count()).toBe(0);
});

test("the styles do without :has(), which Firefox 115 lacks", () => {
  const sheets = readdirSync(`${dist}/assets`).filter((name) => name.endsWith(".css"));
  expect(sheets.length).toBeGreaterThan(0);
  for (const name of sheets) expect(readFileSync(`${dist}/assets/${name}`, "utf8"), name).not.toContain(":has(");
});

test("the board's hint is about keys only while the keyboard is in use", async () => {
  const page = await open();
  const expectHint = () => expect.poll(() => page.locator(".board-hint").innerText());
  await page.getByRole("grid").click();
  await expectHint().toMatch(/^Click or drag/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await expectHint().toMatch(/^Arrows move/);
  await page.keyboard.press("Tab");
  await expectHint().toMatch(/^Click or drag/);
});

test("a mode that cannot be fetched says so, and a reload brings it", async () => {
  const page = await open();
  await expectStatus(page).toMatch(/^YES/);
  await page.route("**/assets/*", (route) => route.abort());
  await button(page, "Judge input").click();
  await expectAlert(page).toContain("could not be loaded");
  await page.unrouteAll();
  await button(page, "Reload").click();
  await page.getByLabel("Judge input").waitFor();
});
