#include <algorithm>
#include <iostream>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

bool read(int& x, int low, int high) { return std::cin >> x && low <= x && x <= high; }

int main() {
    int n, m;
    if (!read(n, 2, 100) || !read(m, n - 1, 1000)) return 1;
    std::vector<int> parent(n + 1);
    std::iota(parent.begin(), parent.end(), 0);
    auto root = [&](int v) {
        while (parent[v] != v) v = parent[v];
        return v;
    };
    std::set<std::pair<int, int>> used;
    for (int i = 0; i < m; i++) {
        int u, v, w;
        if (!read(u, 1, n) || !read(v, 1, n) || !read(w, 1, 100)) return 1;
        if (u == v || !used.insert({std::min(u, v), std::max(u, v)}).second) return 1;
        parent[root(u)] = root(v);
    }
    for (int v = 2; v <= n; v++)
        if (root(v) != root(1)) return 1;
    char extra;
    return std::cin >> extra ? 1 : 0;
}
