#include "cli/sentences.hpp"

#include "judge/unicode.hpp"

namespace tempter::cli {
namespace {

std::string name_character(char32_t code) {
    if (code > ' ' && code <= '~') return {'\'', static_cast<char>(code), '\''};
    return code == judge::replacement ? "a character outside ASCII" : "the character " + code_point(code);
}

/// Shows what is invisible, and keeps a program's escape sequences away from the terminal.
std::string spelled_out(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char32_t code = judge::take_character(text);
        shown += code >= ' ' && code <= '~' ? std::string(1, static_cast<char>(code)) : '<' + code_point(code) + '>';
    }
    return '"' + shown + '"';
}

std::string explain_ceiling(Ceiling ceiling) {
    switch (ceiling) {
    case Ceiling::colours:
        return "a path alternates chessboard colours, and the usable cells of one colour run out";
    case Ceiling::parts:
        return "a path alternates chessboard colours, and between two bottlenecks one colour runs out";
    case Ceiling::links:
        return "each cell inside a path needs two neighbours on the path, and too few cells can have both";
    default:
        return "too few cells can be on a path from S to D";
    }
}

std::string describe(testing::Mistake mistake) {
    using enum testing::Mistake;
    switch (mistake) {
    case none:
        break;
    case at_most:
        return "accepts arriving before T, or marks no cell as visited.\nThe dog must arrive at exactly T, and "
               "must not enter a cell twice.";
    case shortest_path:
        return "tries only the shortest path.\nA longer one may take exactly T moves.";
    case start_unmarked:
        return "steps back onto S.\nMark S as visited before the search.";
    case through_door:
        return "walks through D and comes back to it.\nA walk must end when it reaches D, even if the time is not T.";
    case not_released:
        return "never unmarks a visited cell.\nUnmark a cell when the search returns from it (backtracking).";
    case free_cells:
        return "counts one free cell too few.\nA path of T moves needs T + 1 cells, including S and D.";
    case leftover_flag:
        return "keeps a YES from an earlier case.\nReset the flag for each case.";
    case leftover_walls:
        return "keeps its count of walls from earlier cases.\nReset the count for each case.";
    }
    return {};
}

} // namespace

std::string code_point(char32_t code) {
    std::string digits;
    for (; code != 0 || digits.size() < 4; code /= 16) digits.insert(0, 1, "0123456789ABCDEF"[code % 16]);
    return "U+" + digits;
}

std::string counted(int count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string describe(const judge::Problem& problem) {
    using enum judge::Fault;
    const std::string expected = std::to_string(problem.expected);
    switch (problem.fault) {
    case none:
        break;
    case no_header:
        return "this board has no header; put 'N M T' (rows, columns, time) above it";
    case short_header:
        if (problem.found == 2) return "T is missing: the header has 2 numbers, but needs 3: rows, columns and time";
        [[fallthrough]];
    case long_header:
        return "the header has " + counted(problem.found, "number") + ", but needs 3: rows, columns and time";
    case bad_number:
        return "the header must be three whole numbers: rows, columns and time";
    case bad_size:
        return "the rows and the columns must each be 1 to " + expected;
    case bad_time:
        return "the time T must be 0 to " + expected;
    case short_row:
    case long_row:
        return "this row has " + counted(problem.found, "cell") + ", but the header says " + expected;
    case missing_rows:
    case extra_row:
        return "this case has " + counted(problem.found, "row") + ", but the header says " + expected;
    case unknown_cell:
        return name_character(problem.found) + " is not a cell; use S, D, X or a dot";
    case no_start:
        return "this case has no start S";
    case second_start:
        return "a second start S; a case has only one";
    case no_door:
        return "this case has no door D";
    case second_door:
        return "a second door D; a case has only one";
    case empty_header:
        return "skipped a header with a zero size and no rows";
    case doubled_header:
        return "skipped a header that repeats the one before it";
    case after_end:
        return "skipped " + counted(problem.found, "case") + " after '0 0 0', as a judge would";
    case no_case:
        return "found no case; a case is 'N M T', then N rows of M cells";
    case input_too_long:
        return "the input is longer than " + expected + " MB; split it into smaller files";
    }
    return {};
}

std::string describe(Error error) {
    const std::string cause = error == Error::failed_check ? "a path that the solver found failed its check"
                                                           : "the solver refused a valid case";
    return cause + "; this is a bug in Tempter, not in your input, so please report it with this case";
}

std::string explain(const Answer& answer, int time) {
    const std::string given = std::to_string(time);
    switch (answer.reason) {
    case Reason::unreachable:
        return "walls separate S from D";
    case Reason::parity:
        return time % 2 == 0 ? "S and D differ in chessboard colour, so T must be odd, and " + given + " is even"
                             : "S and D share a chessboard colour, so T must be even, and " + given + " is odd";
    case Reason::too_soon:
        return "the shortest path takes " + counted(answer.bound, "move");
    case Reason::too_late:
        return "no path takes more than " + counted(answer.bound, "move") + ": " + explain_ceiling(answer.ceiling);
    default:
        return "every route of " + counted(time, "move") + " was ruled out";
    }
}

std::string describe(const testing::FormatFinding& finding) {
    constexpr std::string_view faults[] = {
        "is not an answer", "is blank", "holds several answers; end each with a newline",
        "has lower-case letters; the judge wants YES or NO", "has other characters besides the answer"};
    std::string text = "Output line " + std::to_string(finding.line);
    if (!finding.sample.empty()) text += ", " + spelled_out(finding.sample) + ',';
    text.append(" ").append(faults[static_cast<int>(finding.error)]);
    return text + (finding.lines > 1 ? " (" + std::to_string(finding.lines) + " such lines)." : ".");
}

std::string advise(testing::Symptom symptom, testing::Mistake mistake) {
    if (mistake != testing::Mistake::none)
        return "These are exactly the answers of a program that " + describe(mistake);
    const std::string not_found = " The answers alone do not show why.\n"
                                  "For C or C++, 'tempter check FILE' looks for the line that is wrong.";
    using enum testing::Symptom;
    switch (symptom) {
    case none:
        break;
    case extra_answers:
        return "Extra answers usually mean that the input was misread. %c and getchar() take a space or a CR at the\n"
               "end of a line for a cell. Read rows with %s or cin.\n"
               "Also check that nothing is printed for 0 0 0, or twice for one case.";
    case missing_answers:
        return "Missing answers usually mean that the program stopped early. Look for a crash, a break or return in\n"
               "the loop over cases, or a %c or getchar() that reads a line end as a cell.\n"
               "Also check that a pruned case still prints NO.";
    case false_no:
        return "Every wrong answer is a NO that should be YES." + not_found;
    case false_yes:
        return "Every wrong answer is a YES that should be NO." + not_found;
    case both_ways:
        return "Some wrong answers are YES, and some are NO." + not_found;
    }
    return {};
}

} // namespace tempter::cli
