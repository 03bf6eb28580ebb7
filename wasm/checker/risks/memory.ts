// Risks that come from memory which the program does not own or has not set. Here such memory holds zeros.
import type { Executable } from "../compile/compile.ts";
import type { FreshMemory } from "../instrument/program-map.ts";
import type { Filling, RunOptions } from "../run/sandbox.ts";
import type { Risk } from "./risk.ts";
import { Samples } from "./samples.ts";

/** As an `int`, the first is large and the second is far below zero. As a `char`, neither is a cell of a board. */
const BYTES = [0x11, 0xcc];

/** One for each array, since a cell that is marked outside an array is also released there. */
export function badWrites({ all, executable: { map } }: Samples): Risk[] {
  const byArray = new Map<string, Risk>();
  for (const hazard of all.flatMap(({ run }) => run.hazards)) {
    if (hazard.kind !== "bad_write") continue;
    const { kind: code, ...details } = hazard;
    const elements = map.stores.filter(({ line, isElement }) => line === hazard.line && isElement);
    const [only, other] = new Set(elements.map(({ name }) => name.split("[")[0]));
    const name = hazard.name ?? (other === undefined ? only : undefined);
    const key = name || `line ${hazard.line}`;
    if (!byArray.has(key)) byArray.set(key, { code, ...details, ...(name && { name }) });
  }
  return [...byArray.values()];
}

/** Of `count` places that can be filled, those whose filling alone makes a sample go differently. */
function placesThatMatter(samples: Samples, count: number, fill: (filling: Filling) => RunOptions): number[] {
  const places = new Set<number>();
  for (const byte of count > 0 ? BYTES : []) {
    const sample = samples.all.find((each) => samples.differs(each, fill({ byte })));
    for (let only = 0; sample && only < count; only++) {
      if (!places.has(only) && samples.differs(sample, fill({ byte, only }))) places.add(only);
    }
  }
  return [...places];
}

export function unsetVariables(samples: Samples): Risk[] {
  const { freshMemory } = samples.executable.map;
  return placesThatMatter(samples, freshMemory.length, (fresh) => ({ fresh })).flatMap((place) => {
    const memory = freshMemory[place];
    return memory ? { code: "unset_variable", ...memory } : [];
  });
}

/** A read outside an array is a risk only if what lies there matters. `lines` are those of the source. */
export function badReads(samples: Samples, lines: readonly string[]): Risk[] {
  const row = samples.all.flatMap(({ run }) => run.hazards).find(({ kind }) => kind === "bad_row");
  if (row) return [{ code: "bad_read", line: row.line }];
  const found = samples.all.flatMap(({ run }) => run.undefinedBehaviour);
  const reads = found.flatMap(({ code, line }) => (code === "bad_index" && line) || []);
  const { arrays } = samples.executable.map;
  return placesThatMatter(samples, reads.length > 0 ? arrays.length : 0, (padding) => ({ padding })).map((place) => {
    const name = arrays[place]?.name ?? "";
    const line = reads.find((each) => lines[each - 1]?.split(/\W+/).includes(name)) ?? reads[0] ?? 1;
    return { code: "bad_read", name, line };
  });
}

/** In C, a function may end without its value if that is not used. In C++ it may not. */
export function missingReturns(samples: Samples, mayBeCpp: boolean): Risk[] {
  const { functions } = samples.executable.map;
  const hazards = samples.all.flatMap(({ run }) => run.hazards).filter((hazard) => hazard.kind === "no_value");
  const isUsed = (id: number): boolean => functions[id]?.resultUsed ?? false;
  const valueMatters =
    hazards.some((hazard) => isUsed(hazard.function)) &&
    samples.all.some((sample) => samples.differs(sample, { garbage: 0 }));
  return hazards.flatMap(({ line, function: id }) => {
    const changesAnswers = valueMatters && isUsed(id);
    const name = functions[id]?.name ?? "";
    return changesAnswers || mayBeCpp ? { code: "missing_return", line, function: name, changesAnswers } : [];
  });
}

/** For a program that fails on `input`: a variable whose first value changes what it does there. */
export function unsetVariableIn(executable: Executable, input: string): FreshMemory | undefined {
  const { freshMemory } = executable.map;
  if (freshMemory.length === 0) return undefined;
  const [place = -1] = placesThatMatter(new Samples(executable, [input]), freshMemory.length, (fresh) => ({ fresh }));
  return freshMemory[place];
}
