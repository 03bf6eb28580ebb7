#include <array>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

constexpr std::array<std::pair<int, int>, 4> kMoves{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

void solve(int h, int w, int limit) {
  std::vector<std::string> a(h);
  for (auto& s : a) std::cin >> s;

  int sy = 0, sx = 0, gy = 0, gx = 0, room = 0;
  for (int y = 0; y < h; y++) {
    for (int x = 0; x < w; x++) {
      if (a[y][x] == 'S') sy = y, sx = x;
      if (a[y][x] == 'D') gy = y, gx = x;
      room += a[y][x] != 'X';
    }
  }

  auto inside = [&](int y, int x) { return 0 <= y && y < h && 0 <= x && x < w; };
  auto dfs = [&](auto&& self, int y, int x, int used) -> bool {
    int slack = limit - used - std::abs(y - gy) - std::abs(x - gx);
    if (slack < 0 || slack % 2) return false;
    if (y == gy && x == gx) return slack == 0;
    a[y][x] = 'X';
    for (auto mv : kMoves) {
      int ny = y + mv.first, nx = x + mv.second;
      if (!inside(ny, nx) || a[ny][nx] == 'X') continue;
      if (self(self, ny, nx, used + 1)) return true;
    }
    a[y][x] = '.';
    return false;
  };

  std::cout << (limit < room && dfs(dfs, sy, sx, 0) ? "YES" : "NO") << '\n';
}

int main() {
  std::ios::sync_with_stdio(false);
  for (int h, w, t; std::cin >> h >> w >> t && h;) solve(h, w, t);
}
