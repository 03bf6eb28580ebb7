#include "cli/json.hpp"

#include "cli/maze_words.hpp"
#include "cli/sentences.hpp"

#include <utility>

namespace tempter::cli {
namespace {

/// Requires printable ASCII, and line feeds.
std::string quote(std::string_view text) {
    std::string json = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || letter == '\n') json += '\\';
        json += letter == '\n' ? 'n' : letter;
    }
    return json + '"';
}

/// The items, each written by `write`, with commas between them.
std::string joined(const auto& items, const auto& write) {
    std::string json;
    for (const auto& item : items) json.append(json.empty() ? "" : ",").append(write(item));
    return json;
}

std::string list(const std::vector<Run>& runs) {
    const auto pair = [](Run run) { return '[' + std::to_string(run.first) + ',' + std::to_string(run.last) + ']'; };
    return '[' + joined(runs, pair) + ']';
}

std::string error_line(int line, std::string_view code, std::string_view message) {
    return R"({"error":{"line":)" + std::to_string(line) + R"(,"code":)" + quote(code) + R"(,"message":)" +
           quote(message) + "}}\n";
}

/// Closes a result's object, with its error if it has one.
std::string ending(Error error) {
    if (error == Error::none) return "}\n";
    return R"(,"error":{"code":)" + quote(name_of(error)) + R"(,"message":)" + quote(describe(error)) + "}}\n";
}

/// Programs read these mistakes under the names that the first releases gave them, so the JSON keeps those.
std::string_view released_name(std::string_view mistake) {
    if (mistake == "not_released") return "no_release";
    if (mistake == "leftover") return "leftovers";
    if (mistake == "leftover_flag") return "flag_kept";
    if (mistake == "leftover_walls") return "walls_kept";
    return mistake;
}

} // namespace

std::string as_json(const Answer& answer) {
    std::string json = R"({"verdict":)" + quote(name_of(answer.verdict));
    if (answer.verdict == Verdict::yes) json += R"(,"moves":)" + quote(answer.moves);
    if (answer.verdict == Verdict::no) json += R"(,"reason":)" + quote(name_of(answer.reason));
    if (answer.reason == Reason::parity || answer.reason == Reason::too_soon) {
        json += R"(,"shortest":)" + std::to_string(answer.bound);
    }
    if (answer.reason == Reason::too_late) {
        json += R"(,"ceiling":)" + quote(name_of(answer.ceiling)) + R"(,"at_most":)" + std::to_string(answer.bound);
    }
    return json + ending(answer.error);
}

std::string as_json(const Times& times) {
    std::string json = R"({"yes":)" + list(times.yes) + R"(,"unknown":)" + list(times.unknown);
    if (const std::optional<Extremes> extremes = extremes_of(times)) {
        json += R"(,"shortest":)" + std::to_string(extremes->shortest) + R"(,"longest":{"at_least":)" +
                std::to_string(extremes->longest_found) + R"(,"at_most":)" +
                std::to_string(extremes->longest_possible) + '}';
    }
    return json + ending(times.error);
}

std::string as_json(const Counts& counts, const Board& board) {
    if (counts.error != Error::none) return R"({"counts":null)" + ending(counts.error);
    if (counts.status != Counts::Status::done) {
        const bool memory = counts.status == Counts::Status::too_large;
        return R"({"counts":null,"limit":)" + quote(memory ? "memory" : "time") +
               (counts.too_wide ? R"(,"too_wide":true)" : "") + "}\n";
    }
    const auto member = [](const PathCount& count) {
        return quote(std::to_string(count.length)) + ':' + quote(count.paths);
    };
    return R"({"counts":{)" + joined(counts.by_length, member) + R"(},"total":)" + quote(total_paths(counts)) +
           R"(,"every_cell":)" + quote(paths_through_every_cell(counts, board)) + "}\n";
}

std::string as_json(const judge::MazeProblem& problem) {
    return error_line(problem.line, name_of(problem.fault), describe(problem));
}

std::string as_json(const judge::Problem& problem) {
    return error_line(problem.line, name_of(problem.fault), describe(problem));
}

std::string as_json(const testing::Test& test) {
    const auto& [board, time] = test.puzzle;
    const std::string cells = cells_of(board);
    std::vector<std::string> rows;
    for (int first = 0; first < board.size(); first += board.cols) rows.push_back(cells.substr(first, board.cols));
    return R"({"rows":[)" + joined(rows, quote) + R"(],"time":)" + std::to_string(time) + R"(,"verdict":)" +
           quote(name_of(test.verdict)) + R"(,"aim":)" + quote(released_name(test.aim)) + "}\n";
}

void write_json(const testing::Comparison& comparison, testing::Mistake mistake,
                const std::function<void(std::string_view)>& write) {
    const auto boolean = [](bool value) { return std::string(value ? "true" : "false"); };
    const auto format_error = [](const testing::FormatFinding& finding) {
        return R"({"code":)" + quote(name_of(finding.error)) + R"(,"line":)" + std::to_string(finding.line) +
               R"(,"lines":)" + std::to_string(finding.lines) + '}';
    };
    write(R"({"match":)" + boolean(comparison.matches()) + R"(,"conclusion":)" +
          quote(name_of(comparison.conclusion())));
    write(R"(,"cases":)" + std::to_string(comparison.cases) + R"(,"answers":)" + std::to_string(comparison.answers));
    write(R"(,"unchecked":)" + std::to_string(comparison.unchecked));
    write(R"(,"symptom":)" + quote(name_of(comparison.symptom)) + R"(,"mistake":)" +
          quote(released_name(name_of(mistake))));
    write(R"(,"advice":)" + quote(advise(comparison.symptom, mistake)));
    write(R"(,"byte_order_mark":)" + boolean(comparison.byte_order_mark));
    write(R"(,"console_lines":)" + std::to_string(comparison.console_lines));
    if (comparison.exit_status != 0) write(R"(,"exit_status":)" + std::to_string(comparison.exit_status));
    write(R"(,"blemishes":[)" + joined(comparison.format_findings, format_error) + R"(],"differences":[)");
    std::string_view comma;
    for (const auto& [index, line, expected] : comparison.differences) {
        write(std::exchange(comma, ","));
        write(R"({"case":)" + std::to_string(index + 1) + R"(,"line":)" + std::to_string(line) + R"(,"expected":)" +
              quote(name_of(expected)) + '}');
    }
    write("]}\n");
}

} // namespace tempter::cli
