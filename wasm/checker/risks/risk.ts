// A risk is a way in which a judge may reject a program whose answers were right here. docs/risks.md is the manual.

export type Risk = { readonly line: number } & (
  | {
      /** `line` wrote outside an array. */
      readonly code: "bad_write";
      /** The array's name, the index that was out of range, and the array's type, where they are known. */
      readonly name?: string;
      readonly index?: number;
      readonly type?: string;
    }
  /**
   * `line` read outside the array `name`, and the answers changed when other values lay there. Without `name`, it took
   * what lay outside for a string or a vector, and followed its pointer.
   */
  | { readonly code: "bad_read"; readonly name?: string }
  | {
      /** The function ended on `line` without its value. */
      readonly code: "missing_return";
      readonly function: string;
      /** Whether the answers changed with the value that stood in for it. */
      readonly changesAnswers: boolean;
    }
  /** The answers changed with the first value of what `line` declares. `name` is empty for `malloc` and `new`. */
  | { readonly code: "unset_variable"; readonly name: string }
  | {
      /** `line` calls `sync_with_stdio(false)`, and both libraries then use one stream. */
      readonly code: "mixed_streams";
      readonly stream: "input" | "output";
      readonly iostreamLine: number;
      readonly stdioLine: number;
    }
  /** It fails when each line of the input ends in a space. `line` reads the input. */
  | { readonly code: "trailing_spaces" }
  /** On a board with this many paths, `line` accepted every one of them. */
  | { readonly code: "search_continues"; readonly paths: number }
  | { readonly code: "exit_status"; readonly status: number }
  | { readonly code: "freopen" | "fflush_stdin" | "void_main" }
  /** The global `name` is also declared by `header`, which the program includes. */
  | { readonly code: "name_clash"; readonly name: string; readonly header: string }
  /** Under GCC, no header that it includes declares `name`. `header` would. */
  | { readonly code: "missing_include"; readonly name: string; readonly header: string }
  /** A name or a header that GCC on Linux lacks, such as `__int64` or `conio.h`. */
  | { readonly code: "nonstandard"; readonly name: string }
);

export type RiskOf<Code extends Risk["code"]> = Risk & { readonly code: Code };

/** Whether a piece of advice says less about the same thing, so that a person need not be shown both. */
export function repeatsAdvice(risk: Risk, advice: { readonly code: string; readonly line?: number }): boolean {
  if (risk.code === "bad_write" || risk.code === "bad_read") {
    return advice.code === "bad_index" && advice.line === risk.line;
  }
  if (risk.code === "missing_return") return advice.code === risk.code && advice.line === risk.line;
  return advice.code === risk.code || (risk.code === "trailing_spaces" && advice.code === "crlf");
}
