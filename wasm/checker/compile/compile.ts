// Source code → LLVM IR → instrumented IR → WebAssembly.
import { instrument, type ProgramMap } from "../instrument/instrument.ts";
import { type CompilerMessage, MAX_SOURCE_LENGTH, UnsupportedProgram } from "../report.ts";
import { type Clang, type Diagnostic, diagnosticsIn, runClang } from "./clang.ts";
import { RENAMED, withoutClashes } from "./clashes.ts";
import { ALL_HEADERS, judgeHeaders, neededHeaders, withoutIncludes } from "./headers.ts";
import { codeOf, isAnotherLanguage, isSurelyCpp, type Language, tidySource } from "./source.ts";

const FILE = "program";

const FLAGS = [
  // Unoptimised, so that each test in the source is one in the IR, under its own names and lines.
  "-O0 -Xclang -disable-llvm-passes -gline-tables-only -fno-discard-value-names -fwrapv -DONLINE_JUDGE",
  "-fsanitize=array-bounds,integer-divide-by-zero,null -fsanitize-recover=array-bounds -fno-strict-return",
  "-fsanitize-ignorelist=libraries.txt -I judge -include judge/prelude.h",
  "-Wall -Wno-unused -Wunused-comparison -Wno-missing-braces",
  "-Wno-unknown-pragmas -Wno-char-subscripts -Wno-gcc-compat -Wno-vla-cxx-extension",
  "-Wno-error=return-mismatch -Wno-logical-op-parentheses -Wno-invalid-source-encoding",
  // A clash of names is mended at every place where it is reported.
  "-ferror-limit=500 -fno-caret-diagnostics",
];

const LANGUAGE_FLAGS: Record<Language, string[]> = {
  c: [
    "-x c -std=gnu89 -Wno-error=int-conversion -Wno-error=incompatible-pointer-types",
    "-Wno-error=incompatible-function-pointer-types -Wno-implicit-int -Wno-deprecated-non-prototype",
  ],
  "c++": [
    "-x c++ -std=gnu++17 -fno-exceptions -Wno-register -Wno-c++11-narrowing -Wno-reserved-user-defined-literal",
    "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
  ],
};

const UNKNOWN_NAME = /undeclared identifier|no (?:template|member|type) named|unknown type name|undefined template/;

/** A student reads the first few, and the rest are mostly their echoes. */
const MOST_MESSAGES = 20;

interface Translation {
  readonly language: Language;
  readonly source: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly ir: string | undefined;
}

const firstError = ({ diagnostics }: Translation): Diagnostic | undefined =>
  diagnostics.find(({ severity }) => severity === "error");

async function translateOnce(
  clang: Clang,
  source: string,
  language: Language,
  headers: string[],
): Promise<Translation> {
  const flags = [...FLAGS, ...LANGUAGE_FLAGS[language], `-S -emit-llvm ${FILE} -o -`].join(" ").split(" ");
  const files = { [FILE]: source, judge: judgeHeaders(headers), "libraries.txt": "src:/usr/*\nsrc:*judge/*\n" };
  // To standard output, since the compiler's file system copies a whole file at each write.
  const { succeeded, output, errors } = await runClang(clang, "clang", flags, files);
  const diagnostics = diagnosticsIn(errors, FILE);
  const translation = { language, source, diagnostics, ir: succeeded ? output : undefined };
  if (!succeeded && !firstError(translation)) throw new Error(`Clang failed, and named no error: ${errors}`);
  return translation;
}

/** Tries again only where an error may be ours and not the student's. */
async function translate(clang: Clang, source: string, language: Language): Promise<Translation> {
  let headers = language === "c" ? [] : neededHeaders(source);
  const lean = language === "c" ? source : withoutIncludes(source);
  let translation = await translateOnce(clang, lean, language, headers);
  // Mending one clash can uncover another, but seldom a third.
  for (let tries = 0; translation.ir === undefined && tries < 3; tries++) {
    const mended = withoutClashes(translation.source, translation.diagnostics);
    if (!mended) {
      const named = ALL_HEADERS.filter((header) => new RegExp(`include\\s*[<"](?:${header}\\b|bits/)`).test(source));
      const lacking = language === "c" ? [] : named.filter((header) => !headers.includes(header));
      if (lacking.length === 0 || !UNKNOWN_NAME.test(firstError(translation)?.message ?? "")) break;
      headers = [...headers, ...lacking];
    }
    translation = await translateOnce(clang, mended ?? translation.source, language, headers);
  }
  return translation;
}

