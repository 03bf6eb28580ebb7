// Writes one program that holds every candidate, each behind a switch that is set at run time. This is a "mutant
// schema" (Untch, Offutt and Harrold). One compile then serves for thousands of candidates, alone or together.
//
//   x < n      becomes      (on[7] ? (on[8] ? (x <= n) : (x > n)) : (x < n))
import {
  childrenOf,
  enclosing,
  isExpression,
  isStatement,
  type Node,
  numberOf,
  ofKind,
  type Statement,
} from "../syntax/tree.ts";
import { spliced } from "../syntax/user-text.ts";
import type { Candidate, Change } from "./candidate.ts";
import { SPARE_VARIABLE } from "./edits/parity.ts";
import type { Gap } from "./gaps.ts";
import type { Subject } from "./subject.ts";
import { isCondition, isDiscarded } from "./usage.ts";

/** The most switches that one run can set: the length of `tempter_variant`. */
export const MOST_SWITCHES = 8;

export interface Schema {
  readonly source: string;
  /** The switches that make each candidate. */
  readonly switches: ReadonlyMap<Candidate, readonly number[]>;
  /** The switches whose code is on a line of the source. An error on that line is theirs. */
  switchesOn(line: number): readonly number[];
}

/** The code that each switch of one site or gap brings in. A further switch, `any`, is on if one of them is. */
interface Group {
  readonly any: number;
  readonly choices: Map<string, number>;
}

const on = (id: number): string => `tempter_on[${id}]`;

/** `?:` gives all its choices one type. Without a cast, one `size_t` among them would make `x < 0` always false. */
const isPlainInt = (node: Node): boolean =>
  node.kind === "name"
    ? node.variable?.typeName === "int" && node.variable.type.rank === 0
    : numberOf(node) !== undefined;

class SchemaWriter {
  readonly switches = new Map<Candidate, number[]>();
  readonly lines: string[] = [""];
  readonly owners: (readonly number[])[] = [[]];
  readonly #subject: Subject;
  readonly #text: string;
  readonly #groups = new Map<Node | Gap | "start", Group>();
  /** For each switch, its group's `any`. Switch 0 means none. */
  readonly #groupOf = [0];

  constructor(subject: Subject, candidates: readonly Candidate[]) {
    this.#subject = subject;
    this.#text = withoutStaticTables(subject);
    for (const candidate of candidates)
      this.switches.set(
        candidate,
        candidate.changes.flatMap((change) => this.#add(change)),
      );

    const count = this.#groupOf.length;
    this.#write(`static char tempter_on[${count}]; static int ${SPARE_VARIABLE}; static void tempter_start(void);\n`);
    this.#writeAround(subject.program.top, 0, this.#text.length);
    this.#write(`\nstatic const int tempter_group[] = {${this.#groupOf}};\nstatic void tempter_start(void) { int k;`);
    this.#write(
      `for (k = 0; k < ${MOST_SWITCHES}; k++) tempter_on[tempter_variant[k]] = tempter_on[tempter_group[tempter_variant[k]]] = 1;`,
    );
    this.#writeInsertions("start");
    this.#write("}\n");
  }

  /** Gives the change's switch. Candidates that make the same change share one. */
  #add(change: Change): number | [] {
    if (change.how === "text") return [];
    const [place, code] = this.#placeAndCode(change);
    const group = this.#groups.get(place) ?? { any: this.#groupOf.push(0) - 1, choices: new Map() };
    this.#groups.set(place, group);
    if (!group.choices.has(code)) group.choices.set(code, this.#groupOf.push(group.any) - 1);
    return group.choices.get(code) ?? [];
  }

