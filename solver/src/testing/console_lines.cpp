#include "testing/console_lines.hpp"

#include "judge/scan.hpp"
#include "judge/tidy.hpp"
#include "judge/unicode.hpp"

#include <algorithm>
#include <charconv>
#include <string>

namespace tempter::testing {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// How the lines begin that a terminal shows before a program runs, or an IDE after it.
constexpr std::string_view notices[] = {
    "Microsoft Windows [",
    "(c) Microsoft Corporation",
    "Windows PowerShell",
    "Copyright (C) Microsoft",
    "版权所有",
    "Install the latest PowerShell",
    "安装最新的 PowerShell",
    "Active code page:",
    "活动代码页",
    "Last login:",
    "Press any key to",
    "Press ENTER to",
    "请按任意键继续",
    "按任意键关闭",
    "To automatically close the console",
    "要在调试停止时自动关闭控制台",
};

/// What comes before the exit status in an IDE's footer.
constexpr std::string_view status_phrases[] = {
    "with return value",   // Dev-C++
    "Process returned",    // Code::Blocks
    "exited with code",    // Visual Studio
    "已退出,代码为",       // The same. Tidying has narrowed the comma.
    "已退出,返回代码为",   // The same, before 2019.
    "with exit code",      // CLion and PyCharm
    "进程已结束,退出代码", // The same.
};

/// Dev-C++ draws this above its footer.
constexpr std::string_view footer_rule = "--------------------------------";

/// As in "C:\Users" or "d:/code".
bool starts_with_drive(std::string_view text) {
    return text.size() > 2 && judge::is_letter(text[0]) && text[1] == ':' && (text[2] == '\\' || text[2] == '/');
}

/// Whether a line begins with the prompt of cmd, PowerShell or a Unix shell.
bool is_prompt(std::string_view line) {
    // The name of an active environment, as in "(base) ".
    if (line.starts_with('(') && line.contains(") ")) line.remove_prefix(line.find(") ") + 2);
    if (line.starts_with("PS ") || starts_with_drive(line)) return line.contains('>');
    const std::string_view first_word = line.substr(0, line.find(' '));
    if (first_word == "$" || first_word == "%" || first_word == "❯" || first_word == "➜") return true;
    // "ann@pc:~/oj$", "[ann@pc oj]#", "ann@mac oj %", and Git Bash's "ann@pc MINGW64 ~".
    const std::size_t at = first_word.find('@');
    if (at != npos && at > 0 && at + 1 < first_word.size() && judge::is_letter(line[line.starts_with('[') ? 1 : 0])) {
        return line.find_first_of("$#%", at) != npos || line.contains(" MINGW");
    }
    // "~/oj$" and "bash-5.2$".
    return (first_word.starts_with('~') || first_word.contains("sh-")) && first_word.ends_with('$');
}

/// CLion and PyCharm begin with the command that they run.
bool is_command(std::string_view line) {
    if (line.starts_with('"')) line.remove_prefix(1);
    if (starts_with_drive(line)) return line.contains(".exe");
    return line.starts_with('/') && (line.contains("/cmake-build-") || line.contains("/bin/python"));
}

bool is_notice(std::string_view text) {
    return text == footer_rule || text == "^Z" || text == "^D" ||
           std::ranges::any_of(notices, [&](std::string_view notice) { return text.starts_with(notice); });
}

bool only_cells_and_numbers(std::string_view text) {
    return std::ranges::all_of(
        text, [](char byte) { return judge::is_digit(byte) || judge::symbol_of(byte) != judge::Symbol::other; });
}

} // namespace

ConsoleLines::Reading ConsoleLines::read(std::string_view line) {
    line = judge::trimmed(line, " \t");
    for (const std::string_view answer : {"YES", "NO"}) {
        if (line == answer) {
            ended_ = false;
            return {};
        }
        if (line.starts_with(answer) && is_prompt(line.substr(answer.size()))) return {ConsoleLine::other, answer};
        if (line.ends_with(answer)) {
            const ConsoleLine kind = read_echo(judge::tidy(line.substr(0, line.size() - answer.size())));
            if (kind == ConsoleLine::row || kind == ConsoleLine::other) return {kind, answer};
        }
    }
    const std::string text = judge::tidy(line);
    if (const ConsoleLine kind = read_echo(text); kind != ConsoleLine::none) return {kind};
    if (read_footer(text) || is_notice(text) || is_prompt(line) || is_command(line)) return {ConsoleLine::other};
    // "Press any key" follows a footer in the system's own language and encoding.
    const bool foreign = !text.empty() && static_cast<std::uint8_t>(text.front()) >= 0x80;
    return {ended_ && foreign ? ConsoleLine::other : ConsoleLine::none};
}

ConsoleLine ConsoleLines::read_echo(std::string_view text) {
    text = judge::trimmed(text, " ");
    if (text.empty() || !only_cells_and_numbers(text)) return ConsoleLine::none;
    const judge::Numbers numbers = judge::find_numbers(text, 1);
    if (numbers.count == 0 && rows_left_ > 0 && judge::WordCounts(text).cells > 0) {
        --rows_left_;
        return ConsoleLine::row;
    }
    if (numbers.count != 3 || numbers.begin != 0 || !numbers.only_blanks) return ConsoleLine::none;
    const auto [rows, cols, time] = numbers.values;
    if (numbers.end == text.size()) {
        rows_left_ = rows;
        return rows == 0 && cols == 0 && time == 0 ? ConsoleLine::other : ConsoleLine::header;
    }
    const bool whole_board = judge::WordCounts(text).cells >= std::max<std::int64_t>(2, std::int64_t{rows} * cols);
    return whole_board ? ConsoleLine::other : ConsoleLine::none;
}

bool ConsoleLines::read_footer(std::string_view text) {
    for (const std::string_view phrase : status_phrases) {
        const std::size_t at = text.find(phrase);
        const std::size_t number = at == npos ? npos : text.find_first_of("-0123456789", at);
        if (number == npos) continue;
        std::from_chars(text.data() + number, text.data() + text.size(), exit_status_);
        ended_ = true;
        return true;
    }
    return false;
}

} // namespace tempter::testing
