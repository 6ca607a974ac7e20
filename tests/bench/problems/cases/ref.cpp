#include <iostream>
#include <string>
#include <vector>

int rows, cols;
std::vector<std::string> grid;

bool sink(int i, int j) {
    if (i < 0 || i >= rows || j < 0 || j >= cols || grid[i][j] != '#') return false;
    grid[i][j] = '.';
    sink(i - 1, j);
    sink(i + 1, j);
    sink(i, j - 1);
    sink(i, j + 1);
    return true;
}

int main() {
    int t;
    std::cin >> t;
    while (t--) {
        std::cin >> rows >> cols;
        grid.assign(rows, "");
        for (std::string& row : grid) std::cin >> row;
        int islands = 0;
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < cols; j++) islands += sink(i, j);
        std::cout << islands << '\n';
    }
}
