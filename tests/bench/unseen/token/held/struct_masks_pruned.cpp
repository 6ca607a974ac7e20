#include <cstdio>
#include <cstdint>

struct Solver {
    int n, m, t, from, to;
    uint64_t adj[36], floor;

    static uint64_t bit(int v) { return uint64_t(1) << v; }

    bool input() {
        if (scanf("%d %d %d", &n, &m, &t) != 3 || !n) return false;
        floor = 0;
        for (int v = 0; v < n * m; v++) {
            char ch;
            scanf(" %c", &ch);
            if (ch == 'S') from = v;
            if (ch == 'D') to = v;
            if (ch == '.' || ch == 'D') floor |= bit(v);
            adj[v] = 0;
            if (v >= m) adj[v] |= bit(v - m);
            if (v + m < n * m) adj[v] |= bit(v + m);
            if (v % m != 0) adj[v] |= bit(v - 1);
            if (v % m != m - 1) adj[v] |= bit(v + 1);
        }
        return true;
    }

    // cells joined to the door, leaving out dead ends
    uint64_t usable(int v, uint64_t rest) {
        uint64_t got = bit(to), todo = got;
        while (todo) {
            int u = __builtin_ctzll(todo);
            todo &= todo - 1;
            if (u != to && __builtin_popcountll(adj[u] & (rest | bit(v))) < 2) {
                got ^= bit(u);
                rest ^= bit(u);
                continue;
            }
            uint64_t fresh = adj[u] & rest & ~got;
            got |= fresh;
            todo |= fresh;
        }
        return got;
    }

    bool dfs(int v, uint64_t rest, int need) {
        if (v == to || need == 0) return v == to && need == 0;
        rest = usable(v, rest);
        if (__builtin_popcountll(rest) < need) return false;
        for (uint64_t s = adj[v] & rest; s != 0; s &= s - 1) {
            int u = __builtin_ctzll(s);
            if (dfs(u, rest ^ bit(u), need - 1)) return true;
        }
        return false;
    }

    bool answer() {
        int sum = from / m + from % m + to / m + to % m;
        return sum % 2 == t % 2 && dfs(from, floor, t);
    }
} solver;

int main() {
    while (solver.input()) puts(solver.answer() ? "YES" : "NO");
    return 0;
}
