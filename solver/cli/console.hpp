// Files and the standard streams, through POSIX calls: iostream would triple the size of the WebAssembly.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace tempter::cli {

/// The exit status.
enum class Status : std::uint8_t { ok = 0, fault_found = 1, bad_input = 2, undecided = 3, bug = 4 };

/// Buffers standard output and standard error, and keeps the exit status.
class Console {
public:
    Console();

    void print(std::string_view text) {
        out_ += text;
        if (out_.size() >= buffer_size) flush();
    }
    /// Writes a line to standard error, after the program's name. A message may quote a file name or an option, so
    /// its control characters are replaced.
    void warn(std::string_view message);
    /// The same, and the run ends with `Status::bad_input`.
    void fail(std::string_view message);
    /// Keeps the more severe of this status and the present one.
    void raise(Status status);

    /// Ends the process if the output cannot be written.
    void flush();
    /// Writes the answers so far and a message, and ends the process. It allocates nothing.
    [[noreturn]] void exit_for_lack_of_memory();
    [[nodiscard]] Status status() const { return status_; }

private:
    /// A larger buffer saves no time, and a pipe takes no more at once.
    static constexpr std::size_t buffer_size = std::size_t{1} << 16;

    std::string out_;
    std::string errors_;
    bool on_terminal_;
    Status status_ = Status::ok;
};

/// A file, or standard input for the path "-".
class Source {
public:
    explicit Source(const std::string& path);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    ~Source();

    /// The next bytes, good until the next call. Empty at the end, or after an error.
    [[nodiscard]] std::string_view read();

    /// Why it could not be opened or read; empty if all is well.
    [[nodiscard]] const std::string& error() const { return error_; }
    /// Zero unless it is a regular file.
    [[nodiscard]] std::uint64_t size() const;
    [[nodiscard]] bool is_terminal() const;

private:
    int descriptor_;
    std::string buffer_;
    std::string error_;
};

/// Returns why it failed, or nothing.
[[nodiscard]] std::string write_file(const std::string& path, std::string_view bytes);

} // namespace tempter::cli
