// The C++ library, as projects outside the checkout use it.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { run, SAMPLE, scratchFolder } from "../cli/run.ts";
import { exampleIn } from "./examples.ts";

const folder = scratchFolder();
const prefix = join(folder, "moved");
const cmake = (...args) => execFileSync("cmake", args, { stdio: "pipe" });

beforeAll(() => {
  cmake("--install", "build/native", "--prefix", join(folder, "installed"));
  renameSync(join(folder, "installed"), prefix);
});

test("cmake --install gives the native command", () => {
  expect(run(join(prefix, "bin/tempter"), [], SAMPLE, folder).stdout).toBe("NO\nYES\n");
});

test("find_package gives all that the manual's example needs, C++23 included", () => {
  const project = join(folder, "app");
  const { code, output } = exampleIn("docs/cpp-library.md", "cpp");
  mkdirSync(project);
  writeFileSync(join(project, "main.cpp"), code);
  writeFileSync(
    join(project, "CMakeLists.txt"),
    `cmake_minimum_required(VERSION 3.25)
     project(app CXX)
     find_package(tempter CONFIG REQUIRED)
     add_executable(app main.cpp)
     target_link_libraries(app PRIVATE tempter::solver)`,
  );
  cmake("-S", project, "-B", join(project, "build"), `-DCMAKE_PREFIX_PATH=${prefix}`);
  cmake("--build", join(project, "build"));
  expect(run(join(project, "build/app"), []).stdout).toBe(output);
});

test("tempter.hpp includes every public header", () => {
  const all = readFileSync(join(prefix, "include/tempter/tempter.hpp"), "utf8");
  const headers = readdirSync(join(prefix, "include/tempter")).filter((name) => name !== "tempter.hpp");
  expect(headers.filter((name) => !all.includes(`"tempter/${name}"`))).toEqual([]);
});

test("a project written against the first release still builds, with add_subdirectory", { timeout: 400_000 }, () => {
  const build = join(folder, "consumer");
  cmake("-S", "tests/data/release-1/consumer", "-B", build, `-DTEMPTER_SOURCE=${resolve(".")}`);
  cmake("--build", build);
  expect(run(join(build, "consumer"), []).stdout).toBe("YES RDDRR 5 11 1 YES\n");
});
