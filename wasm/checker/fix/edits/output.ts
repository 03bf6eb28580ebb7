// Edits of what a program prints.

import { calleeOf, type Node, ofKind } from "../../syntax/tree.ts";
import { type Candidate, Cost, insertAt, replaceWith } from "../candidate.ts";
import { changeIn } from "../sites.ts";
import type { Subject } from "../subject.ts";
import { isStreaming } from "../usage.ts";

/** A statement that prints this answer in the way that the student does. */
export function printing(subject: Subject, answer: "YES" | "NO"): string {
  const statements = ofKind(subject.program.nodes, "expression").map((statement) => subject.text(statement));
  // It prints one fixed answer, with no `?:`, and it ends the line.
  const own = statements.find(
    (code) => /^(?:printf|puts|(?:std::)?cout)[^?]*"(?:yes|no)[^?]*$/is.test(code) && /puts|\\n|endl/.test(code),
  );
  if (own) return own.replace(/(?<=")(?:yes|no)/i, answer);
  const stream = /(?:std::)?cout/.exec(subject.program.text)?.[0];
  return stream ? `${stream} << "${answer}\\n";` : `puts("${answer}");`;
}

const answerIn = (text: string): string => (/yes/i.test(text) ? "YES" : "NO");

/** What may be meant by a string that holds an answer. The likeliest comes first. */
const REWRITES: readonly ((text: string) => string)[] = [
  (text) => `"${answerIn(text)}${text.includes("\\n") ? "\\n" : ""}"`,
  (text) => `"${answerIn(text)}\\n"`,
  (text) => `"${answerIn(text)}"`,
  // The opposite answer.
  (text) => text.replace(/yes|no/i, (word) => (answerIn(word) === "YES" ? "NO" : "YES")),
];

/** Rewrites one answer, all of them, or the last two. */
function* misspeltAnswers(subject: Subject): Generator<Candidate> {
  const answers = subject.all("literal").filter(({ type, text }) => type === "string" && /yes|no/i.test(text));
  for (const [rank, rewrite] of REWRITES.entries()) {
    const changes = answers
      .filter(({ text }) => rewrite(text) !== text)
      .flatMap((node) => changeIn(subject.program, node, [replaceWith(node, rewrite(node.text))]) ?? []);
    const cost = rank === 0 ? Cost.suspected : Cost.common;
    for (const change of changes) yield { kind: "output", cost, changes: [change] };
    if (changes.length > 1) yield { kind: "output", cost: cost + 0.1, changes };
    if (changes.length > 2) yield { kind: "output", cost: cost + 0.2, changes: changes.slice(-2) };
  }
}

/** As in `printf("%s", found ? "YES" : "NO")`. */
function* missingLineEnds(subject: Subject): Generator<Candidate> {
  for (const { expression } of ofKind(subject.program.nodes, "expression")) {
    const code = subject.text(expression);
    if (!/yes/i.test(code) || /endl|\\n|puts/.test(code)) continue;
    const [format] = expression.kind === "call" && calleeOf(expression) === "printf" ? expression.args : [];
    if (format?.kind === "literal") {
      yield* subject.edit("output", Cost.suspected, format, insertAt(format.to - 1, "\\n"));
    } else if (isStreaming(subject.program, expression)) {
      yield* subject.edit("output", Cost.suspected, expression, insertAt(expression.to, subject.styled(' << "\\n"')));
    }
  }
}

/** An `if` that prints YES and has no `else`; and a case that is skipped with no answer. */
function* missingNo(subject: Subject): Generator<Candidate> {
  const printsYes = (node: Node): boolean => /"yes/i.test(subject.text(node));
  const printsNo = (node: Node | undefined): boolean => node !== undefined && /"no/i.test(subject.text(node));
  const printNo = printing(subject, "NO");
  for (const gap of subject.gaps) {
    const { previous, next, owner } = gap;
    const followsLoneIf = previous?.kind === "if" && !previous.no;
    if (followsLoneIf && printsYes(previous) && !printsNo(previous) && !printsNo(next)) {
      yield* subject.edit(
        "missing_output",
        Cost.suspected,
        previous,
        insertAt(previous.to, ` else ${subject.styled(printNo)}`),
      );
    }
    const skipsCase = next?.kind === "continue" && gap.loop === subject.roles.caseLoop;
    if (skipsCase && !printsNo(owner)) yield* subject.insert("missing_output", Cost.suspected, [gap, printNo]);
  }
}

export function* outputEdits(subject: Subject): Generator<Candidate> {
  for (const edits of [misspeltAnswers, missingLineEnds, missingNo]) yield* edits(subject);
}
