// "tempter/checker", installed from the package's tarball into a project outside the checkout.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { EXAMPLES } from "../../web/src/modes/code/examples.ts";
import { jsonLines, run, scratchFolder } from "../cli/run.ts";
import { ALL } from "../scope.ts";
import { exampleIn } from "./examples.ts";
import { expectPageToLog, installProject, VITE_SERVERS } from "./project.ts";

// A test here makes several real checks, which take minutes on a very busy machine.
vi.setConfig({ testTimeout: 400_000 });

const folder = scratchFolder();
const project = join(folder, "project");
const example = exampleIn("docs/checker-library.md", "js");
const write = (name, text) => writeFileSync(join(project, name), text);

beforeAll(() => installProject(folder, project, example.code));

test("in Node it runs the manual's example, stops when told, leaves the thread free, and lets the program end", () => {
  write("wrong.c", EXAMPLES[1]);
  const script = `${example.code}
    import { readFileSync } from "node:fs";
    import { CheckError } from "tempter/checker";
    const source = readFileSync("wrong.c", "utf8");
    const refused = await check("import sys").catch((error) => error instanceof CheckError && error.reason);

    // Only a free thread can run this timer while the check is still testing.
    const stopper = new AbortController();
    const stages = [];
    let ticksWhileChecking = 0;
    const ticker = setInterval(() => stages.length > 0 && ticksWhileChecking++, 1);
    const fixed = await check(source, { onProgress: ({ doing, report }) => stages.push(report?.verdict ?? doing) });
    clearInterval(ticker);
    const stopped = await check(source, { signal: stopper.signal, onProgress: () => stopper.abort() }).catch(({ name }) => name);
    console.log(JSON.stringify({ refused, stages: [...new Set(stages)], free: ticksWhileChecking > 20, stopped, fixed }));`;
  const { status, stdout, stderr } = run(process.execPath, ["--input-type=module", "-e", script], "", project);
  expect([status, stderr, stdout.slice(0, example.output.length)]).toEqual([0, "", example.output]);
  const { fixed, ...seen } = JSON.parse(stdout.slice(example.output.length));
  expect(seen).toEqual({
    refused: "not_c",
    stages: ["compiling", "testing", "shrinking", "explaining", "wrong_answer"],
    free: true,
    stopped: "AbortError",
  });
  expect(fixed.fix.lines).toEqual([11]);
  const printed = run(join(project, "node_modules/.bin/tempter"), ["check", "--json", "wrong.c"], "", project);
  expect(jsonLines(printed.stdout)).toEqual([{ ...fixed, file: "wrong.c" }]);
});

test("its types describe the report, the options and the error", () => {
  write(
    "typed.ts",
    `import { CheckError, check, type Report } from "tempter/checker";
     const report: Report = await check("", {
       fix: false,
       signal: AbortSignal.abort(),
       onProgress: (progress) => progress.doing === "fixing" && progress.report.verdict,
     });
     report.fix?.lines satisfies readonly number[] | undefined;
     for (const finding of report.findings) if (finding.kind === "shortest_path") finding.shortest[0]?.row.toFixed();
     // @ts-expect-error A row is a number.
     for (const finding of report.findings) if (finding.kind === "shortest_path") finding.shortest[0]?.row.trim();
     // @ts-expect-error There is no such verdict.
     if (report.verdict === "fine") throw report;
     // @ts-expect-error There is no such reason.
     (error: unknown) => error instanceof CheckError && error.reason === "tired";`,
  );
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  expect(run("tsc", [...flags, "typed.ts"], "", project)).toMatchObject({ status: 0, stdout: "" });
});

test.each(VITE_SERVERS.slice(0, ALL ? 2 : 1))("the manual's example runs in a browser, from Vite's %s", (kind) =>
  expectPageToLog(project, kind, example.output),
);
