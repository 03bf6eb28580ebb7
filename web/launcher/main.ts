#!/usr/bin/env node
// The package's `tempter` command. It adds the commands that need an operating system to the WebAssembly build of
// solver/cli/, and loads nothing else on the way to that.
import { createRequire } from "node:module";
import { solverScript } from "./paths.ts";

const [command, ...args] = process.argv.slice(2);

if (command === "serve") {
  const { runCommand } = await import("./command.ts");
  await runCommand(command, (await import("./serve.ts")).serve, args);
} else {
  createRequire(import.meta.url)(solverScript);
}
