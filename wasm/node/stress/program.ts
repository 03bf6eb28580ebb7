// Runs the user's program once, with no shell, and with caps on its time and its output.
import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { MAX_OUTPUT, type Run } from "../../checker/index.ts";
import { CommandError, codeOf, messageOf } from "../command.ts";

/** The characters of its standard error that are shown. The last say the most. */
const KEPT_ERRORS = 2000;

export interface Program {
  readonly command: string;
  readonly args: readonly string[];
  readonly seconds: number;
}

export interface ProcessRun extends Run {
  /** Of a crash: the signal or the exit status. */
  readonly cause: string;
  /** The end of its standard error. */
  readonly errors: string;
}

/** Windows has no process groups. */
const grouped = process.platform !== "win32";

/** Ends the program and whatever it started, such as the real program behind a wrapper script. */
function kill(child: ChildProcess): void {
  try {
    if (grouped && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill("SIGKILL");
  } catch {
    // They have all ended already.
  }
}

function cannotRun(command: string, error: unknown): CommandError {
  if (/\.(c|cc|cpp|cxx)$/i.test(command)) {
    return new CommandError(
      `cannot run source code; compile it first: g++ -O2 ${command} && tempter stress -- ./a.out`,
    );
  }
  const causes: Record<string, string> = {
    ENOENT: `there is no such program${/[\\/]/.test(command) ? "" : `; for one in this folder, write ./${command}`}`,
    ENOTDIR: "a part of its path is a file, not a folder",
    ELOOP: "its path has a loop of links",
    ENAMETOOLONG: "its name is too long",
    EACCES: "it is not executable; compile it first, or name its interpreter, as in '-- python3 main.py'",
  };
  return new CommandError(`cannot run '${command}': ${causes[codeOf(error)] ?? messageOf(error)}`);
}

/** Node throws some failures to start, and reports others as an event. */
async function start({ command, args }: Program): Promise<ChildProcessWithoutNullStreams> {
  try {
    const child = spawn(command, args, { detached: grouped });
    await once(child, "spawn");
    return child;
  } catch (error) {
    throw cannotRun(command, error);
  }
}

export async function runProgram(program: Program, input: string): Promise<ProcessRun> {
  const child = await start(program);
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let [size, errors] = [0, ""];
    let cutShort: Run["ending"] | undefined;

    const cut = (ending: Run["ending"]): void => {
      cutShort ??= ending;
      kill(child);
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const timer = setTimeout(() => cut("timeout"), program.seconds * 1000);
    // In a group of its own, the program does not get the terminal's Ctrl+C.
    const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
    const interrupt = (signal: NodeJS.Signals): void => {
      kill(child);
      process.kill(process.pid, signal);
    };
    for (const signal of signals) process.once(signal, interrupt);

    child.stdout.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_OUTPUT) cut("flood");
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      errors = (errors + text).slice(-KEPT_ERRORS);
    });
    child.stdin.on("error", () => {}); // A program may end without reading all of its input.
    child.stdin.end(input);

    child.on("exit", () => kill(child));
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      for (const each of signals) process.off(each, interrupt);
      const ending = cutShort ?? (status === 0 ? "exit" : "crash");
      resolve({ ending, cause: signal ?? `exit status ${status}`, output: Buffer.concat(chunks), errors });
    });
  });
}
