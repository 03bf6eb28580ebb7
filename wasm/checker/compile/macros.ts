// Estimates how many tokens a program's macros expand to. Nine nested macros can make a billion, and would keep the
// compiler busy for a long time before it reached its cap on memory.
import { codeOf } from "./source.ts";

/** The longest source that is accepted has under 65,000 tokens. A million take the compiler several seconds. */
const MAX_TOKENS = 1_000_000;
/** The estimate stops after this many steps, since it is then past the limit too. */
const MAX_STEPS = 2 * MAX_TOKENS;

interface Macro {
  readonly parameters: readonly string[] | undefined;
  readonly body: readonly string[];
}

const tokensOf = (code: string): string[] => code.match(/\w+|\S/g) ?? [];

/** The arguments of the call whose opening bracket is at `open`, and the place of its closing bracket. */
function argumentsAt(tokens: readonly string[], open: number): { args: string[][]; close: number } {
  const args: string[][] = [[]];
  let [depth, close] = [0, open + 1];
  for (; close < tokens.length && (depth > 0 || tokens[close] !== ")"); close++) {
    const token = tokens[close] ?? "";
    depth += token === "(" ? 1 : token === ")" ? -1 : 0;
    if (token === "," && depth === 0) args.push([]);
    else args.at(-1)?.push(token);
  }
  return { args, close };
}

export function expandsTooFar(source: string): boolean {
  const macros = new Map<string, Macro>();
  const code = codeOf(source)
    .replaceAll("\\\n", " ")
    .replace(/^[ \t]*#[ \t]*define[ \t]+(\w+)(?:\(([^)\n]*)\))?(.*)/gm, (_, name, parameters, body) => {
      macros.set(name, {
        parameters: parameters?.match(/\w+/g) ?? (parameters === undefined ? undefined : []),
        body: tokensOf(body),
      });
      return "";
    });

  /** A macro is not expanded inside itself. */
  const expanding = new Set<string>();
  let steps = 0;
  /** `sizes` has the size of each parameter's argument. */
  function sizeOf(tokens: readonly string[], sizes: ReadonlyMap<string, number>): number {
    let size = 0;
    for (let place = 0; place < tokens.length && size <= MAX_TOKENS; place++) {
      const token = tokens[place] ?? "";
      const macro = sizes.has(token) || expanding.has(token) ? undefined : macros.get(token);
      if (++steps > MAX_STEPS) return Infinity;
      if (!macro || (macro.parameters && tokens[place + 1] !== "(")) {
        size += sizes.get(token) ?? 1;
        continue;
      }
      const { args, close } = macro.parameters ? argumentsAt(tokens, place + 1) : { args: [], close: place };
      const inner = new Map(macro.parameters?.map((name, index) => [name, sizeOf(args[index] ?? [], sizes)]));
      expanding.add(token);
      size += sizeOf(macro.body, inner);
      expanding.delete(token);
      place = close;
    }
    return size;
  }
  try {
    return macros.size > 0 && sizeOf(tokensOf(code), new Map()) > MAX_TOKENS;
  } catch {
    // They are nested thousands deep, which overflows the stack.
    return true;
  }
}
