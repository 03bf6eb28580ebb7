// Runs two lists of tasks at once.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setPriority } from "node:os";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { announce, Failure } from "./shell.js";

const main = fileURLToPath(new URL("main.js", import.meta.url));

/**
 * The second list runs at a low priority, and what it prints is shown once the first has ended. Where only the first
 * fails, it is left out: the end of a log is what gets read, so the failure must stand there.
 * @param {string[]} front
 * @param {string[]} back
 * @param {string} [script] What runs a list.
 * @returns {Promise<void>}
 */
export async function sideBySide(front, back, script = main) {
  const behind = spawn(process.execPath, [script, ...back], { stdio: ["ignore", "pipe", "pipe"] });
  if (behind.pid) setPriority(behind.pid, 19);
  const held = Promise.all([once(behind, "close"), buffer(behind.stdout), buffer(behind.stderr)]);
  const [frontStatus] = await once(spawn(process.execPath, [script, ...front], { stdio: "inherit" }), "close");

  announce(`Meanwhile: ${back.join(", ")}`);
  const [[backStatus], output, errors] = await held;
  if (frontStatus !== 0 && backStatus === 0)
    throw new Failure("Those passed. The step that failed is just above them.");
  process.stdout.write(output);
  process.stderr.write(errors);
  if (frontStatus !== 0) throw new Failure('Two steps failed: this one, and the one before "Meanwhile".');
  if (backStatus !== 0) throw new Failure("That step failed. The steps in the foreground passed.");
}
