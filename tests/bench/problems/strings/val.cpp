#include <iostream>
#include <string>

int main() {
    std::string text, pattern;
    if (!(std::cin >> text >> pattern)) return 1;
    if (pattern.size() > text.size() || text.size() > 1000) return 1;
    for (char c : text + pattern)
        if (c < 'a' || c > 'z') return 1;
    char extra;
    return std::cin >> extra ? 1 : 0;
}
