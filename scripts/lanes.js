// Runs two lists of tasks at once.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setPriority } from "node:os";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { announce, Failure } from "./shell.js";

const main = fileURLToPath(new URL("main.js", import.meta.url));

/**
 * The second list runs at a low priority, and what it prints is shown once the first has ended.
 * @param {string[]} front
 * @param {string[]} back
 * @returns {Promise<void>}
 */
export async function sideBySide(front, back) {
  const behind = spawn(process.execPath, [main, ...back], { stdio: ["ignore", "pipe", "pipe"] });
  if (behind.pid) setPriority(behind.pid, 19);
  const held = Promise.all([once(behind, "close"), buffer(behind.stdout), buffer(behind.stderr)]);
  const [frontStatus] = await once(spawn(process.execPath, [main, ...front], { stdio: "inherit" }), "close");

  announce(`Meanwhile: ${back.join(", ")}`);
  const [[backStatus], output, errors] = await held;
  process.stdout.write(output);
  process.stderr.write(errors);
  const failed = [...(frontStatus === 0 ? [] : front), ...(backStatus === 0 ? [] : back)];
  if (failed.length > 0) throw new Failure(`A step failed, among ${failed.join(", ")}. Its message is above.`);
}
