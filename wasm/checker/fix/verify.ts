// The test that every fix must pass before it is shown: the edited text is compiled afresh, and checked in full.
import type { Module } from "../../library/module.ts";
import type { Clang } from "../compile/clang.ts";
import { type Compilation, compile, type Executable } from "../compile/compile.ts";
import { type Risk, UnsupportedProgram } from "../report.ts";
import { findRisks } from "../risks/find-risks.ts";
import { sandboxTester, testProgram } from "../test-program.ts";
import type { TestCase } from "../testing/cases.ts";

export interface Tools {
  readonly clang: Clang;
  readonly solver: Module;
}

export type Verification =
  | { readonly passed: true; readonly executable: Executable; readonly risks: readonly Risk[] }
  /** `cases` is a small input that it fails. A text that does not compile has none. */
  | { readonly passed: false; readonly cases?: readonly TestCase[] };

/** `first` holds the inputs that the program failed before it was edited. */
export async function verify(
  { clang, solver }: Tools,
  { language }: Compilation,
  source: string,
  first: readonly (readonly TestCase[])[],
): Promise<Verification> {
  let compilation: Compilation;
  try {
    compilation = await compile(clang, source, { language });
  } catch (error) {
    if (error instanceof UnsupportedProgram) return { passed: false };
    throw error;
  }
  const { executable } = compilation;
  if (!executable) return { passed: false };
  const { failed } = await testProgram(solver, executable, { first });
  if (!failed) return { passed: true, executable, risks: findRisks(solver, compilation) };
  const { tests } = await sandboxTester(solver, executable).shrink(failed.phase, failed.failure);
  return { passed: false, cases: tests };
}
