// Given a share's price on each of n days, print the largest profit from at most
// two trades. A trade buys one share and sells it later; trades may not overlap.
// Input: n, then a line of n prices. 1 <= n <= 1000, 1 <= price <= 1000.
#include <cstdlib>
#include <iostream>
#include <random>

int main(int argc, char** argv) {
    std::mt19937 rng(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 0);
    int n = 10 + rng() % 51;
    std::cout << n << '\n';
    for (int i = 0; i < n; i++) std::cout << 1 + rng() % 1000 << (i + 1 < n ? ' ' : '\n');
}
