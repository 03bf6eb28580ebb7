#include "cli/console.hpp"

#include "cli/printable.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __EMSCRIPTEN__
#include <emscripten/emscripten.h>
#endif

namespace tempter::cli {
namespace {

bool is_terminal(int descriptor) {
    struct stat facts{};
    if (fstat(descriptor, &facts) != 0 || !S_ISCHR(facts.st_mode)) return false;
#ifdef __EMSCRIPTEN__
    // Its own `isatty` says yes for every standard stream.
    return EM_ASM_INT({ return require("node:tty").isatty($0); }, descriptor) != 0;
#else
    return isatty(descriptor) == 1;
#endif
}

/// Opens a file that is to be read or written from start to end. It may be a pipe, as in `<(./a.out)`.
int open_stream(const std::string& path, int flags) {
    const int descriptor = open(path.c_str(), flags, 0666);
#ifdef __EMSCRIPTEN__
    // It would otherwise name a position in each read and write, which a pipe refuses.
    if (descriptor >= 0) EM_ASM({ FS.getStream($0).seekable = false; }, descriptor);
#endif
    return descriptor;
}

/// Whether a call that just failed should be made again. A stream that a parent made non-blocking gets a short wait.
bool should_retry() {
    if (errno != EAGAIN) return errno == EINTR;
    usleep(1000);
    return true;
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && !should_retry()) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return true;
}

} // namespace

Console::Console() : on_terminal_(is_terminal(STDOUT_FILENO)) {}

void Console::warn(std::string_view message) {
    errors_.append("tempter: ").append(printable(message)).append("\n");
    // On a terminal, a reader should see it beside its case.
    if (on_terminal_ || errors_.size() >= buffer_size) flush();
}

void Console::fail(std::string_view message) {
    warn(message);
    raise(Status::bad_input);
}

void Console::raise(Status status) {
    constexpr std::array by_severity = {Status::ok, Status::undecided, Status::fault_found, Status::bad_input,
                                        Status::bug};
    if (std::ranges::find(by_severity, status) > std::ranges::find(by_severity, status_)) status_ = status;
}

void Console::exit_for_lack_of_memory() {
    write_all(STDOUT_FILENO, out_);
    write_all(STDERR_FILENO, errors_);
    write_all(STDERR_FILENO,
              "tempter: out of memory, so the rest is not answered; lower --memory-limit, or allow the process more\n");
    raise(Status::undecided);
    std::_Exit(static_cast<int>(status_));
}

void Console::flush() {
    const bool written = write_all(STDOUT_FILENO, out_);
    // A closed pipe only means that the reader, such as `head`, has seen enough.
    if (!written && errno != EPIPE) errors_ += std::string("tempter: cannot write: ") + std::strerror(errno) + "\n";
    write_all(STDERR_FILENO, errors_);
    if (!written) std::_Exit(static_cast<int>(Status::bad_input));
    out_.clear();
    errors_.clear();
}

Source::Source(const std::string& path)
    : descriptor_(path == "-" ? STDIN_FILENO : open_stream(path, O_RDONLY)), buffer_(std::size_t{1} << 16, '\0') {
    if (descriptor_ < 0) error_ = std::strerror(errno);
    if (path.empty()) error_ = "the file name is empty";
}

Source::~Source() {
    if (descriptor_ > STDIN_FILENO) close(descriptor_);
}

std::string_view Source::read() {
    while (error_.empty()) {
        const ssize_t count = ::read(descriptor_, buffer_.data(), buffer_.size());
        if (count >= 0) return {buffer_.data(), static_cast<std::size_t>(count)};
        if (!should_retry()) error_ = std::strerror(errno);
    }
    return {};
}

std::uint64_t Source::size() const {
    struct stat facts{};
    return fstat(descriptor_, &facts) == 0 && S_ISREG(facts.st_mode) ? facts.st_size : 0;
}

bool Source::is_terminal() const {
    return cli::is_terminal(descriptor_);
}

std::string write_file(const std::string& path, std::string_view bytes) {
    const int descriptor = open_stream(path, O_WRONLY | O_CREAT | O_TRUNC);
    if (descriptor < 0) return std::strerror(errno);
    const std::string error = write_all(descriptor, bytes) ? "" : std::strerror(errno);
    close(descriptor);
    return error;
}

} // namespace tempter::cli
