// Edits of how a program reads its input, and of what it records while it reads.

import { calleeOf, contains, enclosing, type NodeOf, nodesIn, ofKind, rootOf } from "../../syntax/tree.ts";
import { isScalar, typeOf } from "../../syntax/types.ts";
import { type Candidate, Cost, insertAt, replaceWith } from "../candidate.ts";
import type { Gap } from "../gaps.ts";
import { elementsIn, targetsOf } from "../roles.ts";
import type { Subject } from "../subject.ts";
import { isStreaming, isWritten, operatorOf } from "../usage.ts";

function* formats(subject: Subject, call: NodeOf<"call">): Generator<Candidate> {
  const [format, ...args] = call.args;
  if (format?.kind !== "literal") return;
  const { text } = format;
  const meant = [
    text.replace(/(?<! )%c/, " %c"),
    text.replace(/(?:\\n|\s)+"$/, '"'),
    text.replace(/,/g, " "),
    text.replace("%c", "%s"),
    text.replace("%s", " %c"),
    text.replace(/%(?:l+d|[cfs])/g, "%d"),
    text.replace(/%d(\s*)%d"/, '%d$1%d$1%d"'),
  ];
  for (const each of new Set(meant.filter((other) => other !== text)))
    yield* subject.edit(
      "format",
      each.includes(" %c") && text.includes("%c") ? 1.4 : 2.4,
      format,
      replaceWith(format, each),
    );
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
      yield* subject.edit("off_by_one", Cost.common, node, { from: node.left.to, to: node.to, text: "" });
  }
}

/** The gaps in the loops that read the board. */
const readingGaps = (subject: Subject): Gap[] =>
  subject.gaps.filter(
    ({ loop, function: within }) =>
      loop &&
      loop !== subject.roles.caseLoop &&
      !subject.roles.searches.some((each) => each.function === within && each.recursiveCalls.length > 0),
  );

/** The cells that those loops look at, such as `map[i][j]`. */
const cellsRead = (subject: Subject, { loop }: Gap): { code: string; row: string; col: string }[] =>
  (loop ? elementsIn(loop, subject.roles.tables) : [])
    .filter(({ node }) => rootOf(node) === subject.roles.grid)
    .map(({ node, row, col }) => ({ code: subject.text(node), row: subject.text(row), col: subject.text(col) }))
    .filter(({ code }, index, all) => all.findIndex((other) => other.code === code) === index);

function* missingReads(subject: Subject): Generator<Candidate> {
  const { program, roles } = subject;
  const usesStream = roles.header?.kind === "binary" ? subject.text(roles.header).split(">>")[0]?.trim() : undefined;
  const readsBoard =
    program.nodes.some(
      (node) =>
        node !== roles.header && !(roles.header && contains(roles.header, node)) && targetsOf(program, node).length > 0,
    ) || /\b(?:f?gets|getline|=\s*getchar)\b/.test(program.text);
  for (const gap of readingGaps(subject).filter(
    ({ previous, owner }) => !previous && owner.kind !== "if" && owner.parent?.kind !== "if",
  )) {
    if (readsBoard) break;
    for (const { code, row } of cellsRead(subject, gap)) {
      const line = `${roles.grid?.name}[${row}]`;
      const reads = usesStream
        ? [line, code, `${line} + 1`].map((target) => `${usesStream} >> ${target};`)
        : [`scanf("%s", ${line});`, `scanf(" %c", &${code});`, `scanf("%s", ${line} + 1);`];
      const isArray = roles.grid?.sizes.length === 2;
      for (const [rank, read] of reads.slice(0, isArray ? 3 : 1).entries())
        yield* subject.insert("missing_read", Cost.suspected + rank / 10, [gap, read]);
    }
  }
  if (!/(?<! )%c|getchar|gets|getline|cin\.get/.test(program.text)) return;
  const skip = usesStream && !/getchar/.test(program.text) ? `${usesStream}.get();` : "getchar();";
  const beside = (gap: Gap): boolean => gap.previous?.kind === "loop" || gap.next?.kind === "loop";
  for (const gap of [...subject.caseGaps, ...readingGaps(subject)].filter(beside))
    yield* subject.insert("line_end", 1.6, [gap, skip]);
}

function* terminator(subject: Subject): Generator<Candidate> {
  const { caseLoop, header, headerNames } = subject.roles;
  const [rows] = headerNames;
  if (!caseLoop || !header || !rows) return;
  const gap = subject.gaps.find(({ loop, offset }) => loop === caseLoop && offset > header.to);
  const stops =
    ofKind(nodesIn(caseLoop), "break").some((each) => enclosing(each, "loop") === caseLoop) ||
    /&&|,\s*\w+\s*(?:[|+]|$)/.test(subject.text(caseLoop.test ?? header).replace(subject.text(header), ""));
  const zeros = headerNames.map((name) => `${name} == 0`).join(" && ");
  if (gap) yield* subject.insert("terminator", stops ? Cost.plausible : Cost.suspected, [gap, `if (${zeros}) break;`]);
  if (caseLoop.test && !stops && operatorOf(caseLoop.test) !== "||")
    yield* subject.edit("terminator", 1.3, caseLoop.test, insertAt(caseLoop.test.to, subject.styled(` && ${rows}`)));
}

/** The place of S or D, or a count of cells, that is never recorded. */
function* missingRecords(subject: Subject): Generator<Candidate> {
  const { program, roles } = subject;
  const isSet = (code: string): boolean =>
    subject.expressions.some((node) => subject.text(node) === code && isWritten(program, node));
  const counters = subject.variables.filter(
    (each) =>
      each.type.base === "int" &&
      each.type.rank === 0 &&
      each.place !== "parameter" &&
      !each.isConst &&
      !roles.flags.includes(each) &&
      subject.usesOf(each).length > 0 &&
      subject
        .writesOf(each)
        .every(
          ({ parent }) =>
            parent?.kind === "binary" && subject.text(parent.right) === "0" && parent.parent?.parent?.kind !== "loop",
        ),
  );
  for (const gap of readingGaps(subject).filter(({ next }) => !next)) {
    const inBranch = gap.owner.kind === "if" || gap.owner.parent?.kind === "if";
    for (const { code, row, col } of cellsRead(subject, gap)) {
      for (const [letter, cell] of [
        ["S", roles.start],
        ["D", roles.door],
      ] as const) {
        const sets = cell
          ? [
              [cell.row, row],
              [cell.col, col],
            ]
              .filter(([name = ""]) => !isSet(name))
              .map(([name, value]) => `${name} = ${value};`)
          : [];
        if (sets.length === 0) continue;
        const records = inBranch ? sets.join(" ") : `if (${code} == '${letter}') { ${sets.join(" ")} }`;
        if (!inBranch || sets.length === 1)
          yield* subject.insert("missing_record", inBranch ? Cost.suspected : 1.1, [gap, records]);
      }
      for (const { name } of inBranch ? [] : counters) {
        for (const test of ["== 'X'", "!= 'X'", "== '.'"])
          yield* subject.insert("missing_record", Cost.common, [gap, `if (${code} ${test}) ${name}++;`]);
      }
    }
  }
}

export function* readingEdits(subject: Subject): Generator<Candidate> {
  for (const call of subject.all("call")) if (/^scanf/.test(calleeOf(call))) yield* formats(subject, call);
  for (const edits of [rowOffsets, missingReads, terminator, missingRecords]) yield* edits(subject);
}
