#include "cli/json.hpp"

#include "cli/sentences.hpp"

namespace tempter::cli {
namespace {

/// Requires printable ASCII.
std::string quote(std::string_view text) {
    std::string json = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') json += '\\';
        json += letter;
    }
    return json + '"';
}

std::string list(const std::vector<Run>& runs) {
    std::string json;
    for (const auto [first, last] : runs) {
        json += (json.empty() ? "[" : ",[") + std::to_string(first) + ',' + std::to_string(last) + ']';
    }
    return '[' + json + ']';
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
    return json + "}\n";
}

std::string as_json(const Times& times) {
    return R"({"yes":)" + list(times.yes) + R"(,"unknown":)" + list(times.unknown) + "}\n";
}

std::string as_json(const Counts& counts) {
    if (counts.status != Counts::Status::done) {
        const bool memory = counts.status == Counts::Status::too_large;
        return R"({"counts":null,"limit":)" + quote(memory ? "memory" : "time") + "}\n";
    }
    std::string members;
    for (const auto& [length, paths] : counts.by_length) {
        members += (members.empty() ? "" : ",") + quote(std::to_string(length)) + ':' + quote(paths);
    }
    return R"({"counts":{)" + members + "}}\n";
}

std::string as_json(const judge::Problem& problem) {
    return R"({"error":{"line":)" + std::to_string(problem.line) + R"(,"code":)" + quote(name_of(problem.fault)) +
           R"(,"message":)" + quote(describe(problem)) + "}}\n";
}

} // namespace tempter::cli
