// For each map, print the number of islands: groups of '#' cells joined by sides.
// Input: the number of cases t; each case is "r c", then r lines of c characters,
// '#' for land and '.' for water. 1 <= t <= 20, 1 <= r, c <= 20.
#include <cstdlib>
#include <iostream>
#include <random>

int main(int argc, char** argv) {
    std::mt19937 rng(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 0);
    int t = 2 + rng() % 5;
    std::cout << t << '\n';
    while (t--) {
        int rows = 3 + rng() % 6;
        int cols = 3 + rng() % 6;
        std::cout << rows << ' ' << cols << '\n';
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) std::cout << (rng() % 2 ? '#' : '.');
            std::cout << '\n';
        }
    }
}