  #placeAndCode(change: Exclude<Change, { how: "text" }>): [Node | Gap | "start", string] {
    switch (change.how) {
      case "replace":
        return [change.site, spliced(this.#text, change.splices, change.site)];
      case "remove":
        return [change.site, ";"];
      case "insert":
        return [change.gap, change.inSchema ?? change.code];
      case "initialise":
        return ["start", change.code];
    }
  }

  /** With `owners`, it starts a new line that belongs to them. */
  #write(code: string, owners?: readonly number[]): void {
    const [first = "", ...rest] = (owners ? `\n${code}` : code).split("\n");
    this.lines[this.lines.length - 1] += first;
    const owner = owners ?? [];
    for (const line of rest) {
      this.lines.push(line);
      this.owners.push(owner);
    }
  }

  /** Copies the text from `from` to `to`, with these nodes rewritten. */
  #writeAround(nodes: readonly Node[], from: number, to: number): void {
    let copied = from;
    for (const node of nodes) {
      this.#write(this.#text.slice(copied, node.from));
      if (isStatement(node)) this.#writeStatement(node);
      else this.#writeSite(node);
      copied = node.to;
    }
    this.#write(this.#text.slice(copied, to));
  }

  #writeStatement(statement: Statement): void {
    const { gaps } = this.#subject;
    const before = gaps.find(({ next }) => next === statement);
    const after = gaps.find(({ previous, next }) => previous === statement && !next);
    const isMain = statement.parent?.kind === "function" && statement.parent.name === "main";
    const needsBraces = isMain || (before ?? after)?.bare !== undefined;
    if (needsBraces) this.#write(isMain ? "{ tempter_start();" : "{");
    this.#writeInsertions(before);
    const inside = gaps.find(({ owner, previous, next }) => owner === statement && !previous && !next);
    if (inside) {
      this.#write("{");
      this.#writeInsertions(inside);
      this.#write("}");
    } else {
      this.#writeSite(statement);
    }
    this.#writeInsertions(after);
    if (needsBraces) this.#write("}");
  }

  #writeInsertions(place: Gap | "start" | undefined): void {
    const group = place && this.#groups.get(place);
    if (!group) return;
    this.#write(` if (${on(group.any)}) {`);
    for (const [code, id] of group.choices) this.#write(`if (${on(id)}) { ${code}\n}`, [id]);
    this.#write("}", []);
  }

  #writeSite(node: Node): void {
    const writePlain = (): void => this.#writeAround(childrenOf(node), node.from, node.to);
    const group = this.#groups.get(node);
    if (!group) {
      writePlain();
      return;
    }
    const all = [...group.choices.values()];
    if (isExpression(node)) {
      const cast = isDiscarded(node) ? "(void)" : isCondition(node) ? "!!" : isPlainInt(node) ? "(int)" : "";
      this.#write(`(${on(group.any)} ? (`, all);
      for (const [code, id] of group.choices)
        this.#write(id === all.at(-1) ? `${cast}(${code})` : `${on(id)} ? ${cast}(${code}) :`, [id]);
      this.#write(`) : ${cast}(`, all);
      writePlain();
      this.#write("))", all);
    } else {
      this.#write(`{ if (${on(group.any)}) {`, all);
      for (const [code, id] of group.choices) this.#write(`if (${on(id)}) { ${code} }`, [id]);
      this.#write("} else {", []);
      writePlain();
      this.#write("} }");
    }
  }
}

/** A static table must have constants for its entries, so the schema's copy of it is not static. */
function withoutStaticTables({ program, roles }: Subject): string {
  const splices = ofKind(program.nodes, "declaration")
    .filter((node) => enclosing(node, "function") && node.variables.every((each) => roles.tables.includes(each)))
    .map(({ from, to }) => ({
      from,
      to,
      text: program.text.slice(from, to).replace(/\b(?:static|constexpr)\b/g, (word) => " ".repeat(word.length)),
    }));
  return spliced(program.text, splices);
}

export function schemaOf(subject: Subject, candidates: readonly Candidate[]): Schema {
  const { lines, owners, switches } = new SchemaWriter(subject, candidates);
  return { source: lines.join("\n"), switches, switchesOn: (line) => owners[line - 1] ?? [] };
}
