// Bad indexes, unset variables and missing returns. Many right programs have them, so one is named only if it is seen to matter.
import type { Finding } from "../report.ts";
import { unsetVariableIn } from "../risks/memory.ts";
import { FUEL, runInSandbox, type UndefinedBehaviour } from "../run/sandbox.ts";
import type { Evidence } from "./evidence.ts";

/** It matters if the program does something else when the missing value is another. */
export async function decisiveMissingReturn({
  executable,
  failure,
}: Evidence): Promise<UndefinedBehaviour | undefined> {
  const found = failure.run.undefinedBehaviour.find(({ code }) => code === "missing_return");
  if (!found) return undefined;
  const { output, ending } = await runInSandbox(executable, failure.input, { garbage: 0, fuel: FUEL / 10 });
  const same = ending === failure.run.ending && output.join() === failure.run.output.join();
  return same ? undefined : found;
}

/** A bad index that the program has in this run, and in no probe that it answers rightly. */
export function unusualBadIndex({ failure, probes }: Evidence): UndefinedBehaviour | undefined {
  const passed = probes.filter(
    ({ test, trace: { run } }) => new TextDecoder().decode(run.output).trim() === (test.yes ? "YES" : "NO"),
  );
  // On small boards only, since an array that is one too short spoils just some of the largest.
  const small = passed.filter(({ test }) => /^[2-5] [2-5] /.test(test.text));
  const harmless = new Set(small.flatMap(({ trace }) => trace.run.undefinedBehaviour.map(({ line }) => line)));
  return failure.run.undefinedBehaviour.find(({ code, line }) => code === "bad_index" && !harmless.has(line));
}

/** A variable that is read before it is set, where the failing run changes with the value that it starts with. */
export function unsetVariable({ executable, failure }: Evidence): Finding | undefined {
  const variable = unsetVariableIn(executable, failure.input);
  return variable && { code: "unset_variable", kind: "unset_variable", name: variable.name, line: variable.line };
}
