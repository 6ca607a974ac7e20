// A bag holds weight c. Any fraction of an item may be taken, for that fraction of
// its value. Print the largest total value, to an absolute or relative error of 1e-6.
// Input: "n c", then n lines "weight value", all integers.
// 1 <= n <= 1000, 1 <= c <= 100000, 1 <= weight <= 100, 1 <= value <= 1000.
#include <cstdlib>
#include <iostream>
#include <random>

int main(int argc, char** argv) {
    std::mt19937 rng(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 0);
    int n = 10 + rng() % 51;
    int capacity = 1 + rng() % (40 * n);
    std::cout << n << ' ' << capacity << '\n';
    for (int i = 0; i < n; i++) {
        int weight = 1 + rng() % 100;
        int value = 1 + rng() % 1000;
        std::cout << weight << ' ' << value << '\n';
    }
}
