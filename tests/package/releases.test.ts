// What scripts written against a release rely on. Each tests/data/release-N/ records that release's calls. Its other
// files are tested by cmake.test.ts, npm.test.ts and tests/web/app/released-storage.test.ts.
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { commands, jsonLines, readData, run } from "../cli/run.ts";
import { sample } from "../scope.ts";

/** A later release may reword a message. */
const withoutMessages = (output) => jsonLines(output).map((line) => JSON.parse(JSON.stringify(line, skipMessage)));
const skipMessage = (key, value) => (key === "message" ? undefined : value);

/** Only the npm package's command has `check` and `stress`. */
const isOffered = (build, [name]) => build === "wasm" || !["check", "stress"].includes(name);
/** Each of these runs the compiler, for seconds. */
const compiles = ({ args, exit }) => args[0] === "check" && exit !== 2;

describe.each(["release-1", "release-2"])("a call of %s", (release) => {
  const calls = jsonLines(readData(`${release}/calls.jsonl`).toString());

  describe.each(Object.entries(commands))("to the %s command", (build, command) => {
    const offered = calls.filter(({ args }) => isOffered(build, args));
    const chosen = [...offered.filter((call) => !compiles(call)), ...sample(offered.filter(compiles), 1)];
    test.each(chosen)("$args is answered as it was", ({ args, input, exit, output }) => {
      const { status, stdout } = run(command, args, input, `tests/data/${release}`);
      expect(status).toBe(exit);
      if (output === undefined) return;
      if (args.includes("--json")) expect(jsonLines(stdout)).toMatchObject(withoutMessages(output));
      else expect(stdout).toBe(output);
    });
  });
});

test("the build's products are where they were", () => {
  const products = ["build/native/tempter", "build/launcher/tempter.js", "dist/index.html", "dist/tempter.html"];
  expect(products.filter((path) => !existsSync(path))).toEqual([]);
});

test("every npm script is still there, and names steps that exist", async () => {
  const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const released =
    "start build test test:quick lint prepare format bench build:site test:unit test:browser lint:ts typecheck";
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(released.split(" ")));
  const { tasks, groups } = await import("../../scripts/tasks.js");
  const steps = Object.values(scripts).flatMap((script) => /main\.js (.*?)( -- |$)/.exec(script)?.[1].split(" ") ?? []);
  expect(Object.keys({ ...tasks, ...groups })).toEqual(expect.arrayContaining(steps));
});
