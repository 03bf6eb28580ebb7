// Reads judge input from files, and tells the user what is wrong with it.
#pragma once

#include "cli/console.hpp"
#include "tempter/parser.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace tempter::cli {

/// Calls `use` with each case of a file as soon as it is read, the unreadable ones included. Returns false if the
/// file as a whole is at fault.
bool read_cases(const std::string& path, Console& console, const std::function<void(const judge::Case&)>& use);

/// The same, for an open file from which `start` has been read already.
bool read_cases(Source& source, std::string_view start, const std::string& path, Console& console,
                const std::function<void(const judge::Case&)>& use);

/// What a message about this file begins with.
[[nodiscard]] std::string place_of(const std::string& path);

/// Calls `use` with the bytes of an open file, piece by piece. Returns false if it is unreadable, or longer than judge
/// input may be.
bool read_bytes(Source& source, const std::string& path, Console& console,
                const std::function<void(std::string_view)>& use);

/// Whether the file has given no error so far. If it has, tells the user.
bool is_readable(const Source& source, const std::string& path, Console& console);

/// Tells the user that the solver failed on a case through a bug of its own.
void report_bug(const std::string& path, const judge::Case& found, Error error, Console& console);

} // namespace tempter::cli
