// Reads judge input from files, and tells the user what is wrong with it.
#pragma once

#include "cli/console.hpp"
#include "judge/parser.hpp"

#include <functional>
#include <string>

namespace tempter::cli {

/// Calls `use` with each case of a file as soon as it is read, the unreadable ones included.
void read_cases(const std::string& path, Console& console, const std::function<void(const judge::Case&)>& use);

} // namespace tempter::cli
