#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::array<int, 3>> edges(m);
    for (auto& [u, v, w] : edges) std::cin >> u >> v >> w;
    std::vector<int> dist(n + 1, 1000000000);
    dist[1] = 0;
    for (int round = 1; round < n; round++) {
        for (auto [u, v, w] : edges) {
            dist[v] = std::min(dist[v], dist[u] + w);
            dist[u] = std::min(dist[u], dist[v] + w);
        }
    }
    std::cout << dist[n] << '\n';
}
