// Edits of how a program reads its input, and of what it records while it reads.

import {
  calleeOf,
  contains,
  type Expression,
  enclosing,
  type NodeOf,
  nodesIn,
  ofKind,
  rootOf,
  type Variable,
} from "../../syntax/tree.ts";
import { isScalar, typeOf } from "../../syntax/types.ts";
import { type Candidate, Cost, erase, insertAt, replaceWith } from "../candidate.ts";
import type { Gap } from "../gaps.ts";
import { type Cell, elementsIn, isPlainInt, targetsOf } from "../roles.ts";
import type { Subject } from "../subject.ts";
import { isStreaming, isWritten, operatorOf } from "../usage.ts";

function* formats(subject: Subject, call: NodeOf<"call">): Generator<Candidate> {
  const [format, ...args] = call.args;
  if (format?.kind !== "literal") return;
  const { text } = format;
  const meant = [
    text.replace(/(?<! )%c/, " %c"), // Skip the line end before a cell.
    text.replace(/(?:\\n|\s)+"$/, '"'), // Drop the spaces at the end.
    text.replace(/,/g, " "),
    text.replace("%c", "%s"),
    text.replace("%s", " %c"),
    text.replace(/%(?:l+d|[cfs])/g, "%d"), // Read plain numbers.
    text.replace(/%d(\s*)%d"/, '%d$1%d$1%d"'), // Read one more number.
  ];
  for (const each of new Set(meant.filter((other) => other !== text))) {
    const skipsLineEnds = each.includes(" %c") && text.includes("%c");
    yield* subject.edit("format", skipsLineEnds ? 1.4 : 2.4, format, replaceWith(format, each));
  }
  for (const arg of args) {
    const type = typeOf(subject.program, arg);
    if (isScalar(type) && arg.kind !== "literal")
      yield* subject.edit("address", Cost.suspected, call, insertAt(arg.from, "&"));
  }
}

/** A row that is stored from column 0 in a program that counts from 1, or the reverse. */
function* rowOffsets(subject: Subject): Generator<Candidate> {
  const { program } = subject;
  for (const node of subject.all("index")) {
    const { base, rank } = typeOf(program, node);
    const isRead =
      node.parent?.kind === "call"
        ? /^(?:scanf|gets)/.test(calleeOf(node.parent))
        : isStreaming(program, node.parent) && subject.language === "c";
    if (base === "char" && rank === 1 && isRead && rootOf(node)?.sizes.length === 2) {
      yield* subject.edit("off_by_one", Cost.common, node, insertAt(node.to, subject.styled(" + 1")));
    }
  }
  for (const node of subject.all("binary")) {
    if (operatorOf(node) === "+" && typeOf(program, node.left).rank === 1)
      yield* subject.edit("off_by_one", Cost.common, node, erase(node.left.to, node.to));
  }
}

/** The gaps in the loops that read the board. */
const readingGaps = (subject: Subject): Gap[] =>
  subject.gaps.filter((gap) => gap.loop && gap.loop !== subject.roles.caseLoop && !subject.isRecursive(gap.function));

/** The cells that those loops look at, such as `map[i][j]`. */
const cellsRead = (subject: Subject, { loop }: Gap): { code: string; row: string; col: string }[] =>
  (loop ? elementsIn(loop, subject.roles.tables) : [])
    .filter(({ node }) => rootOf(node) === subject.roles.grid)
    .map(({ node, row, col }) => ({ code: subject.text(node), row: subject.text(row), col: subject.text(col) }))
    .filter(({ code }, index, all) => all.findIndex((other) => other.code === code) === index);

const isInBranch = ({ owner }: Gap): boolean => owner.kind === "if" || owner.parent?.kind === "if";

/** Such as `cin`, if the program reads with a stream. */
function streamOf(subject: Subject): string | undefined {
  const { header } = subject.roles;
  return header?.kind === "binary" ? subject.text(header).split(">>")[0]?.trim() : undefined;
}

/** Whether it reads anything but `N M T`. */
function readsBoard({ program, roles: { header } }: Subject): boolean {
  const reads = program.nodes.filter((node) => targetsOf(program, node).length > 0);
  return (
    reads.some((node) => !header || !contains(header, node)) ||
    /\b(?:f?gets|getline)\b|=\s*getchar\b/.test(program.text)
  );
}

function* missingReads(subject: Subject): Generator<Candidate> {
  if (readsBoard(subject)) return;
  const { grid } = subject.roles;
  const stream = streamOf(subject);
  for (const gap of readingGaps(subject).filter((each) => !each.previous && !isInBranch(each))) {
    for (const { code, row } of cellsRead(subject, gap)) {
      const line = `${grid?.name}[${row}]`;
      const reads = stream
        ? [line, code, `${line} + 1`].map((target) => `${stream} >> ${target};`)
        : [`scanf("%s", ${line});`, `scanf(" %c", &${code});`, `scanf("%s", ${line} + 1);`];
      // A `string` can only be read whole.
      const possible = grid?.sizes.length === 2 ? reads : reads.slice(0, 1);
      for (const [rank, read] of possible.entries())
        yield* subject.insert("missing_read", Cost.suspected + rank / 10, [gap, read]);
    }
  }
}

/** Skips a line end, in a program whose way of reading does not. */
function* unreadLineEnds(subject: Subject): Generator<Candidate> {
  const { text } = subject.program;
  const seesLineEnds = /(?<! )%c|getchar|gets|getline|cin\.get/.test(text);
  if (!seesLineEnds) return;
  const stream = streamOf(subject);
  const skip = stream && !text.includes("getchar") ? `${stream}.get();` : "getchar();";
  const isBesideLoop = ({ previous, next }: Gap): boolean => previous?.kind === "loop" || next?.kind === "loop";
  for (const gap of [...subject.caseGaps, ...readingGaps(subject)].filter(isBesideLoop))
    yield* subject.insert("line_end", 1.6, [gap, skip]);
}

/** Stops at `0 0 0`. */
function* terminator(subject: Subject): Generator<Candidate> {
  const { caseLoop, header, headerNames } = subject.roles;
  const [rows] = headerNames;
  if (!caseLoop || !header || !rows) return;
  const gap = subject.gaps.find(({ loop, offset }) => loop === caseLoop && offset > header.to);
  const hasBreak = ofKind(nodesIn(caseLoop), "break").some((each) => enclosing(each, "loop") === caseLoop);
  // After the reading, the loop's test goes on with `&& n`, `, n`, `, n || m` or `, n + m`.
  const restOfTest = subject.text(caseLoop.test ?? header).replace(subject.text(header), "");
  const stops = hasBreak || /&&|,\s*\w+\s*(?:[|+]|$)/.test(restOfTest);
  const zeros = headerNames.map((name) => `${name} == 0`).join(" && ");
  if (gap) yield* subject.insert("terminator", stops ? Cost.plausible : Cost.suspected, [gap, `if (${zeros}) break;`]);
  if (caseLoop.test && !stops && operatorOf(caseLoop.test) !== "||")
    yield* subject.edit("terminator", 1.3, caseLoop.test, insertAt(caseLoop.test.to, subject.styled(` && ${rows}`)));
}

/** Whether it is read, and yet never given any value but 0. */
function isIdleCounter(subject: Subject, variable: Variable): boolean {
  if (!isPlainInt(variable) || variable.place === "parameter" || variable.isConst) return false;
  if (subject.roles.flags.includes(variable) || subject.usesOf(variable).length === 0) return false;
  const isCleared = ({ parent }: Expression): boolean =>
    parent?.kind === "binary" && subject.text(parent.right) === "0" && parent.parent?.parent?.kind !== "loop";
  return subject.writesOf(variable).every(isCleared);
}

/** Assignments that copy `value` to those names of `target` that nothing sets. */
function missingAssignments(subject: Subject, target: Cell | undefined, value: Cell): string[] {
  if (!target) return [];
  const isSet = (code: string): boolean =>
    subject.expressions.some((node) => subject.text(node) === code && isWritten(subject.program, node));
  return (["row", "col"] as const)
    .filter((axis) => !isSet(target[axis]))
    .map((axis) => `${target[axis]} = ${value[axis]};`);
}

/** The place of S or D, or a count of cells, that is never recorded. */
function* missingRecords(subject: Subject): Generator<Candidate> {
  const places = { S: subject.roles.start, D: subject.roles.door };
  const counters = subject.variables.filter((each) => isIdleCounter(subject, each));
  for (const gap of readingGaps(subject).filter(({ next }) => !next)) {
    for (const cell of cellsRead(subject, gap)) {
      for (const [letter, place] of Object.entries(places)) {
        const sets = missingAssignments(subject, place, cell);
        const code = sets.join(" ");
        // A branch that sets one of the two names has its test already.
        if (isInBranch(gap) && sets.length === 1) yield* subject.insert("missing_record", Cost.suspected, [gap, code]);
        if (!isInBranch(gap) && sets.length > 0)
          yield* subject.insert("missing_record", 1.1, [gap, `if (${cell.code} == '${letter}') { ${code} }`]);
      }
      if (isInBranch(gap)) continue;
      for (const { name } of counters) {
        for (const test of ["== 'X'", "!= 'X'", "== '.'"])
          yield* subject.insert("missing_record", Cost.common, [gap, `if (${cell.code} ${test}) ${name}++;`]);
      }
    }
  }
}

export function* readingEdits(subject: Subject): Generator<Candidate> {
  for (const call of subject.all("call")) if (/^scanf/.test(calleeOf(call))) yield* formats(subject, call);
  for (const edits of [rowOffsets, missingReads, unreadLineEnds, terminator, missingRecords]) yield* edits(subject);
}
