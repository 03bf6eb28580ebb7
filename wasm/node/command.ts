// What the launcher's own commands share: their failures, and numbers given as options.

/** A failure that its message explains in full. It ends the command with exit status 2. */
export class Refusal extends Error {}

/** The `code` of a system error, such as "ENOENT". */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export async function runCommand(name: string, run: (args: string[]) => Promise<void>, args: string[]): Promise<void> {
  try {
    await run(args);
  } catch (error) {
    const usage = codeOf(error).startsWith("ERR_PARSE_ARGS");
    if (!(error instanceof Error) || !(usage || error instanceof Refusal)) throw error;
    const message = usage ? `${error.message.split(/\.\s/)[0]} (for help: tempter ${name} --help)` : error.message;
    console.error(`tempter: ${message}`);
    process.exitCode = 2;
  }
}

export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new Refusal(`--${flag} takes a whole number from ${least} to ${most}, not '${text}'`);
}
