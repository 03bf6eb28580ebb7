import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { channelsOf, palettes } from "../../web/src/board/drawing/palette.ts";
import { scattered } from "../web/boards.ts";
import { button, expectStatus, field, open, saved } from "./chromium.ts";
import { openScreen } from "./screens.ts";
import { linkTo } from "./site.ts";

const MARGIN = 16;

async function openShare(link, options) {
  const page = await open(link, options);
  await expectStatus(page).toMatch(/^(YES|NO)/);
  await button(page, "Share").click();
  return page;
}

/** Both files as pixels, the SVG as a browser draws it at the size of the PNG. */
async function pictures(page) {
  const png = PNG.sync.read((await saved(page, "Download PNG")).bytes);
  const source = (await saved(page, "Download SVG")).bytes;
  const render = async ([address, width, height]) => {
    const image = Object.assign(new Image(), { src: address });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d").drawImage(image, 0, 0, width, height);
    return canvas.toDataURL().split(",")[1];
  };
  const blank = await page.context().newPage();
  const drawn = await blank.evaluate(render, [
    `data:image/svg+xml;base64,${source.toString("base64")}`,
    png.width,
    png.height,
  ]);
  return { png, svg: PNG.sync.read(Buffer.from(drawn, "base64")), source: String(source) };
}

/** The colour at a point of the board, measured in cells, each `side` pixels wide. The board is centred at the top. */
function colourIn({ width, data }, cols, x, y, side = 144) {
  const first = 4 * (Math.floor(MARGIN + y * side) * width + Math.floor(width / 2 + (x - cols / 2) * side));
  return [...data.subarray(first, first + 3)];
}

const wordsIn = (source) => source.match(/[^>]+(?=<\/text>)/g).join(" ");

/** Of the board, which ends at the first clear pixel under its middle. A canvas and SVG space long text differently. */
function shareThatDiffers({ png, svg }) {
  let rows = MARGIN;
  while (png.data[4 * (rows * png.width + Math.floor(png.width / 2)) + 3] > 0) rows++;
  const board = png.data.subarray(0, 4 * rows * png.width);
  return board.reduce((sum, value, index) => sum + (Math.abs(value - svg.data[index]) > 48), 0) / board.length;
}

test.each(["light", "dark"])("both pictures show the board and its path in the %s theme", async (colorScheme) => {
  const page = await openShare(linkTo("SXD/...", 4), { colorScheme });
  await page.getByText("This is the only path.").waitFor();
  const both = await pictures(page);
  const { wall, floor } = palettes[colorScheme];
  for (const picture of [both.png, both.svg]) {
    expect(colourIn(picture, 3, 0, 2.4), "the caption has a ground").toEqual(channelsOf(floor));
    expect(colourIn(picture, 3, 1.5, 0.5)).toEqual(channelsOf(wall));
    expect(colourIn(picture, 3, 1.2, 1.15)).toEqual(channelsOf(floor));
    const [red, , blue] = colourIn(picture, 3, 1.15, 1.5);
    expect(red - blue, "the path is warm in colour").toBeGreaterThan(100);
  }
  expect(wordsIn(both.source)).toBe("1 2 3 D S T = 4: YES The dog gets out in exactly 4 moves. This is the only path.");
  expect(shareThatDiffers(both)).toBeLessThan(0.002);
});

test("both pictures show the proof of a NO", async () => {
  const files = await pictures(await openShare(linkTo("S.../.X../...D", 6)));
  expect(colourIn(files.png, 4, 1.5, 0.15)).toEqual(channelsOf(palettes.light.darkCell));
  expect(wordsIn(files.source)).toMatch(/odd only.* T = 6: NO Wrong parity: .* and 6 is even\.$/);
  expect(shareThatDiffers(files)).toBeLessThan(0.01);
});

test("a picture has every wall of the widest board, however the view is zoomed", async () => {
  const board = scattered(24, 256, 0.1);
  const page = await open(linkTo(board, 0, { hidden: true }));
  await button(page, "Zoom in").click();
  await button(page, "Share").click();
  const { png, svg } = await pictures(page);
  // The markers cover their neighbours.
  const inner = [...board.walls.keys()].filter((cell) => cell % 256 > 2 && cell % 256 < 253);
  for (const picture of [png, svg]) {
    const isWall = (cell) => colourIn(picture, 256, (cell % 256) + 0.5, Math.floor(cell / 256) + 0.5, 14)[0] < 90;
    expect(inner.filter((cell) => isWall(cell) !== (board.walls[cell] === 1))).toEqual([]);
  }
});

test.each([
  ["proof", /: NO The door opens too late/],
  ["replay", /T = 23 At the door at second 1/],
  ["game", /T = 10 .*ago/],
])("the SVG and the PNG of a %s agree, and say what they show", async (name, caption) => {
  const page = await openScreen(name);
  await button(page, "Share").click();
  await field(page, "Share it without the answer").uncheck();
  const files = await pictures(page);
  expect(shareThatDiffers(files)).toBeLessThan(0.002);
  expect(wordsIn(files.source)).toMatch(caption);
});

test("a picture does not give away a hidden answer", async () => {
  const page = await openScreen("hidden answer");
  await button(page, "Share").click();
  expect(wordsIn((await pictures(page)).source)).toBe("D S T = 15 Can the dog reach the door in exactly 15 moves?");
});

// Without this the reader would fetch its WebAssembly from the network.
const wasmBinary = readFileSync("node_modules/zxing-wasm/dist/reader/zxing_reader.wasm");
prepareZXingModule({ overrides: { wasmBinary } });

const scan = async (page) => (await readBarcodes(await page.screenshot())).map(({ text }) => text);

test.each([
  ["6×6", scattered(6, 6, 0.3), "light"],
  ["30×30", scattered(30, 30, 0.45), "dark"],
])("the QR code of a %s board scans as its link", async (_, board, colorScheme) => {
  const link = linkTo(board, 1);
  const page = await openShare(link, { colorScheme });
  await page.getByRole("img", { name: "The link as a QR code" }).waitFor();
  expect(await scan(page)).toEqual([link]);
});

test("the QR code of a 64×64 board scans when enlarged", async () => {
  const link = linkTo(scattered(64, 64, 0.45), 1);
  const page = await openShare(link);
  await button(page, "Enlarge").click();
  await page.getByRole("dialog", { name: "Scan to open" }).waitFor();
  expect(await scan(page)).toEqual([link]);
});

test("a link too long for a QR code says so", async () => {
  const page = await openShare(linkTo(scattered(140, 140, 0.45), 1));
  await expect.poll(() => page.getByRole("dialog").textContent()).toContain("a QR code holds 2,953");
});
