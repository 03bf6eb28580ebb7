// Reads judge input as people paste it. docs/input.md describes what is accepted.
#pragma once

#include "tempter/board.hpp"
#include "tempter/problem.hpp"

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

namespace tempter::judge {

inline constexpr std::size_t max_input_bytes = std::size_t{64} << 20;

struct Case {
    int line = 0;  ///< The line of its header, from 1.
    Puzzle puzzle; ///< Valid if `readable()`.
    Problem error; ///< The first thing wrong with it.

    [[nodiscard]] bool readable() const { return error.fault == Fault::none; }

    bool operator==(const Case&) const = default;
};

/// All that an input holds.
struct Input {
    std::vector<Case> cases;       ///< In order. A case that cannot be read keeps its place.
    std::vector<Problem> problems; ///< Every error and warning, including the `error` of each such case.
};

/// Reads a whole input, in UTF-8, UTF-16 or GBK. Takes time and memory linear in its size. To handle each case as it
/// arrives, in constant memory, use a `Parser`.
[[nodiscard]] Input read_cases(std::string_view bytes);

/// Receives what a `Parser` finds, in the order of the input.
class Listener {
public:
    virtual ~Listener() = default;

    /// Called once for each case, readable or not. The reference is valid only during the call.
    virtual void on_case(const Case& found) = 0;

    /// Called for a warning, or an error of the input as a whole.
    virtual void on_problem(const Problem& problem) = 0;
};

/// Reads an input piece by piece. Takes time linear in the input, and a few megabytes of memory, however long
/// its lines are.
class Parser {
public:
    explicit Parser(Listener& listener);
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    ~Parser();

    /// Reads the next bytes, in UTF-8, UTF-16 or GBK. Where the input is cut into pieces makes no difference. A case is
    /// reported once the next one begins, since it could still get an extra row. Returns false if the input is too
    /// long.
    bool feed(std::string_view bytes);

    /// Ends the input, and reports the last case.
    void finish();

    /// Whether `0 0 0` has been read. No case is reported after that.
    [[nodiscard]] bool closed() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

/// The most that the judge itself sets: 1 < N, M < 7 and 0 < T < 50.
inline constexpr int judge_side = 6;
inline constexpr int judge_time = 49;

/// Whether the judge itself could set this puzzle.
[[nodiscard]] inline bool within_judge_limits(const Puzzle& puzzle) {
    const auto fits = [](int side) { return side > 1 && side <= judge_side; };
    return fits(puzzle.board.rows) && fits(puzzle.board.cols) && puzzle.time > 0 && puzzle.time <= judge_time;
}

} // namespace tempter::judge
