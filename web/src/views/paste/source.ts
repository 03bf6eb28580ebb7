/** How the lines of a submission in C, C++, Java or Python start. No answer or board starts so. */
const SOURCE = /^[ \t]*(#[ \t]*include[ \t]*[<"]|int main[ \t]*\(|public class \w|import (java\.|sys\b)|def \w+\()/m;
/** In characters. A program shows itself early, and searching all of a long input would stall typing. */
const SEARCHED = 20_000;

/** Whether this is a program, given where its input or its output was wanted. */
export const isSource = (text: string): boolean => SOURCE.test(text.slice(0, SEARCHED));
