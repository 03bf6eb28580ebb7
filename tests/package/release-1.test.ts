// What programs written against the first release rely on. tests/data/release-1/ records that release's calls.
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { commands, jsonLines, readData, run } from "../cli/run.ts";

const calls = jsonLines(readData("release-1/calls.jsonl").toString());

/** A later release may reword a message. */
const withoutMessages = (output) => jsonLines(output).map((line) => JSON.parse(JSON.stringify(line, skipMessage)));
const skipMessage = (key, value) => (key === "message" ? undefined : value);

describe.each(Object.entries(commands))("the %s command", (_, command) => {
  test.each(calls)("still answers $args", ({ args, input, exit, output }) => {
    const { status, stdout } = run(command, args, input, "tests/data/release-1");
    expect(status).toBe(exit);
    if (output === undefined) return;
    if (args.includes("--json")) expect(jsonLines(stdout)).toMatchObject(withoutMessages(output));
    else expect(stdout).toBe(output);
  });
});

test("the build's products are where they were", () => {
  const products = ["build/native/tempter", "build/launcher/tempter.js", "dist/index.html", "dist/tempter.html"];
  expect(products.filter((path) => !existsSync(path))).toEqual([]);
});

test("every npm script is still there, and names steps that exist", async () => {
  const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const released = "start build test lint prepare format bench build:site test:unit test:browser lint:ts typecheck";
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(released.split(" ")));
  const { tasks, groups } = await import("../../scripts/tasks.js");
  const steps = Object.values(scripts).flatMap((script) => /main\.js (.*?)( -- |$)/.exec(script)?.[1].split(" ") ?? []);
  expect(Object.keys({ ...tasks, ...groups })).toEqual(expect.arrayContaining(steps));
});
