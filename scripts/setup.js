// Installs what the build needs, once, and puts it on this process's PATH.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { announce, Failure, outputOf, root, run, versionOf, which } from "./shell.js";

const emscriptenVersion = "4.0.9";
/** The first that is refused. The bindings' types and the command's use of files depend on Emscripten's internals. */
const emscriptenTooNew = "4.1.0";
const buildPackages = [
  `emscripten=${emscriptenVersion}`,
  "clangxx=21.1.8",
  "compiler-rt=21.1.8",
  "cmake=4.4.4",
  "ninja=1.13.2",
  "catch2=3.16.0",
  "geckodriver=0.37.1",
];
/** The oldest that knows the WebAssembly features that this Emscripten uses. */
const binaryenVersion = 121;
/** An environment of their own, since Emscripten holds Clang at 21, whose clang-tidy takes twice as long. */
export const lintVersion = "22.1.0";
const lintPackages = [`clang-tools=${lintVersion}`, "clang-22=22.1.5", "actionlint=1.7.12"];
export const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
/** A link is followed, so that several checkouts can share one toolchain. */
const toolchain = existsSync(join(root, ".toolchain"))
  ? realpathSync(join(root, ".toolchain"))
  : join(root, ".toolchain");

/**
 * Fills `folder` unless it was already filled from the same `recipe`. The stamp that says so goes first and comes
 * back last, so an interrupted installation starts again from an empty folder.
 * @param {string} folder
 * @param {string} recipe
 * @param {() => void} install
 * @returns {void}
 */
function installOnce(folder, recipe, install) {
  const stamp = join(folder, ".installed");
  const digest = createHash("sha256").update(recipe).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  for (const path of [stamp, folder]) rmSync(path, { recursive: true, force: true });
  mkdirSync(dirname(folder), { recursive: true });
  install();
  writeFileSync(stamp, digest);
}

/**
 * @param {string} folder
 * @returns {void}
 */
function putOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH ?? ""}`;
}

/** @returns {void} */
function useNodePackages() {
  const folder = join(root, "node_modules");
  installOnce(folder, readFileSync(join(root, "package-lock.json"), "utf8"), () => {
    announce("Installing the npm packages");
    run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
  });
  putOnPath(join(folder, ".bin"));
}

/**
 * @param {string} version
 * @returns {boolean}
 */
export function acceptsEmscripten(version) {
  const order = new Intl.Collator("en", { numeric: true }).compare;
  return order(version, emscriptenVersion) >= 0 && order(version, emscriptenTooNew) < 0;
}

/** @returns {boolean} Whether the user has an Emscripten that the project can be built with. */
function useInstalledSdk() {
  const emsdk = process.env.EMSDK;
  if (emsdk && !which("emcc")) putOnPath(join(emsdk, "upstream", "emscripten"));
  const version = versionOf("emcc");
  if (!version) return false;
  if (acceptsEmscripten(version)) return true;
  console.log(`Emscripten ${version} is not known to work, so the build uses its own ${emscriptenVersion}.`);
  return false;
}

/**
 * @param {string} name
 * @param {string} contents For the progress message.
 * @param {string[]} packages
 * @returns {string | undefined} The environment's folder of programs, unless there is no client to make it with.
 */
function condaEnvironment(name, contents, packages) {
  const folder = join(toolchain, name);
  // A shell that has activated conda knows its client as a function, and names the program in these variables.
  const client = ["micromamba", "mamba", "conda"].find(which) ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!client && !existsSync(join(folder, ".installed"))) return undefined;
  // An environment holds its own absolute path, so a moved checkout needs a new one.
  installOnce(folder, [folder, ...packages].join(" "), () => {
    if (!client) throw new Failure("The toolchain needs an update: put micromamba, mamba or conda on the PATH.");
    announce(`Installing ${contents} from conda-forge into .toolchain/${name}/, once`);
    run(client, "create", "--yes", "--prefix", folder, "--override-channels", "-c", "conda-forge", ...packages);
    // The environment's own Node would shadow the user's.
    for (const program of ["node", "npm", "npx"]) rmSync(join(folder, "bin", program), { force: true });
  });
  return join(folder, "bin");
}

/** @returns {boolean} Whether the system's `c++` is GCC 12, Clang 16 or newer, with a library to match. */
function hasRecentCompiler() {
  const probe = `#include <version>
    #if !defined(__cpp_lib_string_contains) || (__GNUC__ < 12 && __clang_major__ < 16)
    #error
    #endif`;
  return spawnSync("c++", ["-std=c++2b", "-E", "-xc++", "-"], { input: probe }).status === 0;
}

