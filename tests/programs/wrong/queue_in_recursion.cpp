// expect: WA queue-in-recursion
// Each call takes its cell from a shared queue, so the marks belong to no one walk.
#include <cstdio>
#include <queue>
using namespace std;

struct Node {
    int x, y, step;
};
queue<Node> q;
char maze[8][8];
int n, m, t;
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};

bool dfs() {
    if (q.empty()) return false;
    Node now = q.front();
    q.pop();
    for (int i = 0; i < 4; i++) {
        Node to = {now.x + dx[i], now.y + dy[i], now.step + 1};
        if (to.x < 0 || to.x >= n || to.y < 0 || to.y >= m) continue;
        if (maze[to.x][to.y] == 'D' && to.step == t) return true;
        if (maze[to.x][to.y] != '.') continue;
        maze[to.x][to.y] = 'X';
        q.push(to);
    }
    return dfs();
}

int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        q = queue<Node>();
        for (int i = 0; i < n; i++) {
            scanf("%s", maze[i]);
            for (int j = 0; j < m; j++)
                if (maze[i][j] == 'S') q.push({i, j, 0});
        }
        puts(dfs() ? "YES" : "NO");
    }
}
