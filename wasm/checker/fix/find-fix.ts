// Finds a small edit that makes a failing program pass: list the candidates, try them all in one schema, and verify
// the best. docs/checker-code.md has the method.
import type { Compilation, Executable } from "../compile/compile.ts";
import type { CompilerMessage, Finding, Fix, Risk } from "../report.ts";
import { findRisks } from "../risks/find-risks.ts";
import type { SandboxRun } from "../run/sandbox.ts";
import { traceRun } from "../run/trace.ts";
import { lineAt } from "../syntax/tree.ts";
import { parseUserText } from "../syntax/user-text.ts";
import type { TestCase } from "../testing/cases.ts";
import type { Failure } from "../testing/trial.ts";
import { applied, type Edited } from "./apply.ts";
import type { Candidate } from "./candidate.ts";
import { candidatesFor, offsetOf } from "./candidates.ts";
import { firstDifference } from "./difference.ts";
import { largerArrays } from "./edits/sizes.ts";
import { costOf, type EditSet, FixSearch } from "./search.ts";
import { Subject } from "./subject.ts";
import { inputFor, suiteOf } from "./suite.ts";
import { compileTrials } from "./trials.ts";
import { type Tools, verify } from "./verify.ts";

/** Each costs a compile and a whole check. Nearly always, the first one passes. */
const MOST_VERIFICATIONS = 8;

/** The first schema holds the candidates up to this cost. More would spare some programs a second, and slow the rest. */
const FIRST_SCHEMA_COST = 2.6;

/** A usual program has about 500 nodes. In a far larger one, even to list the candidates would take minutes. */
const MOST_NODES = 4000;

/** An edit in another place is worth naming if it costs at most this much more than the fix. */
const RIVAL_MARGIN = 1;

/** A program that fails, with what is known of its failure. */
export interface FailingProgram {
  readonly compilation: Compilation;
  readonly executable: Executable;
  readonly failure: Failure<SandboxRun>;
  readonly findings: readonly Finding[];
  readonly messages: readonly CompilerMessage[];
}

interface Verified {
  readonly edits: EditSet;
  readonly edited: Edited;
  readonly executable: Executable;
}

class Fixer {
  readonly #tools: Tools;
  readonly #failed: FailingProgram;
  readonly #subject: Subject;
  readonly #failing: (readonly TestCase[])[];
  readonly #tried = new Set<string>();
  #search: FixSearch | undefined;
  #oldRisks: readonly Risk[] | undefined;

  constructor(tools: Tools, failed: FailingProgram) {
    this.#tools = tools;
    this.#failed = failed;
    this.#subject = new Subject(parseUserText(failed.compilation.source), failed.compilation.language);
    this.#failing = [failed.failure.tests];
  }

  async find(): Promise<{ best: Verified; other?: Verified } | undefined> {
    const { failure, findings, messages } = this.#failed;
    if (this.#subject.program.nodes.length > MOST_NODES) return undefined;
    const all = candidatesFor(this.#subject, findings, messages);
    // Most slips are common ones, and a small schema is quicker to compile.
    const common = all.filter(({ cost }) => cost <= FIRST_SCHEMA_COST);
    const hasBadIndex = failure.run.undefinedBehaviour.some(({ code }) => code === "bad_index");
    const single =
      (await this.#oneEditOf(common)) ??
      (hasBadIndex ? await this.#firstVerified(largerArrays(this.#subject).map((edit) => [edit])) : undefined) ??
      (await this.#oneEditOf(all));
    if (single) return { best: single, other: await this.#elsewhere(single) };
    // A search for the shortest path is another method. No few edits turn it into this one.
    if (findings[0]?.code === "shortest_path") return undefined;
    const several = await this.#firstVerified(this.#search?.combinations() ?? []);
    return several && { best: several };
  }

  /** Compiles a schema of these candidates, and tries each alone. */
  async #oneEditOf(candidates: readonly Candidate[]): Promise<Verified | undefined> {
    const { clang, solver } = this.#tools;
    const trials = await compileTrials(clang, this.#subject, candidates);
    if (!trials) return undefined;
    this.#search = new FixSearch(
      trials,
      suiteOf(solver),
      this.#failing.map((cases) => inputFor(solver, cases)),
    );
    return this.#firstVerified(this.#search.completions([]));
  }

  /** Another edit that also works, and is not on or beside the same line. */
  async #elsewhere({ edits, edited }: Verified): Promise<Verified | undefined> {
    const { text } = this.#subject.program;
    const isRival = ({ kind, cost, changes }: Candidate): boolean =>
      cost <= costOf(edits) + RIVAL_MARGIN &&
      // The same statement, inserted a little earlier or later, is not another fix.
      !(kind === edits[0]?.kind && changes.some(({ how }) => how === "insert")) &&
      changes.every((change) => edited.lines.every((line) => Math.abs(lineAt(text, offsetOf(change)) - line) > 1));
    const rival = this.#search?.completions([], isRival).next().value;
    return rival && this.#firstVerified([rival]);
  }

  async #firstVerified(sets: Iterable<EditSet>): Promise<Verified | undefined> {
    const { compilation } = this.#failed;
    for (const edits of sets) {
      if (this.#tried.size >= MOST_VERIFICATIONS) break;
      const edited = applied(compilation.source, this.#subject.program.text, edits);
      if (this.#tried.has(edited.source)) continue;
      this.#tried.add(edited.source);
      const result = await verify(this.#tools, compilation, edited.source, this.#failing);
      if (result.passed && !result.risks.some((risk) => this.#isNew(risk, edited))) {
        return { edits, edited, executable: result.executable };
      }
      if (result.passed || !result.cases) continue;
      this.#failing.push(result.cases);
      this.#search?.learn(inputFor(this.#tools.solver, result.cases));
    }
    return undefined;
  }

  /** Whether the edits may have brought a risk in. One that the program already had is shown once the fix is applied. */
  #isNew(risk: Risk, { edits, linesAfter }: Edited): boolean {
    this.#oldRisks ??= findRisks(this.#tools.solver, this.#failed.compilation);
    if (this.#oldRisks.some(({ code }) => code === risk.code)) return false;
    // These two show only in a program that works, so the faulty one cannot be asked.
    if (risk.code === "search_continues")
      return edits.some(({ kind }) => kind.startsWith("extra_") || kind === "misplaced");
    return risk.code !== "trailing_spaces" || linesAfter.includes(risk.line);
  }
}

/** Gives the fix, and the fixed program for comparison. */
export async function findFix(
  tools: Tools,
  failed: FailingProgram,
): Promise<{ fix: Fix; executable: Executable } | undefined> {
  const found = await new Fixer(tools, failed).find();
  if (!found) return undefined;
  const { edited, executable } = found.best;
  const traced = async (program: Executable) => ({
    map: program.map,
    trace: await traceRun(program, failed.failure.input, [], { locals: true }),
  });
  const difference = firstDifference(await traced(failed.executable), await traced(executable), edited.originalLine);
  const { lines, source, edits } = edited;
  const otherLines = found.other?.edited.lines;
  return {
    fix: { lines, source, edits, ...(otherLines && { otherLines }), ...(difference && { difference }) },
    executable,
  };
}
