// The command line's words for the codes of the parser and the solver.
#pragma once

#include "tempter/answer.hpp"
#include "tempter/problem.hpp"
#include "testing/known_mistakes.hpp"

#include <string>
#include <string_view>

namespace tempter::cli {

/// "U+2588".
[[nodiscard]] std::string code_point(char32_t code);

/// "1 row", "2 rows".
[[nodiscard]] std::string counted(int count, std::string_view noun);

/// Without its line. Printable ASCII, whatever the input held.
[[nodiscard]] std::string describe(const judge::Problem& problem);

/// Why the solver gave no answer to a case that the parser accepted.
[[nodiscard]] std::string describe(Error error);

/// Why `answer`, a NO, holds for this T.
[[nodiscard]] std::string explain(const Answer& answer, int time);

[[nodiscard]] std::string describe(const testing::FormatFinding& finding);

/// The mistake, if one is known; else the symptom.
[[nodiscard]] std::string advise(testing::Symptom symptom, testing::Mistake mistake);

} // namespace tempter::cli
