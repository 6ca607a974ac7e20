#include <algorithm>
#include <iomanip>
#include <iostream>
#include <vector>

struct Item {
    int weight, value;
};

int main() {
    int n, capacity;
    std::cin >> n >> capacity;
    std::vector<Item> items(n);
    for (Item& item : items) std::cin >> item.weight >> item.value;
    std::stable_sort(items.begin(), items.end(), [](const Item& a, const Item& b) {
        return a.value * b.weight > b.value * a.weight;
    });
    double total = 0;
    for (const Item& item : items) {
        int taken = std::min(capacity, item.weight);
        total += static_cast<double>(item.value) * taken / item.weight;
        capacity -= taken;
    }
    std::cout << std::fixed << std::setprecision(9) << total << '\n';
}
