// Why a call gave no answer. The library throws nothing: each result carries one of these codes.
#pragma once

#include <cstdint>
#include <string_view>

namespace tempter {

/// Of the faults in the input, the first that applies is given.
enum class Error : std::uint8_t {
    none,
    invalid_size,  ///< `rows` or `cols` is not from 1 to `max_side`.
    invalid_walls, ///< `walls` does not have one entry for each cell.
    invalid_start, ///< The start is off the board, or on a wall.
    invalid_door,  ///< The door is off the board, or on a wall.
    start_is_door, ///< The start and the door are the same cell.
    invalid_time,  ///< T is not from 0 to `max_time`.
    failed_check,  ///< A path that the solver found breaks the rules. This is a bug in Tempter, not in the input.
};

[[nodiscard]] constexpr std::string_view name_of(Error error) {
    constexpr std::string_view names[] = {"",
                                          "invalid_size",
                                          "invalid_walls",
                                          "invalid_start",
                                          "invalid_door",
                                          "start_is_door",
                                          "invalid_time",
                                          "failed_check"};
    return names[static_cast<int>(error)];
}

} // namespace tempter
