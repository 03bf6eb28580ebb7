// The reader accounts for every line. What looks like a row or an end is used or reported, and never passed over.
#include "support/mazes.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace tempter;
using namespace tempter::judge;
using mazes::read;

namespace {

constexpr const char* square = "S..X/.X../..../X.XD";
constexpr const char* ring = ".SD/.X./...";

std::string ring_array() {
    return "maze = [[0,0,0],[0,1,0],[0,0,0]]\n";
}

} // namespace

TEST_CASE("a label or a remark does not cost a row") {
    CHECK(read("Input: 0 0 0 1\n0 1 0 0\n0 0 0 0\n1 0 1 0\n") == square);
    CHECK(read("Input: 0,0,0,1\n0,1,0,0\n0,0,0,0\n1,0,1,0\n") == square);
    CHECK(read("输入：0 0 0 1\n0 1 0 0\n0 0 0 0\n1 0 1 0 （出口）\n") == square);
    CHECK(read("maze = 0 0 0 1\n       0 1 0 0\n       0 0 0 0\n       1 0 1 0\n") == square);
    CHECK(read("Start 0 0 0 1\n      0 1 0 0\n      0 0 0 0\n      1 0 1 0 Finish\n") == square);
    CHECK(read("0 0 0 1\n0 1 0 0\n0 0 0 0\n1 0 1 0  <- exit\n") == square);
    CHECK(read("0 0 0 1 // top\n0 1 0 0 # second row\n0 0 0 0\n1 0 1 0 (the last one)\n") == square);
    CHECK(read("0,0,0,1 <- start\n0,1,0,0\n0,0,0,0\n1,0,1,0,exit\n") == square);
    CHECK(read("0,0,0,1,start here\n0,1,0,0,\n0,0,0,0,\n1,0,1,0,exit\n") == square);
    CHECK(read("Row 1: 0 0 0 1\nRow 2: 0 1 0 0\nRow 3: 0 0 0 0\nRow 4: 1 0 1 0\n") == square);
    CHECK(read("4 4\n0 0 0 1 // one\n0 1 0 0 // two\n0 0 0 0 // three\n1 0 1 0 // four\n") == square);
    CHECK(read("S . . #\n. # . .\n. . . .\n# . # E # the way out\n") == square);
    CHECK(read("Input: S..#\n.#..\n....\n#.#E\n") == square);
    CHECK(read("00E\nS00\n110 // the only walls\n", {.roles = {{"1", Role::wall}}}) == "..D/S../XX.");
    CHECK(read("0001\n0100\n0000\n1010 <- exit\n") == square);
    CHECK(read("row 1: S..#\nrow 2: .#..\nrow 3: ....\nrow 4: #.#E\n") == square);
    CHECK(read("S..# // one\n.#.. // two\n.... // three\n#.#E // four\n") == square);
    CHECK(read("m = [\n [0,0,0,1], # [1,1,1,1] before\n [0,1,0,0],\n [0,0,0,0],\n [1,0,1,0], # exit\n]\n") == square);
    CHECK(read("\x1B[32mS\x1B[0m..#\n.#..\n....\n#.#\x1B[1;31mD\x1B[0m\n") == square);
}

