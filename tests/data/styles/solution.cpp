#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool canEscape(vector<string>& grid, int seconds) {
        rows = grid.size();
        cols = grid[0].size();
        visited.assign(rows, vector<int>(cols, 0));
        int startX = 0, startY = 0, blocks = 0;
        for (int i = 0; i < rows; ++i) {
            for (int j = 0; j < cols; ++j) {
                if (grid[i][j] == 'S') {
                    startX = i;
                    startY = j;
                } else if (grid[i][j] == 'D') {
                    doorX = i;
                    doorY = j;
                }
                if (grid[i][j] != 'X') ++blocks;
            }
        }
        if (seconds >= blocks) return false;
        if ((abs(startX - doorX) + abs(startY - doorY) + seconds) % 2 != 0) return false;
        return backtrack(grid, startX, startY, seconds);
    }

private:
    int rows, cols, doorX, doorY;
    vector<vector<int> > visited;

    bool inArea(int x, int y) {
        return x >= 0 && x < rows && y >= 0 && y < cols;
    }

    bool backtrack(vector<string>& grid, int x, int y, int seconds) {
        if (seconds == 0) return grid[x][y] == 'D';
        if (abs(x - doorX) + abs(y - doorY) > seconds) return false;
        if (grid[x][y] == 'D') return false;
        static const int offsets[5] = {-1, 0, 1, 0, -1};
        visited[x][y] = 1;
        for (int k = 0; k < 4; ++k) {
            int newX = x + offsets[k], newY = y + offsets[k + 1];
            if (inArea(newX, newY) && grid[newX][newY] != 'X' && !visited[newX][newY]) {
                if (backtrack(grid, newX, newY, seconds - 1)) {
                    return true;
                }
            }
        }
        visited[x][y] = 0;
        return false;
    }
};

int main() {
    Solution solution;
    vector<string> grid;
    int n, m, t;
    while (cin >> n >> m >> t && n > 0) {
        grid.clear();
        for (int i = 0; i < n; ++i) {
            string line;
            cin >> line;
            grid.push_back(line);
        }
        cout << (solution.canEscape(grid, t) ? "YES" : "NO") << endl;
    }
    return 0;
}
