#include <iostream>
#include <string>
#include <vector>

int main() {
    std::string text, pattern;
    std::cin >> text >> pattern;
    int m = pattern.size();
    std::vector<int> border(m, 0);
    for (int i = 1, k = 0; i < m; i++) {
        while (k > 0 && pattern[i] != pattern[k]) k = border[k - 1];
        if (pattern[i] == pattern[k]) k++;
        border[i] = k;
    }
    int count = 0, k = 0;
    for (char c : text) {
        if (k > 0 && c != pattern[k]) k = border[k - 1];
        if (c == pattern[k]) k++;
        if (k == m) {
            count++;
            k = border[k - 1];
        }
    }
    std::cout << count << '\n';
}
