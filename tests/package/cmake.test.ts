// The C++ library, as projects outside the checkout use it. They are built with the system's compiler, which may be
// older than the toolchain's, against what `npm run build` left in build/native.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { run, SAMPLE, scratchFolder } from "../cli/run.ts";
import { ALL } from "../scope.ts";
import { exampleIn } from "./examples.ts";

const folder = scratchFolder();
const prefix = join(folder, "moved");
const cmake = (...args) => execFileSync("cmake", args, { stdio: "pipe" });

/** Builds a project that has one program, and gives what that prints. */
function outputOf(project, program, ...options) {
  const build = join(folder, `build of ${project.replace(/\W/g, "")}`);
  cmake("-S", project, "-B", build, ...options);
  cmake("--build", build);
  return run(join(build, program), []).stdout;
}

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
  expect(outputOf(project, "app", `-DCMAKE_PREFIX_PATH=${prefix}`)).toBe(output);
});

test("tempter.hpp includes every public header", () => {
  const all = readFileSync(join(prefix, "include/tempter/tempter.hpp"), "utf8");
  const headers = readdirSync(join(prefix, "include/tempter")).filter((name) => name !== "tempter.hpp");
  expect(headers.filter((name) => !all.includes(`"tempter/${name}"`))).toEqual([]);
});

test("a project written against the second release still builds, with find_package", () => {
  const output = outputOf("tests/data/release-2/consumer", "consumer", `-DCMAKE_PREFIX_PATH=${prefix}`);
  expect(output).toBe("characters 1 invalid_time 1 5 7 4 0\n");
});

const FIRST_CONSUMER = "tests/data/release-1/consumer";
const FIRST_OUTPUT = "YES RDDRR 5 11 1 YES\n";

test("a program written against the first release still builds, with that release's names of headers", () => {
  const program = join(folder, "first consumer");
  const flags = ["-std=c++2b", "-Isolver/compat", "-Isolver/include", "-o", program];
  const library = "build/native/solver/libtempter_solver.a";
  execFileSync(process.env.CXX ?? "c++", [...flags, `${FIRST_CONSUMER}/main.cpp`, library], { stdio: "pipe" });
  expect(run(program, []).stdout).toBe(FIRST_OUTPUT);
});

// This compiles the whole library again.
if (ALL) {
  test("so does its project, with add_subdirectory", { timeout: 600_000 }, () => {
    expect(outputOf(FIRST_CONSUMER, "consumer", `-DTEMPTER_SOURCE=${resolve(".")}`)).toBe(FIRST_OUTPUT);
  });
}
