// Finds a tested fix for the risks of a program whose answers are right.
import type { Compilation } from "../compile/compile.ts";
import type { Edit, Fix, Risk } from "../report.ts";
import { remediesFor } from "../risks/remedies.ts";
import { lineAt } from "../syntax/tree.ts";
import { type Splice, spliced } from "../syntax/user-text.ts";
import { editedBy } from "./apply.ts";
import { type Tools, verify } from "./verify.ts";

/** Each costs a compile and a whole check. More would remove more risks from one program, and keep its author waiting. */
const MOST_TRIES = 5;

const countOf = (risks: readonly Risk[], code: Risk["code"]): number =>
  risks.filter((risk) => risk.code === code).length;

const touch = (a: Splice, b: Splice): boolean => a.from < b.to && b.from < a.to;

function editOf(source: string, risk: Risk, splice: Splice): Edit {
  const before = source.slice(splice.from, splice.to).trim();
  return { kind: "risk", risk, line: lineAt(source, splice.from), before, after: splice.text.trim() };
}

/** It takes the risks in turn, and keeps a remedy if the program still passes, with fewer such risks and no new one. */
export async function fixRisks(
  tools: Tools,
  compilation: Compilation,
  risks: readonly Risk[],
): Promise<Fix | undefined> {
  const { source } = compilation;
  const kept: { risk: Risk; splice: Splice }[] = [];
  let [left, tries] = [risks, 0];
  for (const risk of risks) {
    for (const remedy of countOf(left, risk.code) > 0 ? remediesFor(risk, source) : []) {
      const splices = kept.map(({ splice }) => splice);
      if (remedy.some((one) => splices.some((other) => touch(one, other))) || ++tries > MOST_TRIES) continue;
      const result = await verify(tools, compilation, spliced(source, [...splices, ...remedy]), []);
      if (!result.passed || countOf(result.risks, risk.code) >= countOf(left, risk.code)) continue;
      if (result.risks.some(({ code }) => countOf(result.risks, code) > countOf(left, code))) continue;
      kept.push(...remedy.map((splice) => ({ risk, splice })));
      left = result.risks;
      break;
    }
  }
  if (kept.length === 0) return undefined;
  const edited = editedBy(
    source,
    kept.map(({ splice }) => splice),
  );
  const edits = kept.map(({ risk, splice }) => editOf(source, risk, splice)).sort((a, b) => a.line - b.line);
  return { lines: edited.lines, source: edited.source, edits };
}
