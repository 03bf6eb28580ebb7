// What `stress` asks of the solver's own command line.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { boardFromRows, judgeInputOf, type Puzzle } from "../../../web/src/model/puzzle.ts";
import { solverScript } from "../paths.ts";

export interface Test extends Puzzle {
  readonly verdict: string;
}

interface Generated {
  rows: string[];
  time: number;
  verdict: string;
  aim: string;
}

/** The lines that the command prints. */
function ask(args: string[], input: string | Buffer = ""): string[] {
  const { status, stdout, stderr } = spawnSync(process.execPath, [solverScript, ...args], { input, encoding: "utf8" });
  if ((status !== 0 && status !== 1) || stderr) throw new Error(`tempter ${args.join(" ")} failed: ${stderr}`);
  return stdout.split("\n").slice(0, -1);
}

export function generate(seed: number, slow: boolean): (Test & { aim: string })[] {
  return ask(["generate", "--json", `--seed=${seed}`, ...(slow ? ["--slow"] : [])]).map((line) => {
    const { rows, ...rest }: Generated = JSON.parse(line);
    return { board: boardFromRows(rows.join("/")), ...rest };
  });
}

export function withVerdicts(puzzles: Puzzle[]): Test[] {
  const verdicts = ask([], judgeInputOf(...puzzles));
  return puzzles.map(({ board, time }, index) => ({ board, time, verdict: verdicts[index] ?? "" }));
}

/** What `tempter compare` says of an output. */
export function diagnose(tests: readonly Test[], output: Buffer): string[] {
  const folder = mkdtempSync(join(tmpdir(), "tempter-"));
  try {
    writeFileSync(join(folder, "input"), judgeInputOf(...tests));
    return ask(["compare", join(folder, "input"), "-"], output);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
