import { expect, test } from "vitest";
import { fragmentIn } from "../../../wasm/shared/link/format.ts";
import { palettes } from "../../../web/src/board/drawing/palette.ts";
import { svgOf } from "../../../web/src/board/drawing/svg.ts";
import { publicAddress } from "../../../web/src/lib/web-address.ts";
import { wrap } from "../../../web/src/lib/wrap.ts";
import { QR_CAPACITY, qrCodeOf } from "../../../web/src/views/share/qr.ts";
import { puzzleOf } from "../boards.ts";

const sheet = { width: 30, height: 20, origin: { x: 0, y: 0 } };
const svgWith = (shape, title = "") =>
  svgOf({ board: puzzleOf("S../..D", 0).board, palette: palettes.light, scale: 10 }, [() => [shape]], sheet, title);

test("text in an SVG stays text", () => {
  const svg = svgWith({ kind: "text", text: "<b>&1.0000001", x: 0, y: 0, size: 1, fill: "#000000" }, "</title>");
  expect(svg).toContain(">&#60;b&#62;&#38;1.0000001</text>");
  expect(svg).toContain("<title>&#60;/title&#62;</title>");
});

test("cells in an SVG join along rows only, with a path for each opacity", () => {
  const svg = svgWith({ kind: "cells", levels: [0, 5, 5, 5, 1, 0], full: 5, fill: "#000000" });
  expect(svg).toContain('d="M1 0h2v1h-2zM0 1h1v1h-1z" fill="#000000" fill-opacity="1"');
  expect(svg).toContain('d="M1 1h1v1h-1z" fill="#000000" fill-opacity="0.2"');
});

test.each([
  ["One of 1,024 paths, at most.", 24, ["One of 1,024", "paths, at most."]],
  ["走 1,024 步，到门口。", 9, ["走 1,024", "步，到门口。"]],
  ["黑格（白格 3 个）。", 3, ["黑格", "（白格", "3", "个）。"]],
  ["unbreakable", 3, ["unbreakable"]],
])("%s wraps evenly, and keeps numbers and punctuation whole", (sentence, most, lines) => {
  expect(wrap(sentence, most, (line) => line.length)).toEqual(lines);
});

test("a QR code holds a link up to its capacity", () => {
  expect(qrCodeOf("a".repeat(QR_CAPACITY)).size).toBe(177 + 8);
  expect(qrCodeOf("a".repeat(QR_CAPACITY + 1))).toBeUndefined();
});

test.each([
  [" https://me:secret@school.test/a/?b#c ", "https://school.test/a/?b"],
  ["http：//192.168.1.5：8010", "http://192.168.1.5:8010/"],
  ["http://127.school.test/", "http://127.school.test/"],
])("%s is an address that others can open", (text, address) => expect(publicAddress(text)).toBe(address));

test.each([
  "",
  "school.test",
  "file:///home/me/tempter.html",
  "javascript:alert(1)",
  "http://localhost:8010/",
  "http://app.localhost/",
  "http://127.1/",
  "http://0.0.0.0/",
  "http://[::1]/",
])("%j is not", (text) => expect(publicAddress(text)).toBeUndefined());

test.each([
  ["see (https://school.test/#1-3-4-5-B-b016-Ts2s).\n", "1-3-4-5-B-b016-Ts2s"],
  ["tempter.html#1-3-4", "1-3-4"],
  ["https://school.test/blog#how-to-prune", undefined],
  ["2 2 2 S# .D", undefined],
  ["// #1-3-4-5-B-b016-Ts2s\n1 2 1\nSD", undefined],
])("the link in %j is %s", (text, fragment) => expect(fragmentIn(text)).toBe(fragment));
