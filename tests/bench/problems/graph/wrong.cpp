#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Pair = std::pair<int, int>;

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::vector<Pair>> adj(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        std::cin >> u >> v >> w;
        adj[u].push_back({v, w});
        adj[v].push_back({u, w});
    }
    std::vector<int> dist(n + 1, -1);
    std::priority_queue<Pair, std::vector<Pair>, std::greater<Pair>> queue;
    dist[1] = 0;
    queue.push({0, 1});
    while (!queue.empty()) {
        auto [d, u] = queue.top();
        queue.pop();
        for (auto [v, w] : adj[u]) {
            if (dist[v] != -1) continue;
            dist[v] = d + w;
            queue.push({dist[v], v});
        }
    }
    std::cout << dist[n] << '\n';
}
