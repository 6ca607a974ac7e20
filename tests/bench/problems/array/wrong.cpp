#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> price(n);
    for (int& p : price) std::cin >> p;
    std::vector<int> gains = {0, 0};
    for (int i = 0; i < n; i++) {
        int start = i;
        while (i + 1 < n && price[i + 1] >= price[i]) i++;
        gains.push_back(price[i] - price[start]);
    }
    std::sort(gains.rbegin(), gains.rend());
    std::cout << gains[0] + gains[1] << '\n';
}
