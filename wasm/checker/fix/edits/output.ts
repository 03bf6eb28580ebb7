// Edits of what a program prints.

import { calleeOf, type NodeOf, ofKind } from "../../syntax/tree.ts";
import { type Candidate, type Change, Cost, insertAt, replaceWith } from "../candidate.ts";
import { changeIn } from "../sites.ts";
import type { Subject } from "../subject.ts";
import { isStreaming } from "../usage.ts";

const answersOf = (subject: Subject): NodeOf<"literal">[] =>
  subject.all("literal").filter(({ type, text }) => type === "string" && /yes|no/i.test(text));

/** A statement that prints this answer in the way that the student does. */
export function printing(subject: Subject, answer: "YES" | "NO"): string {
  const statements = ofKind(subject.program.nodes, "expression").map((statement) => subject.text(statement));
  const own = statements.find(
    (code) => /^(?:printf|puts|(?:std::)?cout)[^?]*"(?:yes|no)[^?]*$/is.test(code) && /puts|\\n|endl/.test(code),
  );
  if (own) return own.replace(/(?<=")(?:yes|no)/i, answer);
  const stream = /(?:std::)?cout/.exec(subject.program.text)?.[0];
  return stream ? `${stream} << "${answer}\\n";` : `puts("${answer}");`;
}

export function* outputEdits(subject: Subject): Generator<Candidate> {
  const { program } = subject;
  const answers = answersOf(subject);
  const rewrites: readonly ((text: string) => string)[] = [
    (text) => `"${/yes/i.test(text) ? "YES" : "NO"}${text.includes("\\n") ? "\\n" : ""}"`,
    (text) => `"${/yes/i.test(text) ? "YES" : "NO"}\\n"`,
    (text) => `"${/yes/i.test(text) ? "YES" : "NO"}"`,
    (text) => text.replace(/yes|no/i, (word) => (word.length === 2 ? "YES" : "NO")),
  ];
  for (const [rank, rewrite] of rewrites.entries()) {
    const changes = answers.flatMap(
      (node): Change | [] =>
        (rewrite(node.text) !== node.text && changeIn(program, node, [replaceWith(node, rewrite(node.text))])) || [],
    );
    const cost = rank === 0 ? Cost.suspected : Cost.common;
    for (const change of changes) yield { kind: "output", cost, changes: [change] };
    if (changes.length > 1) yield { kind: "output", cost: cost + 0.1, changes };
    if (changes.length > 2) yield { kind: "output", cost: cost + 0.2, changes: changes.slice(-2) };
  }

  // A line end that is missing after a chosen answer, as in `printf("%s", found ? "YES" : "NO")`.
  for (const { expression } of ofKind(program.nodes, "expression")) {
    if (!/yes/i.test(subject.text(expression)) || /endl|\\n|puts/.test(subject.text(expression))) continue;
    const [format] = expression.kind === "call" && calleeOf(expression) === "printf" ? expression.args : [];
    if (format?.kind === "literal")
      yield* subject.edit("output", Cost.suspected, format, insertAt(format.to - 1, "\\n"));
    else if (isStreaming(program, expression))
      yield* subject.edit("output", Cost.suspected, expression, insertAt(expression.to, subject.styled(' << "\\n"')));
  }

  // One of the two answers is never printed.
  for (const gap of subject.gaps) {
    const { previous, next, owner } = gap;
    if (
      previous?.kind === "if" &&
      !previous.no &&
      /"yes/i.test(subject.text(previous)) &&
      !/"no/i.test(subject.text(previous) + (next ? subject.text(next) : ""))
    ) {
      yield* subject.edit(
        "missing_output",
        Cost.suspected,
        previous,
        insertAt(previous.to, ` else ${subject.styled(printing(subject, "NO"))}`),
      );
    }
    const skipsCase =
      next?.kind === "continue" && gap.loop === subject.roles.caseLoop && !/"no/i.test(subject.text(owner));
    if (skipsCase) yield* subject.insert("missing_output", Cost.suspected, [gap, printing(subject, "NO")]);
  }
}
