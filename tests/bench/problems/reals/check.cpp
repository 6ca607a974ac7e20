// Usage: check INPUT OUTPUT ANSWER. Exits 0 if the output is right and 1 otherwise.
#include <algorithm>
#include <cmath>
#include <fstream>

int main(int argc, char** argv) {
    if (argc < 4) return 1;
    std::ifstream output(argv[2]), answer(argv[3]);
    double got, expected;
    char extra;
    if (!(output >> got) || !(answer >> expected) || output >> extra) return 1;
    return std::abs(got - expected) <= 1e-6 * std::max(1.0, std::abs(expected)) ? 0 : 1;
}
