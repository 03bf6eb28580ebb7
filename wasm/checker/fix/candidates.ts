// Lists the edits that might fix a program. Each kind of edit has a file of its own in edits/.
import type { CompilerMessage, EditKind, Finding } from "../report.ts";
import { lineAt } from "../syntax/tree.ts";
import type { Candidate, Change } from "./candidate.ts";
import { bracketEdits } from "./edits/brackets.ts";
import { constantEdits } from "./edits/constants.ts";
import { guards } from "./edits/guards.ts";
import { jumpEdits } from "./edits/jumps.ts";
import { markEdits } from "./edits/marks.ts";
import { moveEdits } from "./edits/moves.ts";
import { nameEdits } from "./edits/names.ts";
import { operatorEdits } from "./edits/operators.ts";
import { outputEdits } from "./edits/output.ts";
import { parityTests } from "./edits/parity.ts";
import { readingEdits } from "./edits/reading.ts";
import { removals } from "./edits/removals.ts";
import { resets } from "./edits/resets.ts";
import { structureEdits } from "./edits/structure.ts";
import { swaps } from "./edits/swaps.ts";
import { tableEdits } from "./edits/tables.ts";
import type { Subject } from "./subject.ts";

const KINDS_OF_EDIT = [
  // Change a token.
  ...[operatorEdits, bracketEdits, constantEdits, nameEdits, swaps, tableEdits, outputEdits],
  // Drop or move something.
  ...[removals, jumpEdits, structureEdits],
  // Insert a statement, built from the program's own.
  ...[markEdits, resets, guards, parityTests, moveEdits, readingEdits],
];

/** A long program keeps only its cheapest candidates. More would make the schema slower to compile. */
const MOST_CANDIDATES = 5000;

/** The kinds of edit that most often answer each finding. */
const ANSWERS: Partial<Record<Finding["code"], readonly EditKind[]>> = {
  revisits: ["mark", "mark_start", "mark_and_release", "mark_test"],
  not_released: ["release"],
  through_door: ["stop_at_door", "missing_jump"],
  off_board: ["bounds_test"],
  leftover: ["reset"],
  reading: ["format", "line_end", "terminator"],
};

/** Evidence only breaks ties. A larger discount would favour the line where a fault is noticed over its cause. */
const [FINDING_DISCOUNT, WARNING_DISCOUNT] = [0.15, 0.4];

export function offsetOf(change: Change): number {
  if (change.how === "insert") return change.gap.offset;
  return change.how === "remove" ? change.site.from : (change.splices[0]?.from ?? 0);
}

/** Two changes with the same key give the same text. */
function keyOf(change: Change): string {
  if (change.how === "insert") return `insert ${change.gap.offset} ${change.gap.owner.from} ${change.code}`;
  if (change.how === "remove") return `remove ${change.site.from} ${change.site.to}`;
  return change.splices.map(({ from, to, text }) => [from, to, text]).join();
}

/** The cheapest first. */
export function candidatesFor(
  subject: Subject,
  findings: readonly Finding[],
  messages: readonly CompilerMessage[],
): Candidate[] {
  const answers = findings.flatMap(({ code }) => ANSWERS[code] ?? []);
  const warned = new Set(messages.flatMap(({ line, bearsOnFailure }) => (bearsOnFailure && line) || []));
  const all = KINDS_OF_EDIT.flatMap((edits) => [...edits(subject)]).map((candidate) => {
    const isWarned =
      warned.size > 0 && candidate.changes.some((change) => warned.has(lineAt(subject.program.text, offsetOf(change))));
    const discount = (answers.includes(candidate.kind) ? FINDING_DISCOUNT : 0) + (isWarned ? WARNING_DISCOUNT : 0);
    return { ...candidate, cost: candidate.cost - discount };
  });
  // Two kinds can make the same edit.
  const different = new Map<string, Candidate>();
  for (const candidate of all.sort((a, b) => a.cost - b.cost)) {
    const key = candidate.changes.map(keyOf).join("\n");
    if (!different.has(key) && candidate.changes.length > 0) different.set(key, candidate);
  }
  return [...different.values()].slice(0, MOST_CANDIDATES);
}
