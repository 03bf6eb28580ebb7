// One board for each argument that a NO can have: its rows, T, and a part of the sentence on the page.
export const refutations = {
  unreachable: ["S..X./.X.X./...XD", 6, "it can reach only the 8 coloured cells"],
  parity: ["S.../.X../...D", 6, "S is light and D is dark. Each move changes colour, so every path’s length is odd"],
  too_soon: ["S.X.D/..X../.....", 6, "the shortest path takes 8 moves, and T is only 6"],
  cells: ["S...D/.X.XX/...X./X.XX./X....", 10, "10 usable cells make at most 9 moves, not 10"],
  colours: [".SX.../..X.D./.X..../....X./.XXXXX", 18, "18 moves need 10 dark cells. Only 9 are usable"],
  parts: ["X.XX...../.SX....../..X....D./....X..../.X.X.....", 31, "at most 4 + 3 + 22 = 29 moves, not 31"],
  links: ["........X/D..X...S./....X..../..XX...../X........", 35, "That allows at most 33 moves, not 35"],
  exhausted: ["S.....D/.X.XXX./.X.XXX./...XXX./XX.XXX./XX.....", 10, "none takes exactly 10 moves"],
};
