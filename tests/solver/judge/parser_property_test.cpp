// Random puzzles, written in random mixtures of the ways that people paste them.
#include "core/random.hpp"
#include "judge/reading.hpp"
#include "judge/unicode.hpp"
#include "support/scope.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <array>
#include <string>

using namespace tempter;
using namespace tempter::judge;

namespace {

using Lines = std::vector<std::string>;

Puzzle random_puzzle(Random& random) {
    const int rows = random.between(1, 7);
    const int cols = random.between(2, 7);
    std::string cells = "SD";
    while (std::ssize(cells) < rows * cols) cells += random.chance(0.3) ? 'X' : '.';
    random.shuffle(cells);
    return {*board_from_cells(rows, cols, cells), random.below(60)};
}

Lines lines_of(const Puzzle& puzzle) {
    const auto& [board, time] = puzzle;
    Lines lines = {std::to_string(board.rows) + ' ' + std::to_string(board.cols) + ' ' + std::to_string(time)};
    for (int at = 0; at < board.size(); at += board.cols) lines.push_back(cells_of(board).substr(at, board.cols));
    return lines;
}

/// One way of writing, kept up through a whole input.
class Style {
public:
    explicit Style(Random& random)
        : before_(random.pick(std::array{"", "", "\t", "> ", "// ", " * ", "# ", "\u00A0\u200B", "<p>", "\""})),
          after_(random.pick(std::array{"", "", "  ", "<br>", "</p>", "\u3000", "\","})),
          end_(random.pick(std::array{"\n", "\n", "\r\n", "\r", "\n\n"})),
          gap_(random.pick(std::array{"", "", " ", "\t", "&nbsp;"})),
          cells_(random.pick(std::array{".XSD", ".xsd", ".#SD"})), wide_(random.chance(0.2)) {}

    [[nodiscard]] std::string write(const std::string& line) const {
        std::string text = before_;
        for (const char letter : line) {
            const std::size_t cell = std::string_view(".XSD").find(letter);
            const char32_t shown = cell < 4 ? cells_[cell] : letter;
            append_character(text, wide_ && shown != ' ' ? shown - '!' + U'！' : shown);
            if (cell < 4) text += gap_;
        }
        return text + after_ + end_;
    }

    [[nodiscard]] std::string write_prose(const std::string& line) const { return before_ + line + after_ + end_; }

private:
    std::string before_, after_, end_, gap_, cells_;
    bool wide_;
};

std::string write_all(const std::vector<Lines>& cases, Random& random) {
    constexpr std::array prose = {"Sample Input",          "样例 2：", "YES", "```", "-----",
                                  "if (t == 0) return 1;", "答案是 NO"};
    const Style style(random);
    std::string text;
    for (const Lines& lines : cases) {
        if (random.chance(0.3)) text += style.write_prose(random.pick(prose));
        for (const std::string& line : lines) text += style.write(line);
    }
    return text + (random.chance(0.5) ? style.write("0 0 0") : "");
}

/// Requires two rows or more.
void damage(Lines& lines, Random& random) {
    const int row = random.between(1, static_cast<int>(lines.size()) - 1);
    const int col = random.below(static_cast<int>(lines[row].size()));
    switch (random.below(7)) {
    case 0:
        lines[row].erase(col, 1);
        break;
    case 1:
        lines[row].insert(col, ".");
        break;
    case 2:
        lines[row][col] = random.pick(std::string_view("?O0@o"));
        break;
    case 3:
        lines.erase(lines.begin() + row);
        break;
    case 4:
        lines.insert(lines.begin() + row, random.chance(0.5) ? lines[row] : std::string(lines[row].size(), '.'));
        break;
    case 5:
        lines[0].erase(lines[0].rfind(' '));
        break;
    default:
        lines[row][col] = lines[row][col] == 'S' ? 'D' : 'S';
    }
}

/// Loses whole lines, and perhaps a part of the header too. Something is always left.
void cut_down(Lines& lines, Random& random) {
    const int rows = static_cast<int>(lines.size()) - 1;
    const auto drop_last_number = [&] { lines[0].erase(lines[0].rfind(' ')); };
    switch (random.below(6)) {
    case 0:
        lines.erase(lines.begin());
        break;
    case 1:
        lines.resize(1 + random.below(rows));
        break;
    case 2:
        drop_last_number();
        lines.resize(2 + random.below(rows));
        break;
    case 3:
        drop_last_number();
        lines.erase(lines.begin() + 1, lines.end() - 1);
        break;
    case 4:
        drop_last_number();
        lines.insert(lines.begin(), std::to_string(random.between(1, 7))); // A count of cases
        break;
    default:
        drop_last_number();
        drop_last_number();
    }
}

/// Requires that the text has these three cases, of which only the victim is unreadable.
void require_error_in_place(const std::string& text, const std::array<Puzzle, 3>& puzzles, int victim) {
    CAPTURE(text);
    const Reading reading(text);
    REQUIRE(reading.cases.size() == 3);
    for (int i = 0; i < 3; ++i) {
        REQUIRE((i == victim ? !reading.cases[i].readable() : reading.cases[i].puzzle == puzzles[i]));
    }
}

} // namespace

