// The two ways to install what has been built, each outside the checkout.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, SAMPLE, scratchFolder, startServer } from "./run.ts";

const folder = scratchFolder();

test("the tarball installs with no network and no compiler, and answers, stresses and serves", async () => {
  const packing = execFileSync("npm", ["pack", "--ignore-scripts", "--json", "--pack-destination", folder]);
  const [{ filename }] = JSON.parse(packing.toString());
  const prefix = join(folder, "npm");
  execFileSync("npm", ["install", "--global", "--offline", "--prefix", prefix, `./${filename}`], { cwd: folder });
  expect(readdirSync(join(prefix, "lib/node_modules/tempter")).sort()).toEqual([
    "LICENSE",
    ...readdirSync(".")
      .filter((name) => name.startsWith("README"))
      .sort(),
    "build",
    "dist",
    "docs",
    "package.json",
  ]);

  const tempter = join(prefix, "bin/tempter");
  expect(run(tempter, [], SAMPLE, folder)).toEqual({ status: 0, stdout: "NO\nYES\n", stderr: "" });
  expect(run(tempter, ["stress", "--time-limit=60", "--", "true"], "", folder).stdout).toContain("WRONG ANSWER");
  const address = await startServer(tempter, folder);
  const script = /src="(\.\/assets\/[^"]+)"/.exec(await (await fetch(address)).text())?.[1] ?? "absent";
  expect((await fetch(new URL(script, address))).status).toBe(200);
});

test("cmake --install gives the native command", () => {
  const prefix = join(folder, "cmake");
  execFileSync("cmake", ["--install", "build/native", "--prefix", prefix]);
  expect(run(join(prefix, "bin/tempter"), [], SAMPLE, folder).stdout).toBe("NO\nYES\n");
});
