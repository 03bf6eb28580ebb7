// `tempter check`: the judge's verdict on C and C++ programs, with a failing input and a tested fix.
import { createReadStream } from "node:fs";
import { parseArgs } from "node:util";
import { CheckError, check as checkSource, type Progress, type Report } from "../../checker/entries/node.ts";
import { MAX_SOURCE_LENGTH, otherLanguageOf, RUN_COMMANDS, reportWords } from "../../checker/index.ts";
import { CommandError, codeOf, messageOf, withoutControls } from "../command.ts";
import { patchFor } from "./patch.ts";
import { printFix, printVerdict } from "./print.ts";
import { printReportRow, printUncheckedRow } from "./rows.ts";
import { safeJson, say } from "./text.ts";

const help = `Usage: tempter check [--fix | --no-fix] [--strict] [--json] FILE...

Compiles a C or C++ solution to HDU 1010, and runs it in a sandbox on thousands of cases. For a program that fails, it
gives a small failing input, and looks for a small change that makes the program pass. It never changes a file.
With several files, it prints a row for each. - is standard input.

  --fix      also print the change, as a unified diff; apply it with: tempter check --fix main.c | patch main.c
  --no-fix   do not look for a change, which is quicker
  --strict   count a risk as a failure: the answers were right here, but a judge may reject the program
  --json     print one object for each file

Exit status: 2 if a file could not be checked; else 1 if one is not accepted; else 0.`;

const OPTIONS = {
  fix: { type: "boolean" },
  "no-fix": { type: "boolean" },
  strict: { type: "boolean" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

/** A character takes at most three bytes, so a file this long is too long however it is decoded. */
const MOST_BYTES = 3 * MAX_SOURCE_LENGTH;

async function readFile(file: string): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const piece of file === "-" ? process.stdin : createReadStream(file)) {
      bytes = Buffer.concat([bytes, piece]);
      if (bytes.length > MOST_BYTES) break;
    }
  } catch (error) {
    const causes: Record<string, string> = {
      ENOENT: "There is no such file.",
      EISDIR: `It is a folder. Name its files, as in ${file.replace(/\/?$/, "/*")}`,
    };
    throw new CommandError(causes[codeOf(error)] ?? messageOf(error));
  }
  if (bytes.includes(0)) {
    throw new CommandError("It is not source code in UTF-8. It may be a compiled program, or saved as UTF-16.");
  }
  return bytes;
}

/** The reason, and what the user can do instead. */
function explainRefusal({ reason, message }: CheckError, file: string, source: string): string {
  if (reason === "too_long" || reason === "other_problem" || reason.startsWith("compiler_")) return message;
  if (reason === "not_loaded") return `${message} Install this package with its dependency, @yowasp/clang.`;
  if (reason !== "not_c") return `${message} You can compile it yourself, and run: tempter stress -- ./a.out`;
  const language = otherLanguageOf(source);
  if (!language) return `${message} For another language, run: tempter stress -- COMMAND`;
  const { command, file: usualName } = RUN_COMMANDS[language];
  const name = /^[\p{L}\d_./][\p{L}\d_./-]*\.(?:java|py)$/u.test(file) ? file : usualName;
  return `${reportWords.en.otherLanguage(language)} To test it, run: tempter stress -- ${command} ${name}`;
}

/** A pipe gets the exact bytes, for `patch`. A terminal gets text that is safe to show. */
function printPatch(patch: Buffer): void {
  say("");
  if (process.stdout.isTTY) say(...patch.toString().trimEnd().split(/\r?\n/));
  else process.stdout.write(patch);
}

export async function check(args: string[]): Promise<void> {
  const { values, positionals: files } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(help);
  if (files.length === 0) throw new CommandError("name a C or C++ file, as in: tempter check main.cpp");
  if (values.fix && values["no-fix"]) throw new CommandError("--fix and --no-fix cannot be used together");

  const form = values.json ? "json" : files.length > 1 ? "rows" : "full";
  const width = Math.max(...files.map((file) => withoutControls(file).length));
  const patches: Buffer[] = [];

  /** Prints what is known of one file, and returns its exit status. */
  async function checkFile(file: string): Promise<number> {
    const bytes = await readFile(file);
    const source = bytes.toString();
    let first: Report | undefined;
    const onProgress = (progress: Progress): void => {
      if (form !== "full" || progress.doing !== "fixing" || first) return;
      first = progress.report;
      printVerdict(first, source);
      if (process.stderr.isTTY) console.error(`\n${reportWords.en.searching}… (Ctrl+C stops)`);
    };
    const report = await checkSource(source, { fix: !values["no-fix"], onProgress }).catch((error: unknown) => {
      throw error instanceof CheckError ? new CommandError(explainRefusal(error, file, source)) : error;
    });

    if (form === "json") console.log(safeJson({ ...report, file }));
    else if (form === "rows") printReportRow(withoutControls(file).padEnd(width), report, source);
    else if (first) printFix(report, first, source, Boolean(values.fix));
    else printVerdict(report, source);
    if (values.fix && report.fix && form !== "json") patches.push(patchFor(file, bytes, report.fix.source));
    return report.verdict !== "accepted" || (values.strict && report.risks.length > 0) ? 1 : 0;
  }

  function printUnchecked(file: string, message: string): void {
    if (form === "rows") printUncheckedRow(withoutControls(file).padEnd(width), message);
    else console.error(withoutControls(`tempter: ${file}: ${message}`));
    if (form === "json") console.log(safeJson({ error: { message }, file }));
  }

  let status = 0;
  for (const file of files) {
    try {
      status = Math.max(status, await checkFile(file));
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      printUnchecked(file, error.message);
      status = 2;
    }
  }
  for (const patch of patches) printPatch(patch);
  process.exitCode = status;
}
