// Risks in how a program reads, prints and ends.
import type { StreamCall } from "../instrument/program-map.ts";
import type { Observer } from "../run/machine.ts";
import { runSync } from "../run/sandbox.ts";
import type { Risk } from "./risk.ts";
import type { Samples } from "./samples.ts";

interface StreamUse {
  /** From the first read to the last print. A pause before the program ends does no harm. */
  readonly calls: readonly StreamCall[];
  /** The lines that were seen to read a cell of a board. */
  readonly cellLines: ReadonlySet<number>;
}

function streamUseOn({ executable }: Samples, input: string): StreamUse {
  const calls: StreamCall[] = [];
  const cellLines = new Set<number>();
  const observer: Observer = {
    streamCall: (site) => void calls.push(...executable.map.streamCalls.slice(site, site + 1)),
    read: (machine, offset) => void (/[.XSD]/.test(input.charAt(offset - 1)) && cellLines.add(machine.line())),
  };
  runSync(executable, input, { observer });
  const first = calls.findIndex(({ stream }) => stream === "input");
  return { calls: calls.slice(first, calls.findLastIndex(({ stream }) => stream === "output") + 1), cellLines };
}

export function trailingSpaces(samples: Samples): Risk[] {
  const sample = samples.all.find((each) => samples.differs(each, {}, each.input.replaceAll("\n", " \n")));
  if (!sample) return [];
  const { calls, cellLines } = streamUseOn(samples, sample.input);
  const byCharacter = calls.filter(({ takesAnyCharacter }) => takesAnyCharacter).map(({ line }) => line);
  const line = byCharacter.find((each) => cellLines.has(each)) ?? byCharacter[0] ?? [...cellLines][0];
  return [{ code: "trailing_spaces", line: line ?? sample.run.line }];
}

/** Our libc++ ignores `sync_with_stdio(false)`. GCC's library then gives cin and cout buffers of their own. */
export function mixedStreams(samples: Samples, code: string): Risk[] {
  const longest = samples.all.at(-1);
  const unsynced = longest?.run.hazards.find(({ kind }) => kind === "unsynced_streams");
  if (!longest || !unsynced) return [];
  const { calls } = streamUseOn(samples, longest.input);
  // If both libraries are flushed after each answer, the answers keep their order.
  const flushesBoth = /\b(?:fflush|setv?buf)\s*\(\s*stdout/.test(code) && /\b(?:endl|flush)\b/.test(code);
  return (flushesBoth ? (["input"] as const) : (["input", "output"] as const)).flatMap((stream) => {
    const [iostreamLine, stdioLine] = ["iostream", "stdio"].map(
      (library) => calls.find((call) => call.stream === stream && call.library === library)?.line,
    );
    return iostreamLine && stdioLine
      ? { code: "mixed_streams", line: unsynced.line, stream, iostreamLine, stdioLine }
      : [];
  });
}

/** Calls that the sandbox skips, and a judge does not. */
export function skippedCalls({ all }: Samples): Risk[] {
  return all
    .flatMap(({ run }) => run.hazards)
    .flatMap(({ kind, line }) => (kind === "freopen" || kind === "fflush_stdin" ? { code: kind, line } : []));
}

export function exitStatus({ all }: Samples): Risk[] {
  const run = all.find((sample) => sample.run.status !== 0)?.run;
  return run ? [{ code: "exit_status", line: run.line, status: run.status }] : [];
}
