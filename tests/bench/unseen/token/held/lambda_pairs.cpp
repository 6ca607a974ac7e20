#include <cstdlib>
#include <functional>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define fi first
#define se second
using namespace std;
using pii = pair<int, int>;

int manhattan(pii a, pii b) { return abs(a.fi - b.fi) + abs(a.se - b.se); }

int main() {
    ios::sync_with_stdio(false);
    const vector<pii> steps{{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int h, w, t;
    while (cin >> h >> w >> t, cin && h > 0) {
        vector<string> board(h);
        for (auto &line : board) cin >> line;
        vector<vector<bool>> used(h, vector<bool>(w, false));
        pii src, dst;
        int cells = 0;
        FOR(y, h) FOR(x, w) {
            if (board[y][x] == 'X') used[y][x] = true; else cells++;
            if (board[y][x] == 'S') src = {y, x};
            if (board[y][x] == 'D') dst = {y, x};
        }
        function<bool(pii, int)> rec = [&](pii cur, int rem) -> bool {
            if (rem == 0) return cur == dst;
            if (cur == dst || manhattan(cur, dst) > rem) return false;
            used[cur.fi][cur.se] = true;
            for (auto d : steps) {
                int y = cur.fi + d.fi, x = cur.se + d.se;
                if (y < 0 || y >= h || x < 0 || x >= w || used[y][x]) continue;
                if (rec({y, x}, rem - 1)) return true;
            }
            used[cur.fi][cur.se] = false;
            return false;
        };
        bool possible = (t + manhattan(src, dst)) % 2 == 0 && t <= cells - 1;
        cout << (possible && rec(src, t) ? "YES\n" : "NO\n");
    }
}
