// The command line's words for what the checker found.
import type { Advice, CrashCause, Finding, Misreading, Position, Tried, Value, Verdict } from "../../checker/report.ts";
import { describeFinding } from "../../checker/words/findings.ts";

type Of<Kind> = Extract<Finding, { readonly kind: Kind }>;
type WalkFinding = Extract<Finding, { readonly walk: unknown }>;

export const VERDICTS: Record<Verdict, string> = {
  accepted: "Accepted",
  wrong_answer: "Wrong Answer",
  time_limit: "Time Limit Exceeded",
  runtime_error: "Runtime Error",
  compile_error: "Compilation Error",
};

const number = (value: number): string => value.toLocaleString("en");
const moves = (count: number): string => `${count} move${count === 1 ? "" : "s"}`;
const cell = (at: Position | undefined): string => (at ? `row ${at.row + 1}, column ${at.col + 1}` : "a cell");
export const listed = (values: readonly Value[]): string =>
  values.map(({ name, value }) => `${name} = ${value}`).join(", ");

const MISREADINGS: Record<Misreading, string> = {
  line_ends_as_cells:
    'It reads line ends as cells: without them, its answers are right. Read rows with %s, or cells with " %c".',
  skips_too_much: "It skips a character too many after a line: with blank lines added, its answers are right.",
  sides_swapped: "It takes the first number for the columns: with N and M swapped, its answers are right.",
  case_count: "It expects the number of cases first, but the input has none, and ends with 0 0 0.",
  other_letters: "It looks for other letters than the capitals S, D and X: with those changed, its answers are right.",
  past_terminator: "It treats 0 0 0 as a case: without that line, its answers are right.",
  too_little: "It answers before it has read the whole case.",
  too_much: "It reads past the end of the case before it answers.",
};

const FORMAT_ERRORS: Record<Of<"format">["how"], string> = {
  not_an_answer: "It prints a line that is neither YES nor NO.",
  blank_line: "It prints a blank line between answers.",
  shared_line: "It prints several answers on one line. End each with a newline.",
  letter_case: "It prints small letters. The judge wants YES or NO.",
  stray_text: "It prints other characters beside the answer.",
  no_answer: "It prints no answer for this case.",
  extra_answer: "It prints more answers than there are cases.",
};

const CRASHES: Record<CrashCause, string> = {
  bad_memory: "It uses memory that is not its own.",
  null_pointer: "It uses a null pointer.",
  not_an_address: "scanf is given a number where it needs an address. An & is probably missing.",
  file_not_open: "It uses a file that fopen could not open. A judge has no files, so use the standard input.",
  divide_by_zero: "It divides by zero.",
  out_of_memory: "It runs out of memory.",
  abort: "It aborts, as on a failed assertion or a container's own check.",
};

const ENDLESS: Record<Of<"endless">["how"], string> = {
  loop: "It is still running at the time limit, on an input that needs almost no search.",
  recursion: "Its calls go 1,000 deep and do not return, so the stack overflows.",
  output: "It prints without end.",
};

function describeWalk({ kind, fault, walk, step }: WalkFinding): string {
  const at = cell(walk[step]);
  const what = {
    wrong_start: `begins at ${at}, not at S`,
    not_a_move: `jumps to ${at} on move ${step}`,
    off_board: `leaves the board on move ${step}`,
    through_wall: `enters the wall at ${at} on move ${step}`,
    revisits: `comes back to ${at} on move ${step}. A cell must be marked while the walk is on it, S included`,
    through_door: `passes through D on move ${step}. A walk must end when it reaches D, in time or not`,
    not_at_door: `ends at ${at}, not at D`,
    wrong_time: `has ${moves(walk.length - 1)}, not T`,
  }[fault];
  return kind === "accepted_walk" ? `It accepts a walk that ${what}.` : `Its search ${what}.`;
}

