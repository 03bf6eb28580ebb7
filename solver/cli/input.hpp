// Reads judge input from files, and tells the user what is wrong with it.
#pragma once

#include "cli/console.hpp"
#include "tempter/parser.hpp"

#include <functional>
#include <optional>
#include <string>

namespace tempter::cli {

/// Calls `use` with each case of a file as soon as it is read, the unreadable ones included. Returns false if the
/// file as a whole is at fault.
bool read_cases(const std::string& path, Console& console, const std::function<void(const judge::Case&)>& use);

/// The bytes of a file, unless it is unreadable or longer than judge input may be.
[[nodiscard]] std::optional<std::string> read_whole(const std::string& path, Console& console);

} // namespace tempter::cli
