// What our compiler accepts for the sake of old and Windows compilers, and GCC does not.
import type { Compilation, Executable } from "../compile/compile.ts";
import { WINDOWS_HEADER } from "../compile/headers.ts";
import { DECLARED, type Declared, OTHER_HEADERS } from "./gcc-headers.ts";
import type { Risk } from "./risk.ts";

interface Include {
  readonly header: string;
  readonly line: number;
  /** It is inside an `#if`, so a judge may never see it. */
  readonly isConditional: boolean;
}

/** A program's text, with the same lines in both. */
export interface Text {
  readonly lines: readonly string[];
  /** Without comments and literals. */
  readonly code: readonly string[];
}

function includesIn({ lines, code }: Text): Include[] {
  let depth = 0;
  return code.flatMap((text, index) => {
    const directive = /^\s*#\s*(if|endif|include)/.exec(text)?.[1];
    depth += directive === "if" ? 1 : directive === "endif" ? -1 : 0;
    const header = directive === "include" && /[<"]\s*([^>"\s]+)/.exec(lines[index] ?? "")?.[1];
    return header ? { header, line: index + 1, isConditional: depth > 0 } : [];
  });
}

/** The lines that match, once for each match. A directive counts only if it defines a macro that is used. */
function linesWith(code: readonly string[], pattern: string): number[] {
  const all = new RegExp(pattern, "g");
  const counts = (text: string): boolean => {
    const macro = /^\s*#\s*define\s+(\w+)/.exec(text)?.[1];
    return macro ? code.some((other) => other !== text && other.split(/\W+/).includes(macro)) : !/^\s*#/.test(text);
  };
  return code.flatMap((text, index) => [...text.matchAll(all)].flatMap(() => (counts(text) ? index + 1 : [])));
}

const declaredBy = ({ headers }: Declared, includes: readonly Include[]): Include | undefined =>
  includes.find(({ header }) => header === "bits/stdc++.h" || headers.includes(header));

function nameClashes({ map }: Executable, code: readonly string[], includes: readonly Include[]): Risk[] {
  const usesStd = /\busing\s+namespace\s+std\b/.test(code.join("\n"));
  const certain = includes.filter(({ isConditional }) => !isConditional);
  return map.globalNames.flatMap((name) => {
    const declared = DECLARED.find(({ names }) => names.includes(name));
    const header = declared && declaredBy(declared, certain)?.header;
    if (!header) return [];
    // A name in std is an error only where it is used, which is after the line that declares the variable.
    const [line, use] = linesWith(code, String.raw`(?<![\w.]|::|->)${name}\b`);
    return line && (!declared.inStd || (usesStd && use)) ? { code: "name_clash", line, name, header } : [];
  });
}

/** Whether the program has a function, a type or a macro of its own with this name. */
const defines = (code: string, name: string): boolean =>
  new RegExp(
    String.raw`\b(?:define|struct|class|extern\s+\w+)\s+${name}\b|\b(?!(?:return|else|do|case)\b)\w+[ \t]+[*&]?${name}\s*[(=]`,
  ).test(code);

/** Only for C++, since GCC 12 lets C call a function that was never declared. */
function missingIncludes({ map }: Executable, code: readonly string[], includes: readonly Include[]): Risk[] {
  const known = new Set([...DECLARED.flatMap(({ headers }) => headers), ...OTHER_HEADERS]);
  if (includes.some(({ header }) => !known.has(header))) return [];
  const whole = code.join("\n").replace(/#\s*define\s+\w+(?:\([^)]*\))?/g, "$&;");
  return DECLARED.filter((declared) => !declaredBy(declared, includes)).flatMap(({ names, headers: [header = ""] }) => {
    for (const name of names) {
      const follows = /^(?:cin|cout|INT_MAX)$/.test(name) ? String.raw`\b` : String.raw`\s*(?:\(|<[\w\s:,<]+>)`;
      const [line] = linesWith(code, String.raw`(?<![\w.]|->)${name}${follows}`);
      if (line && !map.globalNames.includes(name) && !defines(whole, name)) {
        return { code: "missing_include", line, name, header };
      }
    }
    return [];
  });
}

export function portabilityRisks({ language, extensions }: Compilation, executable: Executable, text: Text): Risk[] {
  const includes = includesIn(text);
  const windowsHeaders = includes.filter(({ header, isConditional }) => WINDOWS_HEADER.test(header) && !isConditional);
  const firstUses = extensions.filter(({ name }, index) => extensions.findIndex((it) => it.name === name) === index);
  const nonstandard = [...windowsHeaders.map(({ header, line }) => ({ name: header, line })), ...firstUses];
  const whole = text.code.join("\n");
  const voidMain = whole.search(/\bvoid\s+(?:_t)?main\s*\(/);
  return [
    ...nonstandard.map(({ name, line }): Risk => ({ code: "nonstandard", line, name })),
    ...(voidMain < 0 ? [] : [{ code: "void_main", line: whole.slice(0, voidMain).split("\n").length } as const]),
    ...nameClashes(executable, text.code, includes),
    ...(language === "c++" ? missingIncludes(executable, text.code, includes) : []),
  ];
}
