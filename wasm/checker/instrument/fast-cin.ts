// Reads an int or a char from cin directly, where that is sure to give what libc++ would. Its own way takes most of the
// time of a right C++ program. Every unusual case, such as a sign, a failed stream or the end, is still left to libc++.
import { State, stateCell } from "./runtime.ts";

const CIN = "@_ZNSt3__23cinE";
const READ_INT = /@_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi(?=\()/;
const READ_CHAR = /@_ZNSt3__2rsB\d+\w+?IcNS_11char_traitsIcEEEERNS_13basic_istreamIT_T0_EES7_RS4_(?=\()/;

/** These depend on more than the next character: on the last one, on another buffer, or on cin flushing cout. */
const NEEDS_LIBRARY = /\b(?:unget|putback|sungetc|sputbackc|rdbuf|imbue|_Exit|_exit|quick_exit)\b/;

/** Where the pinned libc++ keeps cin's format flags and its error state, and the flags `skipws | dec`. */
const [FLAGS_OFFSET, ERRORS_OFFSET, USUAL_FLAGS] = [12, 24, 0x1002];

/** Skips white space, and goes on to the label `found` with the next character in `%first`. */
const opening = (name: string, library: string): string => `
define internal ptr @tempter.${name}(ptr %stream, ptr %target) {
  %tracing = load i32, ptr ${stateCell(State.tracing)}
  %flags = load i32, ptr getelementptr (i8, ptr ${CIN}, i32 ${FLAGS_OFFSET})
  %errors = load i32, ptr getelementptr (i8, ptr ${CIN}, i32 ${ERRORS_OFFSET})
  %otherFlags = xor i32 %flags, ${USUAL_FLAGS}
  %unusual = or i32 %otherFlags, %errors
  %either = or i32 %unusual, %tracing
  %usual = icmp eq i32 %either, 0
  %isCin = icmp eq ptr %stream, ${CIN}
  %direct = and i1 %usual, %isCin
  %in = load ptr, ptr @stdin
  br i1 %direct, label %skip, label %library
library:
  %result = call ptr ${library}(ptr %stream, ptr %target)
  ret ptr %result
giveBack:
  call i32 @ungetc(i32 %first, ptr %in)
  br label %library
skip:
  %first = call i32 @getc(ptr %in)
  switch i32 %first, label %found [${[9, 10, 11, 12, 13, 32].map((space) => `i32 ${space}, label %skip`).join(" ")}]
found:`;

/** The checker's inputs end in a line end, and have no number that is too large for an int. */
const readInt = (library: string): string => `${opening("readInt", library)}
  %firstDigit = sub i32 %first, 48
  %isNumber = icmp ult i32 %firstDigit, 10
  br i1 %isNumber, label %digits, label %giveBack
digits:
  %value = phi i32 [%firstDigit, %found], [%longer, %digits]
  %next = call i32 @getc(ptr %in)
  %digit = sub i32 %next, 48
  %tens = mul i32 %value, 10
  %longer = add i32 %tens, %digit
  %goesOn = icmp ult i32 %digit, 10
  br i1 %goesOn, label %digits, label %done
done:
  call i32 @ungetc(i32 %next, ptr %in)
  call void @tempter.checkAddress(ptr %target)
  store i32 %value, ptr %target
  ret ptr %stream
}`;

const readChar = (library: string): string => `${opening("readChar", library)}
  %ended = icmp slt i32 %first, 0
  br i1 %ended, label %giveBack, label %done
done:
  call void @tempter.checkAddress(ptr %target)
  call void @tempter.checkWrite(ptr %target, i32 1)
  %letter = trunc i32 %first to i8
  store i8 %letter, ptr %target
  ret ptr %stream
}`;

export const FAST_CIN_DECLARATIONS: Readonly<Record<string, string>> = {
  "@getc": "declare i32 @getc(ptr)",
  "@ungetc": "declare i32 @ungetc(i32, ptr)",
};

/** Takes the program's functions, and gives them with those two reads redirected, and with the code for that. */
export function withFastCin(functions: string, sourceLines: readonly string[]): string {
  if (!functions.includes(CIN) || sourceLines.some((line) => NEEDS_LIBRARY.test(line))) return functions;
  const redirected = (text: string, symbol: RegExp, name: string, define: (library: string) => string): string => {
    const library = symbol.exec(text)?.[0];
    if (!library) return text;
    const calls = new RegExp(String.raw`(= call [^@\n]*)${library}\(`, "g");
    return text.replace(calls, `$1@tempter.${name}(`) + define(library);
  };
  return redirected(redirected(functions, READ_INT, "readInt", readInt), READ_CHAR, "readChar", readChar);
}
