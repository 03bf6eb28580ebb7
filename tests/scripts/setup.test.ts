import { expect, test } from "vitest";
import { acceptsEmscripten } from "../../scripts/setup.js";

test("an installed Emscripten is used only from 4.0.9 to the end of 4.0", () => {
  const versions = ["3.1.74", "4.0.8", "4.0.9", "4.0.23", "4.1.0", "5.0.0", "10.0.0"];
  expect(versions.filter(acceptsEmscripten)).toEqual(["4.0.9", "4.0.23"]);
});
