// Count the occurrences of a pattern in a text. Occurrences may overlap.
// Input: the text on one line, the pattern on the next. Both are lowercase
// letters, and 1 <= pattern length <= text length <= 1000.
#include <cstdlib>
#include <iostream>
#include <random>

int main(int argc, char** argv) {
    std::mt19937 rng(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 0);
    int letters = 2 + rng() % 2;
    int n = 20 + rng() % 41;
    int m = 3 + rng() % 6;
    for (int length : {n, m}) {
        for (int i = 0; i < length; i++) std::cout << static_cast<char>('a' + rng() % letters);
        std::cout << '\n';
    }
}
