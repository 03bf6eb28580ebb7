#include "support/boards.hpp"
#include "support/mazes.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tempter;
using namespace tempter::judge;
using mazes::read;

namespace {

struct Wrapper {
    std::string_view before, row_open, quote, separator, row_close, after;
};

constexpr Wrapper wrappers[] = {
    {"", "", "", "", "\n", ""},
    {"My first maze\n\n", "    ", "", "", "  \r\n", "\nHave fun with it!\n"},
    {"```text\n", "", "", "", "\n", "```\n"},
    {"", "", "", " ", "\n", ""},
    {"Level one\n=========\n", "", "", "  ", "\n\n", ""},
    {"", "", "", ",", "\n", ""},
    {"", "", "", ", ", ",\n", ""},
    {"\xEF\xBB\xBF", "", "\"", ";", "\r\n", ""},
    {"", "", "", "\t", "\n", ""},
    {"", "| ", "", " | ", " |\n", ""},
    {"grid = [", "[", "'", ",", "],", "]\n"},
    {"char maze[20][20] = { // the level\n", "    {", "'", ", ", "},\n", "};\nsolve(0, 0);\n"},
    {"vector<string> maze = {\n", "  \"", "", "", "\",\n", "};\n"},
};

} // namespace

TEST_CASE("a board comes back through random symbols, separators and wrappers") {
    Random random(41);
    for (int round = 0; round < 3000; ++round) {
        const Board board = boards::scattered(random, random.between(4, 12), random.between(4, 12), 0.3);
        if (std::ranges::count(board.walls, 1) < 2) continue;
        const Wrapper wrapper = random.pick(wrappers);
        const std::string wall = random.pick(std::array{"#", "X", "x", "*", "@", "W", "█", "⬛", "%", "＃", "墙", "?"});
        const std::string floor = random.pick(std::array{".", "_", "·", "⬜", "0"});
        const std::string start = random.pick(std::array{"S", "s", "A", "P", "🐕"});
        const std::string door = random.pick(std::array{"D", "E", "G", "T", "e", "B", "🚪"});
        // Two symbols that say nothing by themselves may rightly be unclear.
        if (wall == "?" && floor == "0") continue;

        std::string text = random.chance(0.3) && wrapper.before.empty()
                               ? "1\n" + std::to_string(board.rows) + ' ' + std::to_string(board.cols) + '\n'
                               : "";
        text += wrapper.before;
        for (int cell = 0; cell < board.size(); ++cell) {
            text += cell % board.cols == 0 ? wrapper.row_open : wrapper.separator;
            text.append(wrapper.quote)
                .append(cell == board.start    ? start
                        : cell == board.door   ? door
                        : board.is_floor(cell) ? floor
                                               : wall)
                .append(wrapper.quote);
            if ((cell + 1) % board.cols == 0) text += wrapper.row_close;
        }
        text += wrapper.after;
        INFO(text);
        REQUIRE(read(text) == boards::show(board));
    }
}

TEST_CASE("0 and 1 are told apart by the ends, or else not at all") {
    CHECK(read("0 1 0\n0 0 0\n1 0 0\n") == "SX./.../X.D");
    CHECK(read("1 0 1\n1 1 1\n0 1 1\n") == "SX./.../X.D");
    CHECK(read("10111\n10001\n10101\n11101\n") == "XSXXX/X...X/X.X.X/XXXDX");
    CHECK(read("S01\n101\n10E\n") == "S.X/X.X/X.D");
    CHECK(read("0000\n0000\n0000\n0110\n") == "unclear_walls@4");
    CHECK(read("3 2\n0 1\n0 0\n1 0\n") == "SX/../XD");
    CHECK(read("0 0 1\n1 0 1\n") == "unclear_walls@1");
    CHECK(read("S01\n011\n10E\n", {.roles = {{"0", Role::wall}}}) == "SX./X../.XD");
    CHECK(read("1111\n1001\n1001\n1111\n") == "XXXX/XS.X/X.DX/XXXX");
}

TEST_CASE("unmarked ends are the gaps in an outer wall, or else the corners") {
    CHECK(read("#####\n    #\n## #\n#####\n") == "ragged_row@3");
    CHECK(read("#####\n    #\n##\n#####\n") == "XXXXX/S...X/XX..D/XXXXX");
    CHECK(read("#####\n    #\n## # \n#####\n") == "XXXXX/S...X/XX.XD/XXXXX");
    CHECK(read("..#\n...\n#..\n") == "S.X/.../X.D");
    CHECK(read("#..\n...\n...\n") == "no_start@0");
    CHECK(read("S..\n...\n...\n") == "no_door@0");
    CHECK(read("+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n") == "XXXXX/XS..X/XXX.X/XD..X/XXXXX");
}

TEST_CASE("what is damaged is named with its line, and never read") {
    CHECK(read("S..#\n.#.\n...E\n") == "ragged_row@2");
    CHECK(read("0 0 0 1\n0 1\n0 0 0 0\n1 1 0 0\n") == "ragged_row@2");
    CHECK(read("S..#\n.#S.\n...E\n") == "second_start@2");
    CHECK(read("S..#\n.#E.\n...G\n") == "second_door@3");
    CHECK(read("4 4\nS..#\n.#..\n...E\n") == "wrong_size@1");
    CHECK(read("S..#\n.#~.\n...E\n") == "unclear_walls@2");
    CHECK(read("..#.\n....\nwhat\n.#..\n....\n").starts_with("several_grids"));
    CHECK(read("2 2 1\n1 1 2 2\n3 1\n") == "bad_obstacle@3");
    CHECK(read("S" + std::string(255, '.') + "E\n") == "too_large@1");
    std::string tall = "S.\n";
    for (int row = 0; row < 300; ++row) tall += "..\n";
    CHECK(read(tall) == "too_large@257");
    CHECK(read("Hello, world.\nNothing to see here.\n") == "no_grid@0");
    CHECK(read("S.\n#.\n", {.door = Place{1, 0}}) == "bad_door@0");
}

TEST_CASE("several mazes are read in order, and options settle the ends") {
    CHECK(read("2\n2 3\nS.#\n..G\n3 2\nS.\n#.\nG.\n0 0\n") == "S.X/..D S./X./D.");
    CHECK(read("S.#\n..E\n\nE.#\n..S\n") == "S.X/..D D.X/..S");
    CHECK(read("S.S\n..E\n", {.start = Place{0, 2}}) == "..S/..D");
    CHECK(read("..#\n...\n", {.door = Place{1, 0}}) == "S.X/D..");
    CHECK(read("type octile\nheight 2\nwidth 4\nmap\n.TG.\n.S@.\n") == "SX../..XD");
    CHECK(read("@.#\n#.*\n") == "S.X/X.D");
}
