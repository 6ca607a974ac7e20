#include <iostream>
#include <string>

bool read(int& x, int low, int high) { return std::cin >> x && low <= x && x <= high; }

int main() {
    int t;
    if (!read(t, 1, 20)) return 1;
    while (t--) {
        int rows, cols;
        if (!read(rows, 1, 20) || !read(cols, 1, 20)) return 1;
        for (int i = 0; i < rows; i++) {
            std::string row;
            if (!(std::cin >> row) || static_cast<int>(row.size()) != cols) return 1;
            if (row.find_first_not_of("#.") != std::string::npos) return 1;
        }
    }
    char extra;
    return std::cin >> extra ? 1 : 0;
}
