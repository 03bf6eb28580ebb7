// What the launcher's own commands share: their failures, and numbers given as options.

/** A failure that its message explains in full. It ends the command with exit status 2. */
export class CommandError extends Error {}

/** The `code` of a system error, such as "ENOENT". */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The user's own text, such as a file name, with a "?" for each character that a terminal would obey and not show. */
export const withoutControls = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "?");

/** As in solver/cli/: a closed pipe only means that the reader, such as `head`, has seen enough. */
function endOnWriteError(error: unknown): never {
  if (codeOf(error) !== "EPIPE") console.error(`tempter: cannot write: ${messageOf(error)}`);
  process.exit(2);
}

export async function runCommand(name: string, run: (args: string[]) => Promise<void>, args: string[]): Promise<void> {
  process.stdout.on("error", endOnWriteError);
  process.stderr.on("error", () => process.exit(2));
  try {
    await run(args);
  } catch (error) {
    const usage = codeOf(error).startsWith("ERR_PARSE_ARGS");
    // A failed system call is a problem of the machine. Anything else is our bug, and its stack trace belongs in the report.
    if (!(error instanceof Error) || !(usage || error instanceof CommandError || "syscall" in error)) throw error;
    const message = usage ? `${error.message.split(/\.\s/)[0]} (for help: tempter ${name} --help)` : error.message;
    console.error(`tempter: ${withoutControls(message)}`);
    process.exitCode = 2;
  }
}

export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new CommandError(`--${flag} takes a whole number from ${least} to ${most}, not '${text}'`);
}