TEST_CASE("words are symbols too") {
    CHECK(read("Start\t\tX\t\t\n\tX\t\t\tX\n\t\t\tX\t\nX\t\t\t\t\nX\tX\t\t\tFinish\n") ==
          "S.X../.X..X/...X./X..../XX..D");
    CHECK(read("Start,,,\n,X,,X\n,,,\n,,,END\n") == "S.../.X.X/..../...D");
    CHECK(read("start,floor,floor,wall\nfloor,wall,floor,floor\nfloor,floor,floor,floor\nwall,floor,wall,exit\n") ==
          square);
    CHECK(read("START path path WALL\npath WALL path path\npath path path path\nWALL path WALL GOAL\n") == square);
    CHECK(read("起点,,,墙壁\n,墙壁,,\n,,,\n墙壁,,墙壁,终点\n") == square);
    CHECK(read("0,start,0\n0,1,0\nexit,0,0\n") == ".S./.X./D..");
    CHECK(read("[[\"start\",\"open\",\"wall\"],\n[\"wall\",\"open\",\"goal\"]]\n") == "S.X/X.D");
    CHECK(read("start,grass,tree\ntree,grass,grass\ntree,tree,exit\n") == "unclear_walls@1");
    CHECK(read("start,grass,tree\ntree,grass,grass\ntree,tree,exit\n", {.roles = {{"grass", Role::wall}}}) ==
          "SX./.XX/..D");
    CHECK(read("Start,,X\n,X,\n\nX,,\n,,Exit\n") == "S.X/.X./X../..D");
    CHECK(read("In;;X\n;X;\n;;Out\n") == "S.X/.X./..D");
    CHECK(read("S,.,.\n.,Bone,.\n.,.,E\n") == "unclear_walls@2");
    CHECK(read("S,,X,\n,lava,,X\nX,,,E\n") == "unclear_walls@2");
}

TEST_CASE("a title, a heading or a key is still no row") {
    CHECK(read("Level one,,,\nS,,,X\n,X,,\n,,,\nX,,X,E\n") == square);
    CHECK(read("c1,c2,c3,c4\n0,0,0,1\n0,1,0,0\n0,0,0,0\n1,0,1,0\n") == square);
    CHECK(read("0 0 0 1\n0 1 0 0\n0 0 0 0\n1 0 1 0\n0 floor 1 wall\n") == square);
    CHECK(read("0 0 0\n0 1 0\n0 0 0\n0 is floor\n1 is wall\n") == "S../.X./..D");
    CHECK(read("### Level 1\nS..#\n.#..\n....\n#.#E\nGood luck...\n") == square);
    CHECK(read("START\n0 0 0 1\n0 1 0 0\n0 0 0 0\n1 0 1 0\nEND\n") == square);
    CHECK(read("0 0 0 1\n0 1 0 0\n0 0 0 0\n1 0 1 0\nPath: (0,0) (0,1) (0,2) (1,2)\n") == square);
    CHECK(read("0,0,0\n0,1,0\n0,0,0\nstart,0,1\nend,0,2\n") == ring);
    CHECK(read("int[][] m = { new int[]{0,1,0}, new int[]{0,0,0} };\n") == "SX./..D");
}

TEST_CASE("a line that looks like a row, but cannot be read as one, is reported") {
    CHECK(read("0 0 0 1\n0 1 0 0\n0 0 0 0\n1 0 1\n") == "stray_row@4");
    CHECK(read("0 0 0 1\n0 1 0 0\n0 0 0 0\n1 0 1 <- exit\n") == "stray_row@4");
    CHECK(read("0 0 0 1\n0 1 0 0\n0 0 0 0\nOutput: 1 0 1 0\n") == "stray_row@4");
    CHECK(read("S..#\n.#..\n...E\nlast#.#.\n") == "stray_row@4");
    CHECK(read("1) 0 0 0\n0 0 1\n0 1 0\n0 0 0\n") == "stray_row@1");
    CHECK(read("Dog,,,\n,X,,X\n,,X,\n,,,Bone\n") == "stray_row@1");
    CHECK(read("Cheese;floor;Mouse\nfloor;wall;floor\nfloor;wall;floor\n") == "stray_row@1");
    CHECK(read("S,,X,\n,X,,E\n,,tree,\n") == "stray_row@3");
    CHECK(read("Input: [0,0,0,1]\n[0,1,0,0]\n[0,0,0,0]\n[1,0,1,0]\n") == "stray_row@1");
    CHECK(read("maze = [\n[1]*5,\n[1,0,0,0,1],\n[1,0,1,0,1],\n[1,0,0,0,1],\n[1]*5]\n") == "stray_row@2");
    CHECK(read("maze = [\n[0,0,0],\n[0,1,0],\nOPEN_ROW,\n]\n") == "stray_row@4");
    CHECK(read("maze = [\n'#' * 4,\n'#S.#',\n'#.E#',\n]\n") == "stray_row@2");
    CHECK(read("maze = [[0,0,0],[0,1,0]]\nmaze.append([0,0,0])\n") == "stray_row@2");
    CHECK(read(ring_array() + "seen[0][0] = 1\nmaze[0][1] = 1\n") == "stray_row@3");
    CHECK(read("0 0 0 1\n0 1 0 0\n0 0 0 0\n1 0 1\n", {.skipped_lines = {4}}) == "S..X/.X../...D");
}

