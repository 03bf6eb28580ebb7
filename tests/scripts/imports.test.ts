import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { faultyImports } from "../../scripts/imports.js";
import { scratchFolder } from "../cli/run.ts";

const scratch = scratchFolder();
let projects = 0;

function faultsOf(files) {
  const project = join(scratch, String(projects++));
  for (const folder of ["solver", "wasm"]) mkdirSync(join(project, folder), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), text);
  }
  return faultyImports(project);
}

test("a layer may use itself and those before it", async () => {
  const files = {
    "solver/src/core/a.hpp": "#include <vector>",
    "solver/src/judge/b.cpp": '#include "core/a.hpp"',
    "wasm/checker/a.ts": "",
    "wasm/checker/index.ts": 'import "./a.ts";',
    "wasm/node/a.ts": 'import "../checker/index.ts";',
    "web/src/lib/a.ts": "",
    "web/src/modes/play/b.ts": 'import "../../lib/a.ts"; import "./c.ts";',
    "web/src/modes/play/c.ts": "",
  };
  expect(await faultsOf(files)).toEqual([]);
});

test.each([
  ["solver/src/core/a.hpp", '#include "judge/b.hpp"', "solver/src/judge/b.hpp", "in no layer listed before"],
  [
    "solver/src/engine/a.hpp",
    '#include "engine/stages/b.hpp"',
    "solver/src/engine/stages/b.hpp",
    "in no layer listed before",
  ],
  ["solver/src/engine/stages/a.cpp", '#include "b/c.hpp"', "solver/src/engine/stages/b/c.hpp", "stand apart"],
  ["web/src/lib/a.ts", 'import type { B } from "../model/b.ts";', "web/src/model/b.ts", "in no layer listed before"],
  ["web/src/modes/play/a.ts", 'import("../watch/b.ts");', "web/src/modes/watch/b.ts", "stand apart"],
  ["wasm/checker/a.ts", 'import "../../web/src/model/b.ts";', "web/src/model/b.ts", "in no layer listed before"],
  ["wasm/node/a.ts", 'import "../../web/src/model/b.ts";', "web/src/model/b.ts", "in no layer listed before"],
  ["web/src/views/a.ts", 'import "../../../wasm/checker/b.ts";', "wasm/checker/b.ts", "is private to"],
  ["wasm/node/a.ts", 'import "../checker/testing/b.ts";', "wasm/checker/testing/b.ts", "is private to"],
  ["web/src/other/a.ts", 'import "../lib/b.ts";', "web/src/lib/b.ts", "is in no layer"],
])("%s may not say %s", async (from, text, to, message) => {
  expect(await faultsOf({ [from]: text, [to]: "" })).toEqual([expect.stringContaining(message)]);
});

test("a cycle within one layer is a fault", async () => {
  const faults = await faultsOf({ "web/src/lib/a.ts": 'import "./b.js";', "web/src/lib/b.ts": 'import "./a.ts";' });
  expect(faults).toEqual([expect.stringContaining("leads back"), expect.stringContaining("leads back")]);
});
