#include <cstring>
#include <iostream>

char grid[22][22];
bool seen[22][22];

bool visit(int i, int j) {
    if (grid[i][j] != '#' || seen[i][j]) return false;
    seen[i][j] = true;
    visit(i - 1, j);
    visit(i + 1, j);
    visit(i, j - 1);
    visit(i, j + 1);
    return true;
}

int main() {
    int t;
    std::cin >> t;
    while (t--) {
        int rows, cols;
        std::cin >> rows >> cols;
        std::memset(seen, 0, sizeof seen);
        for (int i = 1; i <= rows; i++)
            for (int j = 1; j <= cols; j++) std::cin >> grid[i][j];
        int islands = 0;
        for (int i = 1; i <= rows; i++)
            for (int j = 1; j <= cols; j++) islands += visit(i, j);
        std::cout << islands << '\n';
    }
}