/** Much C++ looks like C but for a `bool`. If neither language takes it, the one that read further is believed. */
async function translateEither(clang: Clang, source: string): Promise<Translation> {
  if (isSurelyCpp(source)) return translate(clang, source, "c++");
  const usesBool = /\b(?:bool|true|false)\b/.test(codeOf(source)) && !source.includes("stdbool");
  const first = await translate(clang, source, usesBool ? "c++" : "c");
  if (first.ir !== undefined) return first;
  const second = await translate(clang, source, usesBool ? "c" : "c++");
  const readFurther = (firstError(second)?.line ?? 0) > (firstError(first)?.line ?? 0);
  return second.ir !== undefined || readFurther ? second : first;
}

function refuseUnsupported(translation: Translation): void {
  const error = firstError(translation)?.message ?? "";
  if (/with exceptions disabled/.test(error)) throw new UnsupportedProgram("exceptions");
  if (/setjmp/i.test(error)) throw new UnsupportedProgram("longjmp");
  if (/\basm\b/.test(error)) throw new UnsupportedProgram("assembly");
  // Assembly could loop without burning fuel.
  if (/^module asm |^ .*\b(?:call|callbr) [^@]* asm /m.test(translation.ir ?? "")) {
    throw new UnsupportedProgram("assembly");
  }
  if (/^declare .*@pthread_create\(/m.test(translation.ir ?? "")) throw new UnsupportedProgram("threads");
}

function linkErrors(errors: string, source: string): CompilerMessage[] {
  const names = new Set([...errors.matchAll(/undefined symbol: ([^\s(]+)/g)].map(([, name = ""]) => name));
  if (/initial memory too small|maximum memory too small/.test(errors)) {
    return [{ severity: "error", message: "the global arrays need more memory than a program may have" }];
  }
  if (names.size === 0) throw new Error(`Clang could not build the instrumented program: ${errors}`);
  const lines = codeOf(source).split("\n");
  return [...names].map((name) => {
    const line = lines.findLastIndex((text) => text.split(/\W+/).includes(name)) + 1;
    return { severity: "error", message: `undefined reference to '${name}'`, ...(line > 0 && { line }) };
  });
}

export interface Executable {
  readonly module: WebAssembly.Module;
  readonly map: ProgramMap;
}

export interface Compilation {
  readonly language: Language;
  readonly messages: readonly CompilerMessage[];
  /** Absent after an error. */
  readonly executable?: Executable;
}

export async function compile(clang: Clang, text: string): Promise<Compilation> {
  if (text.length > MAX_SOURCE_LENGTH) throw new UnsupportedProgram("too_long");
  const tidy = tidySource(text);
  if (isAnotherLanguage(tidy)) throw new UnsupportedProgram("not_c");
  const translation = await translateEither(clang, tidy);
  refuseUnsupported(translation);
  const { language, source, diagnostics, ir } = translation;
  const errorsFirst = diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const messages = errorsFirst.slice(0, MOST_MESSAGES).map(({ severity, line, message }) => ({
    severity,
    ...(line !== undefined && { line }),
    message: message.replaceAll(RENAMED, ""),
  }));
  if (ir === undefined) return { language, messages };

  const { text: instrumented, map, linkerFlags } = instrument(ir, FILE, source);
  if (!map.functions.some(({ name }) => name === "main")) {
    return { language, messages: [{ severity: "error", message: "undefined reference to 'main'" }, ...messages] };
  }
  const flags = ["-O0", "-w", "program.ll", "-o", "program.wasm", ...linkerFlags.map((flag) => `-Wl,${flag}`)];
  const built = await runClang(clang, language === "c" ? "clang" : "clang++", flags, { "program.ll": instrumented });
  if (!built.succeeded) return { language, messages: [...linkErrors(built.errors, source), ...messages] };
  const module = await WebAssembly.compile(built.files["program.wasm"] as Uint8Array<ArrayBuffer>);
  return { language, messages, executable: { module, map } };
}
