#include <iostream>

bool read(int& x, int low, int high) { return std::cin >> x && low <= x && x <= high; }

int main() {
    int n, capacity, weight, value;
    if (!read(n, 1, 1000) || !read(capacity, 1, 100000)) return 1;
    for (int i = 0; i < n; i++)
        if (!read(weight, 1, 100) || !read(value, 1, 1000)) return 1;
    char extra;
    return std::cin >> extra ? 1 : 0;
}
