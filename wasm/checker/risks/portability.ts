// What our compiler accepts for the sake of old and Windows compilers, and GCC does not.
import type { Compilation, Executable } from "../compile/compile.ts";
import { needsWindows } from "../compile/headers.ts";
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

/** For each line, whether it is inside an `#if`. */
function conditionalLines(code: readonly string[]): boolean[] {
  let depth = 0;
  return code.map((text) => {
    depth += /^\s*#\s*if/.test(text) ? 1 : /^\s*#\s*endif/.test(text) ? -1 : 0;
    return depth > 0;
  });
}

function includesIn({ lines, code }: Text): Include[] {
  return conditionalLines(code).flatMap((isConditional, index) => {
    const header = /^\s*#\s*include/.test(code[index] ?? "") && /[<"]\s*([^>"\s]+)/.exec(lines[index] ?? "")?.[1];
    return header ? { header, line: index + 1, isConditional } : [];
  });
}

/** The matches that a compiler is sure to read: none inside an `#if`, and none in a macro that is never used. */
function usesOf(code: readonly string[], pattern: string): { text: string; line: number }[] {
  const all = new RegExp(pattern, "g");
  const conditional = conditionalLines(code);
  const isRead = (text: string): boolean => {
    const macro = /^\s*#\s*define\s+(\w+)/.exec(text)?.[1];
    return macro ? code.some((other) => other !== text && other.split(/\W+/).includes(macro)) : !/^\s*#/.test(text);
  };
  return code.flatMap((line, index) => {
    const matches = conditional[index] ? [] : (line.match(all) ?? []);
    return matches.length > 0 && isRead(line) ? matches.map((text) => ({ text, line: index + 1 })) : [];
  });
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
    const [line, use] = usesOf(code, String.raw`(?<![\w.]|::|->)${name}\b`).map((each) => each.line);
    return line && (!declared.inStd || (usesStd && use)) ? { code: "name_clash", line, name, header } : [];
  });
}

/** The library's names that programs use most. Others, such as `count` and `time`, are more often their own. */
const USES = [
  String.raw`(?:mem(?:set|cpy)|str(?:len|cpy|cmp)|f?abs|sqrt|pow|exit|system|scanf|printf|getchar|puts)(?=\s*\()`,
  String.raw`(?:min|max|swap|sort|reverse)(?=\s*\([^()]*,)`,
  String.raw`(?:vector|queue|priority_queue|stack|deque|map|set|list|array)(?=\s*<[\w\s:,<]+>)`,
  String.raw`(?:cin|cout|INT_MAX)\b`,
].join("|");

/** Only for C++, since GCC 12 lets C call a function that was never declared. */
function missingIncludes({ map }: Executable, code: readonly string[], includes: readonly Include[]): Risk[] {
  const known = new Set([...DECLARED.flatMap(({ headers }) => headers), ...OTHER_HEADERS]);
  if (includes.some(({ header }) => !known.has(header))) return [];
  const whole = code.join("\n");
  const isOwn = (name: string): boolean =>
    map.globalNames.includes(name) ||
    map.functions.some((each) => each.name.replace(/<.*/, "") === name) ||
    new RegExp(String.raw`\b(?:define|struct|class|auto|int|void|double)[ \t]+${name}\b`).test(whole);
  const byHeader = new Map<string, Risk>();
  for (const { text: name, line } of usesOf(code, String.raw`(?<![\w.]|->)(?:${USES})`)) {
    const declared = DECLARED.find(({ names }) => names.includes(name));
    const header = declared?.headers[0];
    if (!header || byHeader.has(header) || declaredBy(declared, includes) || isOwn(name)) continue;
    byHeader.set(header, { code: "missing_include", line, name, header });
  }
  return [...byHeader.values()];
}

export function portabilityRisks({ language, extensions }: Compilation, executable: Executable, text: Text): Risk[] {
  const includes = includesIn(text);
  const windowsHeaders = includes.filter(({ header, isConditional }) => needsWindows(header) && !isConditional);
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
