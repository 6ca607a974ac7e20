// Print the length of the shortest path from vertex 1 to vertex n in a connected
// undirected graph with no loops and no repeated edges.
// Input: "n m", then m lines "u v w", each an edge of length w.
// 2 <= n <= 100, n - 1 <= m <= 1000, 1 <= u, v <= n, 1 <= w <= 100.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <random>
#include <set>
#include <utility>
#include <vector>

int main(int argc, char** argv) {
    std::mt19937 rng(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 0);
    int n = 10 + rng() % 16;
    int m = n + rng() % 31;
    std::vector<std::pair<int, int>> edges;
    std::set<std::pair<int, int>> used;
    auto add = [&](int u, int v) {
        if (u != v && used.insert({std::min(u, v), std::max(u, v)}).second) edges.push_back({u, v});
    };
    for (int v = 2; v <= n; v++) add(1 + rng() % (v - 1), v);
    while (static_cast<int>(edges.size()) < m) {
        int u = 1 + rng() % n;
        int v = 1 + rng() % n;
        add(u, v);
    }
    for (int i = m - 1; i > 0; i--) std::swap(edges[i], edges[rng() % (i + 1)]);
    std::cout << n << ' ' << m << '\n';
    for (auto [u, v] : edges) std::cout << u << ' ' << v << ' ' << 1 + rng() % 100 << '\n';
}
