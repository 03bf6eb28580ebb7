// `tempter check`: the judge's verdict on C and C++ programs, with a failing input and the line to look at.
import { createReadStream } from "node:fs";
import { parseArgs } from "node:util";
import { MAX_SOURCE_LENGTH, type Report } from "../../checker/report.ts";
import { printable } from "../blocks.ts";
import { CommandError, codeOf, messageOf } from "../command.ts";
import { Checker, UNSUPPORTED } from "./checker.ts";
import { printReport, printRow } from "./print.ts";

const help = `Usage: tempter check [--json] FILE...

Compiles a C or C++ program, and runs it in a sandbox on thousands of cases. For a program that fails, it gives the
smallest failing input, the cause and the line. With several files, it prints a row for each. - is standard input.

  --json   print one object for each file

Exit status: 2 if a file could not be checked; else 1 if one is not accepted; else 0.`;

async function readSource(file: string): Promise<string> {
  let source = "";
  try {
    for await (const piece of (file === "-" ? process.stdin : createReadStream(file)).setEncoding("utf8")) {
      source += piece;
      if (source.length > MAX_SOURCE_LENGTH) break;
    }
  } catch (error) {
    const causes: Record<string, string> = {
      ENOENT: "there is no such file",
      EISDIR: `it is a folder; name its files, as in ${file.replace(/\/?$/, "/*")}`,
    };
    throw new CommandError(causes[codeOf(error)] ?? messageOf(error));
  }
  if (source.includes("\0")) {
    throw new CommandError("it is not source code in UTF-8; it may be a compiled program, or saved as UTF-16");
  }
  if (source.length > MAX_SOURCE_LENGTH) throw new CommandError(UNSUPPORTED.too_long);
  return source;
}

export async function check(args: string[]): Promise<void> {
  const options = { json: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;
  const { values, positionals: files } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) return console.log(help);
  if (files.length === 0) throw new CommandError("name a C or C++ file, as in: tempter check main.cpp");

  const width = Math.max(...files.map((file) => printable(file).length));
  function show(file: string, source: string, outcome: Report | string): void {
    const failed = typeof outcome === "string";
    if (failed && (values.json || files.length === 1)) console.error(`tempter: ${printable(file)}: ${outcome}`);
    if (values.json) {
      console.log(JSON.stringify({ ...(failed ? { error: { message: outcome } } : outcome), replay: undefined, file }));
    } else if (files.length > 1) {
      printRow(printable(file).padEnd(width), outcome);
    } else if (!failed) {
      printReport(outcome, source);
    }
  }

  const checker = new Checker();
  let status = 0;
  try {
    for (const file of files) {
      try {
        const source = await readSource(file);
        const report = await checker.check(source);
        show(file, source, report);
        if (report.verdict !== "accepted") status = Math.max(status, 1);
      } catch (error) {
        if (!(error instanceof CommandError)) throw error;
        show(file, "", error.message);
        status = 2;
      }
    }
  } finally {
    await checker.close();
  }
  process.exitCode = status;
}