TEST_CASE("ends that code or prose gives are used") {
    CHECK(read("{\n \"grid\": [[0,0,0],[0,1,0],[0,0,0]],\n \"start\": [\n  0,\n  1\n ],\n \"end\": [\n  0,\n  2\n "
               "]\n}\n") == ring);
    CHECK(read("{\n \"start\": {\n  \"row\": 0,\n  \"col\": 1\n },\n \"goal\": {\n  \"col\": 2,\n  \"row\": 0\n },\n "
               "\"grid\": [[0,0,0],[0,1,0],[0,0,0]]\n}\n") == ring);
    CHECK(read(ring_array() + "start, end = (0, 1), (0, 2)\n") == ring);
    CHECK(read(ring_array() + "const [goal, start] = [[0, 2], [0, 1]];\n") == ring);
    CHECK(read(ring_array() + "sr, sc = 0, 1\ner, ec = 0, 2\n") == ring);
    CHECK(read(ring_array() + "(sr, sc), (tr, tc) = (0, 1), (0, 2)\n") == ring);
    CHECK(read(ring_array() + "start: tuple[int, int] = (0, 1)\nend: tuple[int, int] = (0, 2)\n") == ring);
    CHECK(read(ring_array() + "int start[2] = {0, 1};\nend[0] = 0; end[1] = 2;\n") == ring);
    CHECK(read(ring_array() + "#define START_ROW 0\n#define START_COL 1\nauto t = make_pair(0, 2);\n") == ring);
    CHECK(read(ring_array() + "S = (0, 1)\nE = (0, 2)\n") == ring);
    CHECK(read(ring_array() + "int[] mazeStart = new int[]{0, 1};\nPoint door = new Point(0, 2);\n") == ring);
    CHECK(read(ring_array() + "# start = (2, 0)\nstart = (0, 1)\nend = (0, 2)  # end = (2, 2)\n") == ring);
    CHECK(read(ring_array() + "/*\nstart = {2, 0};\n*/\nstart = {0, 1}; end = {0, 2};\n") == ring);
    CHECK(read(ring_array() + "start = (0, 1)\nend = (0, 2)\nqueue = [(start, 0, 0)]\n") == ring);
    CHECK(read(ring_array() + "// The start is at (0, 1), and the exit is at (0, 2).\n") == ring);
    CHECK(read(ring_array() + "# 1-indexed\nstart = (1, 2)\nend = (1, 3)\n") == ring);
    CHECK(read("...\n.#.\n...\nFind a path from (0,1) to (0,2).\n") == ring);
    CHECK(read("map = [0 0 0;\n0 1 0;\n0 0 0];\nstart = [1, 2];\ngoal = [1, 3];\n") == ring);
    CHECK(read(ring_array() + "int sx = 2, sy = 2, ex = 0, ey = 0;\n") == "D../.X./..S");
}

