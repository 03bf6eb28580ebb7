// Looks for the ways in which a judge may reject a program that has passed here. docs/risks.md lists them.
import type { Module } from "../../library/module.ts";
import type { Compilation } from "../compile/compile.ts";
import { codeOf, withoutBlogMarks } from "../compile/source.ts";
import { badReads, badWrites, missingReturns, unsetVariables } from "./memory.ts";
import { portabilityRisks } from "./portability.ts";
import type { Risk } from "./risk.ts";
import { Samples, sampleInputs } from "./samples.ts";
import { searchContinues } from "./search-continues.ts";
import { exitStatus, mixedStreams, skippedCalls, trailingSpaces } from "./streams.ts";

/** A program that is written as C is often submitted as C++, unless it has something that only C allows. */
function mayBeCpp({ language, messages }: Compilation): boolean {
  return language === "c++" || !messages.some(({ message }) => message.includes("should return a value"));
}

/**
 * For a program that has passed its tests, in a build that is not plain. The faults that strike on any judge come
 * first. What only stops a compiler comes last, since a student who has had another verdict is past that.
 */
export function findRisks(solver: Module, compilation: Compilation): Risk[] {
  const { executable } = compilation;
  if (!executable) return [];
  const source = withoutBlogMarks(compilation.source);
  const code = codeOf(source);
  const text = { lines: source.split("\n"), code: code.split("\n") };
  const samples = new Samples(executable, sampleInputs(solver));
  const writes = badWrites(samples);
  const risks = [
    ...skippedCalls(samples),
    ...exitStatus(samples),
    ...mixedStreams(samples, code),
    ...unsetVariables(samples),
    // A program that writes outside an array reads there too, and one test of the bounds corrects both.
    ...(writes.length > 0 ? writes : badReads(samples, text.code)),
    ...missingReturns(samples, mayBeCpp(compilation)),
    ...trailingSpaces(samples),
    ...searchContinues(executable),
    ...portabilityRisks(compilation, executable, text),
  ];
  // Several samples show the same risk.
  return [...new Map(risks.map((risk) => [JSON.stringify(risk), risk])).values()].map((risk) => ({
    ...risk,
    line: Math.min(Math.max(risk.line, 1), text.lines.length),
  }));
}
