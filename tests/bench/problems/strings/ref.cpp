#include <iostream>
#include <string>

int main() {
    std::string text, pattern;
    std::cin >> text >> pattern;
    int count = 0;
    for (std::size_t i = 0; i + pattern.size() <= text.size(); i++)
        if (text.compare(i, pattern.size(), pattern) == 0) count++;
    std::cout << count << '\n';
}