TEST_CASE("every style gives back the puzzles, however the bytes are cut up") {
    for (int seed = 0; seed < scope::rounds(2000); ++seed) {
        Random random(seed);
        std::vector<Puzzle> puzzles;
        std::vector<Lines> cases;
        for (int left = random.between(1, 4); left > 0; --left) {
            cases.push_back(lines_of(puzzles.emplace_back(random_puzzle(random))));
        }
        const std::string text = write_all(cases, random);
        CAPTURE(seed, text);
        const Reading reading(text);
        std::vector<Puzzle> read;
        for (const Case& found : reading.cases) read.push_back(found.puzzle);
        REQUIRE(read == puzzles);
        REQUIRE(reading.problems.empty());
        REQUIRE(Reading(text, random.between(1, 9)) == reading);
    }
}

TEST_CASE("a damaged case is an error in its own place, and the others keep theirs") {
    for (int seed = 0; seed < scope::rounds(4000); ++seed) {
        Random random(seed);
        const std::array puzzles = {random_puzzle(random), random_puzzle(random), random_puzzle(random)};
        const int victim = random.below(3);
        if (puzzles[victim].board.rows == 1) continue;
        std::vector<Lines> cases = {lines_of(puzzles[0]), lines_of(puzzles[1]), lines_of(puzzles[2])};
        damage(cases[victim], random);
        CAPTURE(seed);
        require_error_in_place(write_all(cases, random), puzzles, victim);
    }
}

TEST_CASE("so is a case that has lost lines, or numbers of its header") {
    for (int seed = 0; seed < scope::rounds(20000); ++seed) {
        Random random(seed);
        const std::array puzzles = {random_puzzle(random), random_puzzle(random), random_puzzle(random)};
        const int victim = random.below(3);
        std::vector<Lines> cases = {lines_of(puzzles[0]), lines_of(puzzles[1]), lines_of(puzzles[2])};
        cut_down(cases[victim], random);
        std::string text;
        for (const Lines& lines : cases) {
            for (const std::string& line : lines) text += line + '\n';
        }
        CAPTURE(seed);
        // With no rows left, a header that equals the next one reads as doubled.
        if (victim < 2 && cases[victim] == Lines{cases[victim + 1][0]}) continue;
        // So does a lone row that equals the one above it.
        if (victim > 0 && cases[victim] == Lines{cases[victim - 1].back()}) continue;
        require_error_in_place(text, puzzles, victim);
    }
}

TEST_CASE("a doubled header changes no case, in any style") {
    for (int seed = 0; seed < 500; ++seed) {
        Random random(seed);
        const std::array puzzles = {random_puzzle(random), random_puzzle(random)};
        std::vector<Lines> cases = {lines_of(puzzles[0]), lines_of(puzzles[1])};
        Lines& lines = cases[random.below(2)];
        lines.insert(lines.begin(), std::string(lines[0]));
        const std::string text = write_all(cases, random);
        CAPTURE(seed, text);
        const Reading reading(text);
        REQUIRE(std::ranges::equal(reading.cases, puzzles, {}, &Case::puzzle));
        REQUIRE(reading.problems.size() == 1);
        REQUIRE(reading.problems[0].fault == Fault::doubled_header);
    }
}