/** @returns {boolean} */
function useConda() {
  const programs = condaEnvironment("conda", "Emscripten, Clang and CMake (2 GB)", buildPackages);
  if (!programs) return false;
  putOnPath(programs);
  process.env.EM_NODE_JS = process.execPath;
  // The native library is installed and linked into users' programs, so it is built with their compiler if possible.
  // The toolchain's Clang has a newer C++ runtime, with functions that an older system cannot link.
  if (!hasRecentCompiler()) process.env.CXX ??= "clang++";
  return true;
}

/**
 * conda-forge pairs Emscripten with a Binaryen that is too old to optimise its output. A newer one cannot be in the
 * same environment, so it gets its own.
 * @returns {void}
 */
function useRecentBinaryen() {
  if (process.env.EM_BINARYEN_ROOT) return;
  const emscriptenOwn = join(outputOf("em-config", "BINARYEN_ROOT").trim(), "bin", "wasm-opt");
  if (Number(/\d+/.exec(outputOf(emscriptenOwn, "--version"))) >= binaryenVersion) return;
  const programs = condaEnvironment("binaryen", "Binaryen", [`binaryen=${binaryenVersion}`]);
  if (!programs)
    throw new Failure(`Emscripten needs Binaryen ${binaryenVersion}. Name its folder in EM_BINARYEN_ROOT.`);
  process.env.EM_BINARYEN_ROOT = dirname(programs);
}

/** @returns {string | undefined} Its path, unless there is none or `CXX` names another compiler. */
export function toolchainClang() {
  const clang = which(process.env.CXX ?? "clang++");
  return clang?.startsWith(toolchain) ? clang : undefined;
}

/** @returns {string[]} CMake's options for the tests and the lint. Only Clang has libFuzzer. */
export function preferClang() {
  const clang = toolchainClang();
  return clang ? [`-DCMAKE_CXX_COMPILER=${clang}`] : [];
}

/** @returns {string} The folder of the linters; empty if they can only be looked for on the PATH. */
export function linters() {
  return condaEnvironment("lint", "the linters (1 GB)", lintPackages) ?? "";
}

/** @returns {void} */
function useOfficialSdk() {
  requireTools("git", "python3", "cmake");
  const folder = join(toolchain, "emsdk");
  installOnce(folder, `${folder} ${emscriptenVersion}`, () => {
    announce(`Installing the Emscripten SDK ${emscriptenVersion} into .toolchain/ (once)`);
    run("git", "clone", "--depth=1", "-b", emscriptenVersion, "https://github.com/emscripten-core/emsdk.git", folder);
    for (const step of ["install", "activate"]) run(join(folder, "emsdk"), step, emscriptenVersion);
  });
  putOnPath(join(folder, "upstream", "emscripten"));
}

/**
 * @param {string[]} names
 * @returns {void}
 */
function requireTools(...names) {
  const missing = names.filter((name) => !which(name));
  if (missing.length === 0) return;
  throw new Failure(`Not on the PATH: ${missing.join(", ")}. docs/developing.md lists what the build needs.`);
}

/** @returns {void} */
export function setUp() {
  if (process.platform === "win32") throw new Failure("The build needs Linux or macOS. On Windows, run it in WSL.");
  useNodePackages();
  if (!useInstalledSdk() && !useConda()) useOfficialSdk();
  requireTools("emcmake", "cmake");
  useRecentBinaryen();
  process.env.CMAKE_BUILD_PARALLEL_LEVEL = jobs;
  process.env.CTEST_PARALLEL_LEVEL ??= jobs;
  if (which("ninja")) process.env.CMAKE_GENERATOR ??= "Ninja";
}
