// npm's `prepare` script: builds the package for `npm pack`, and for an install from a git URL or another folder.
// npm also runs it after a plain `npm install` in the checkout, which should not cost a toolchain and a build.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { root } from "./shell.js";

const { npm_command: command = "", npm_config_global: global, INIT_CWD: calledFrom = root } = process.env;
const inCheckout = global !== "true" && !relative(root, realpathSync(calledFrom)).startsWith("..");

// For a git URL, npm first runs a second install in a temporary clone, and wrongly lets it inherit --global. That leaves
// the package as a link to the clone, which npm then deletes.
const linksToClone = global === "true" && process.env._PACOTE_NO_PREPARE_ && !process.env.npm_config_install_links;

if (linksToClone) {
  console.error("npm cannot install a git URL globally unless you add --install-links.");
  process.exitCode = 1;
} else if (!inCheckout || ["pack", "publish"].includes(command)) {
  // The build runs npm too, which must not inherit the flags of this install, such as --global or --dry-run.
  const inherited = /^npm_config_(global|location|prefix|dry_run|omit|json|no_save|save)/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  // Standard output is for the tarball's name.
  const build = spawnSync(process.execPath, [join(root, "scripts/main.js"), "package"], {
    env,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  process.exitCode = build.status ?? 1;
}