function describeLostPath({
  code,
  how,
  path,
  followed,
  confirmed,
  cell: refused,
  markedOn,
  line,
}: Of<"lost_path">): string {
  const [here, next] = [cell(path[followed - 1]), cell(path[followed])];
  const forced = confirmed ? " This test cuts the path off: forced the other way, it lets the search go on." : "";
  if (code === "not_released") {
    const marked = markedOn ? `marked on line ${markedOn}` : "marked";
    return `It refuses ${cell(refused)}, which an abandoned branch had ${marked}. Release a cell when the search backs out of it.`;
  }
  return {
    before_search: `A path exists, but it answers NO without searching.${confirmed ? " With this test forced the other way, it searches." : ""}`,
    refused: `Its search is on a real path at ${here}, and does not go on to ${next}.${forced}`,
    never_tried: `Its search reaches ${here} on a real path, and never tries ${next}. It took no step in that direction on any board.${line ? " Check its moves." : ""}`,
    not_accepted: "Its search completes a path of exactly T moves, and this test refuses that.",
    not_returned:
      "Its search completes a path of exactly T moves. The call on this line returns the success, but its caller then returns failure.",
    overwritten:
      "Its search completes a path of exactly T moves, and records the success. This line then overwrites that.",
    answer_lost:
      "Its search completes a path of exactly T moves, yet it prints NO. The cause was not found; follow the result back to main.",
  }[how];
}

export function describe(finding: Finding | Advice): string {
  if (finding.code === "freopen")
    return "Its freopen was ignored here. Remove it before you submit: the judge has no such file.";
  if (!("kind" in finding)) {
    const what = finding.code === "crlf" ? "CR LF line ends" : "trailing spaces";
    return `Its logic passed, but ${what} upset its reading. Read rows with %s or cin, not with %c or getchar().`;
  }
  switch (finding.kind) {
    case "syntax":
      return finding.character
        ? `"${finding.character}" is not ASCII. Retype it with the input method set to English.`
        : finding.message;
    case "accepted_walk":
    case "runaway_walk":
      return describeWalk(finding);
    case "lost_path":
      return describeLostPath(finding);
    case "leftover":
      return `The last case is right alone, so something is left over from the one before.${finding.line ? " This is the first test that goes differently." : ""}`;
    case "bad_index":
      return finding.array
        ? `The index ${finding.index} is outside an array of type ${finding.array}.`
        : "An index is outside its container, or the container is empty.";
    case "missing_return":
      return `${finding.function} ends without returning a value, and its caller uses one.`;
    case "reading":
      return MISREADINGS[finding.how];
    case "format":
      return FORMAT_ERRORS[finding.how];
    case "one_case":
      return `It stops answering after ${finding.answered === 1 ? "one case" : `${finding.answered} cases`}. The judge gives many, until 0 0 0.`;
    case "no_parity": {
      const calls = finding.calls
        ? `Its search had made ${number(finding.calls)} calls at the time limit; the textbook's makes ${number(finding.textbookCalls)}. `
        : "";
      return `It searches a board of the wrong parity. ${calls}Each move changes chessboard colour, so answer NO at once if T minus the Manhattan distance is odd. If it has such a test, that lets this board through.`;
    }
    case "endless":
      return ENDLESS[finding.how];
    case "shortest_path":
    case "too_slow":
      return Object.values(describeFinding(finding, undefined, "en")).join(" ");
    case "crash":
      return CRASHES[finding.cause];
    case "unknown":
      return `The cause was not found${finding.searchFollowed ? "" : ": no recursive search of the board could be followed. If it is breadth-first, note that a shortest path does not decide exactly T"}.`;
  }
}

export function describeTried({ everyBoardUpTo, cases, slowCases }: Tried): string {
  const tiny = everyBoardUpTo > 0 ? "every board up to 3x3, " : "";
  return `It passed ${number(cases)} cases: ${tiny}traps for common mistakes up to 6x6, and ${slowCases} that need parity pruning. That is no proof.`;
}
