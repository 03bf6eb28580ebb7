// The command line's words for the codes of the parser and the solver.
#pragma once

#include "tempter/answer.hpp"
#include "tempter/problem.hpp"
#include "testing/compare.hpp"

#include <string>
#include <string_view>

namespace tempter::cli {

/// "1 row", "2 rows".
[[nodiscard]] std::string counted(int count, std::string_view noun);

/// Without its line. Printable ASCII, whatever the input held.
[[nodiscard]] std::string describe(const judge::Problem& problem);

/// Why the solver gave no answer to a case that the parser accepted.
[[nodiscard]] std::string describe(Error error);

/// Why `answer`, a NO, holds for this T.
[[nodiscard]] std::string explain(const Answer& answer, int time);

[[nodiscard]] std::string describe(const testing::FormatFinding& finding);

/// Where to look for the cause of a symptom.
[[nodiscard]] std::string_view advise(testing::Symptom symptom);

} // namespace tempter::cli
