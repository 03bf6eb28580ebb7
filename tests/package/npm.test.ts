// The npm package, installed from its tarball into a project outside the checkout.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { COMPILER, PARTS } from "../../wasm/shared/compiler.ts";
import { readData, run, SAMPLE, scratchFolder, startServer } from "../cli/run.ts";
import { exampleIn } from "./examples.ts";
import { expectPageToLog, installProject, VITE_SERVERS } from "./project.ts";

const folder = scratchFolder();
const project = join(folder, "project");
const example = exampleIn("docs/javascript-library.md", "js");
const write = (name, text) => writeFileSync(join(project, name), text);

beforeAll(() => installProject(folder, project, example.code));

test("holds what was built, and no source", () => {
  const contents = readdirSync(join(project, "node_modules/tempter"));
  expect(contents.sort()).toEqual(["LICENSE", "README.md", "build", "dist", "docs", "package.json"]);
});

test("its command answers, stresses and serves", async () => {
  const tempter = join(project, "node_modules/.bin/tempter");
  expect(run(tempter, [], SAMPLE, folder)).toEqual({ status: 0, stdout: "NO\nYES\n", stderr: "" });
  expect(run(tempter, ["stress", "--time-limit=60", "--", "true"], "", folder).stdout).toContain("WRONG ANSWER");
  const address = await startServer(tempter, folder);
  const script = /src="(\.\/assets\/[^"]+)"/.exec(await (await fetch(address)).text())?.[1] ?? "absent";
  expect((await fetch(new URL(script, address))).status).toBe(200);
});

test("it does not hold the compiler, yet serves it, with its licence", async () => {
  const [tarball] = readdirSync(folder).filter((name) => name.endsWith(".tgz"));
  expect(statSync(join(folder, tarball)).size).toBeLessThan(5e6);
  const address = await startServer(join(project, "node_modules/.bin/tempter"), folder);
  const get = async (path) => Buffer.from(await (await fetch(new URL(path, address))).arrayBuffer());
  for (const name of Object.keys(COMPILER.files)) {
    const parts = await Promise.all(PARTS.filter(({ file }) => file === name).map(({ path }) => get(path)));
    const installed = readFileSync(join(project, "node_modules/@yowasp/clang/gen", name));
    expect(gunzipSync(Buffer.concat(parts)).equals(installed), name).toBe(true);
  }
  expect(String(await get("compiler-licenses.txt"))).toContain("LLVM Exceptions");
});

test("the manual's example runs in Node, which then ends by itself", () => {
  expect(run(process.execPath, ["main.js"], "", project)).toEqual({ status: 0, stdout: example.output, stderr: "" });
});

test("require() gives the library, and still finds the package's files", () => {
  const script = 'require.resolve("tempter/dist/tempter.html"); console.log(typeof require("tempter").solve)';
  expect(run(process.execPath, ["--input-type=commonjs", "-e", script], "", project).stdout).toBe("function\n");
});

test("its types tell the verdicts apart", () => {
  write(
    "typed.ts",
    `import { solve } from "tempter";
     const answer = await solve({ rows: ["SD"], time: 1 });
     if (answer.verdict === "YES") answer.moves satisfies string;
     if (answer.verdict === "NO" && answer.reason === "too_late") answer.ceiling satisfies string;
     // @ts-expect-error Only a YES has moves.
     answer.moves;
     // @ts-expect-error There is no such reason.
     if (answer.verdict === "NO" && answer.reason === "tired") throw answer;
     // @ts-expect-error T is missing.
     await solve({ rows: ["SD"] });`,
  );
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  expect(run("tsc", [...flags, "typed.ts"], "", project)).toMatchObject({ status: 0, stdout: "" });
});

test("a program written against the second release still passes the type check, and prints what it did", () => {
  write("released.mts", readData("release-2/consumer/main.mts"));
  const flags = ["--strict", "--module", "nodenext", "--target", "es2022"];
  expect(run("tsc", [...flags, "released.mts"], "", project)).toMatchObject({ status: 0, stdout: "" });
  const { stdout } = run(process.execPath, ["released.mjs"], "", project);
  expect(stdout).toBe("NO parity 7 4 2 wall time AbortError PuzzleError\n");
});

test.each(VITE_SERVERS)("the manual's example runs in a browser, from Vite's %s", (kind) =>
  expectPageToLog(project, kind, example.output),
);