TEST_CASE("text that looks like an end is reported, unless it agrees with the usual ends") {
    CHECK(read(ring_array() + "int sx = 0, sy = 1, ex = 0, ey = 2;\n") == "unread_ends@2");
    CHECK(read(ring_array() + "start = (0, n - 1)\nend = (n - 1, 0)\n") == "unread_ends@2");
    CHECK(read(ring_array() + "start = (0, 1)\nend = (-1, 2)\n") == "unread_ends@3");
    CHECK(read(ring_array() + "start = (0, 1)\nend = (0, 2)\nstart = (2, 0)\n") == "unread_ends@2");
    CHECK(read(ring_array() + "mouse = (0, 1)\ncheese = (0, 2)\n") == "unread_ends@2");
    CHECK(read(ring_array() + "DOWN = (1, 0)\nRIGHT = (0, 1)\n") == "S../.X./..D");
    CHECK(read(ring_array() + "# start = (2, 0)\n") == "unread_ends@2");
    CHECK(read(ring_array() + "print(solve(maze, (0, 1), (0, 2)))\n") == "unread_ends@2");
    CHECK(read("...\n.#.\n...\nStart: B1\nEnd: C1\n") == "unread_ends@4");
    CHECK(read("...\n.#.\n...\nThe exit is in the top right corner.\n") == "unread_ends@4");
    CHECK(read("+ +-+\n|   |\n+-+ +\n|   |\n+-+ +\nstart = (1, 1)\n") == "unread_ends@6");
    CHECK(read(ring_array() + "print(solve(maze, (0, 0), (2, 2)))\n") == "S../.X./..D");
    CHECK(read("...\n.#.\n...\nStart at the top left, and exit at the bottom right.\n") == "S../.X./..D");
}

TEST_CASE("a word or a letter beside the grid points at an end") {
    constexpr const char* upwards = "XDXXXXX/X...X.X/XXX.X.X/X.....X/XXXXXSX";
    constexpr const char* leftwards = "XXXXXXX/D...X.X/XXX.X.X/X.....S/XXXXXXX";
    CHECK(read("  E\n+   +---+---+\n|       |   |\n+---+   +   +\n|           |\n+---+---+   +\n          S\n") ==
          upwards);
    CHECK(
        read(
            "Exit\n ^\n+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +\n       ^\n       |\n     Start\n") ==
        upwards);
    CHECK(read("+  +--+--+ <- the way out is the exit\n|     |  |\n+--+  +  +\n|        |\n+--+--+  + <- start\n") ==
          upwards);
    CHECK(read("  +--+--+--+\nE       |  |\n  +--+  +  +\n  |          S\n  +--+--+--+\n") == leftwards);
    CHECK(
        read("       +--+--+--+\nOUT <-       |  |\n       +--+  +  +\n       |          <- IN\n       +--+--+--+\n") ==
        leftwards);
    CHECK(read("  E   S\n+   +   +\n|   |   |\n+   +   +\n|       |\n+---+---+\n") == "XDXSX/X.X.X/X.X.X/X...X/XXXXX");
    CHECK(read("1 0 1 1 <- exit\n1 0 0 1\n1 1 0 1\n1 1 0 1 <- start\n") == "XDXX/X..X/XX.X/XXSX");
    CHECK(read("#.### <- exit\n#...#\n###.# <- start\n") == "XDXXX/X...X/XXXSX");
    CHECK(read("0 0 0 0\n0 1 0 0 <- start\n0 0 0 0\n0 0 0 0\n") == "unread_ends@2");
}

TEST_CASE("a symbol in a drawing can be given a role, and the strokes stay walls") {
    const std::string drawing = "+--+--+\n|S  T |\n+  +  +\n|   E |\n+--+--+\n";
    CHECK(read(drawing, {.roles = {{"T", Role::wall}}}) == "XXXXX/XS.XX/X.X.X/X..DX/XXXXX");
}

TEST_CASE("a maze says which lines its rows and its ends came from") {
    const Maze maze =
        read_mazes("My maze\n\n0 0 0\n0 1 0\n0 0 0\n\nstart = (0, 1)\n# a remark\nend = (0, 2)\n").front();
    CHECK(maze.row_lines == std::vector{3, 4, 5});
    CHECK(maze.end_lines == std::vector{7, 9});
}
