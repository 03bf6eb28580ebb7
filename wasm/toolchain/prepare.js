// npm's `prepare` script: builds the package for `npm pack`, and for an install from a git URL or another folder.
// npm also runs it after a plain `npm install` in the checkout, which should not cost a toolchain and a build.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { root } from "./shell.js";

const { npm_command: command = "", npm_config_global: global, INIT_CWD: calledFrom = root } = process.env;
const inCheckout = global !== "true" && !relative(root, realpathSync(calledFrom)).startsWith("..");

if (!inCheckout || ["pack", "publish"].includes(command)) {
  // The build runs npm too, which must not inherit the flags of this install, such as --global or --dry-run.
  const inherited = /^npm_config_(global|location|prefix|dry_run|omit|json|no_save|save)/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  // Standard output is for the tarball's name.
  const build = spawnSync(process.execPath, [join(root, "wasm/toolchain/main.js"), "package"], {
    env,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  process.exitCode = build.status ?? 1;
}
