// Names the cause of a failure. Each step below needs evidence from a run, and the first that finds any decides.
import type { Module } from "../../library/module.ts";
import type { Executable } from "../compile/compile.ts";
import type { Finding, Replay } from "../report.ts";
import type { SandboxRun } from "../run/sandbox.ts";
import type { Failure } from "../testing/trial.ts";
import { type Evidence, type Explanation, gatherEvidence } from "./evidence.ts";
import { explainFalseNo } from "./false-no.ts";
import { explainFalseYes } from "./false-yes.ts";
import { explainLeftover } from "./leftover.ts";
import { explainCount, explainFormat } from "./output.ts";
import { explainReading } from "./reading.ts";
import { replayOf } from "./replay.ts";
import { explainEnding, explainRunawayWalk, explainSlowness } from "./runaway.ts";
import { findSearch, reversed, type Search } from "./search.ts";
import { decisiveMissingReturn, unusualBadIndex } from "./undefined-behaviour.ts";

export interface Diagnosis {
  readonly findings: readonly Finding[];
  readonly replay?: Replay;
}

type Explanations = (Explanation | undefined)[];

const plainly = (finding: Finding | undefined): Explanation | undefined => finding && { finding };

async function explainWrongAnswer(evidence: Evidence, search: Search | undefined): Promise<Explanations> {
  const inOutput = explainFormat(evidence) ?? (await explainReading(evidence)) ?? explainCount(evidence);
  if (inOutput) return [inOutput];

  const missingReturn = await decisiveMissingReturn(evidence);
  if (missingReturn) return [plainly(missingReturn)];

  const leftover = await explainLeftover(evidence);
  if (leftover) return [leftover, search && !evidence.test.yes ? explainFalseYes(evidence, search) : undefined];

  const inSearch = search && (await (evidence.test.yes ? explainFalseNo : explainFalseYes)(evidence, search));
  const badIndex = plainly(unusualBadIndex(evidence));
  // A walk off the board explains its bad index. Any other fault of the search may be explained by one.
  return inSearch?.finding.code === "off_board" ? [inSearch, badIndex] : [badIndex, inSearch];
}

async function explainBadEnding(evidence: Evidence, search: Search | undefined): Promise<Explanations> {
  const { cause, undefinedBehaviour } = evidence.failure.run;
  const ending = plainly(explainEnding(evidence));
  const cameFirst = (await explainReading(evidence)) ?? (await explainLeftover(evidence));
  if (cameFirst) return [cameFirst, ending];
  const touchedMemory = cause === "bad_memory" || cause === "null_pointer" || cause === "abort";
  const badIndex = touchedMemory
    ? undefinedBehaviour.findLast(({ code }) => code === "bad_index")
    : unusualBadIndex(evidence);
  return [search && explainRunawayWalk(evidence, search), plainly(badIndex), ending];
}

/** The evidence as a search from D to S sees it. */
function turned(evidence: Evidence): Evidence {
  const probes = evidence.probes.map(({ test, trace }) => ({ test: reversed(test), trace }));
  return { ...evidence, test: reversed(evidence.test), probes };
}

/** `tooSlow`: the failure is a time-out on boards of the wrong parity. */
export async function diagnose(
  solver: Module,
  executable: Executable,
  failure: Failure<SandboxRun>,
  tooSlow: boolean,
): Promise<Diagnosis> {
  const gathered = await gatherEvidence(solver, executable, failure);
  const search = findSearch(executable.map, gathered.probes);
  const evidence = search?.backwards ? turned(gathered) : gathered;
  const explain = failure.kind === "wrong" ? explainWrongAnswer : explainBadEnding;
  const tried = tooSlow ? [plainly(await explainSlowness(evidence, search))] : await explain(evidence, search);
  const found = tried.flatMap((each) => each ?? []);
  const findings = found.map(({ finding }) => finding);
  const recursive = executable.map.functions.some(({ recursesOn }) => recursesOn !== undefined);
  return {
    findings:
      findings.length > 0
        ? findings
        : [{ code: "unknown", kind: "unknown", searchFollowed: search !== undefined, recursive }],
    ...(search && { replay: replayOf(evidence, search, found.find(({ event }) => event !== undefined)?.event) }),
  };
}
