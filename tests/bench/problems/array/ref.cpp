#include <algorithm>
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    int buy1 = -1000000, sell1 = 0, buy2 = -1000000, sell2 = 0;
    for (int i = 0; i < n; i++) {
        int price;
        std::cin >> price;
        buy1 = std::max(buy1, -price);
        sell1 = std::max(sell1, buy1 + price);
        buy2 = std::max(buy2, sell1 - price);
        sell2 = std::max(sell2, buy2 + price);
    }
    std::cout << sell2 << '\n';
}
