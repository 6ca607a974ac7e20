#include <iostream>
#include <algorithm>
using namespace std;

char room[12][12];
int N, M, T;
bool alive;

// x, y: position   k: seconds used
void dfs(int x, int y, int k) {
    if (alive) return;
    if (room[x][y] == 'D') {
        if (k == T) alive = true;
        return;
    }
    if (x < 1 || x > N || y < 1 || y > M) return;
    if (room[x][y] == 'X' || k >= T) return;
    room[x][y] = 'X';
    dfs(x, y + 1, k + 1);
    dfs(x + 1, y, k + 1);
    dfs(x, y - 1, k + 1);
    dfs(x - 1, y, k + 1);
    room[x][y] = '.';
}

int main() {
    while (cin >> N >> M >> T) {
        if (!N && !M && !T) break;
        int sx = 0, sy = 0, ex = 0, ey = 0, cells = 0;
        for (int i = 1; i <= N; ++i) {
            for (int j = 1; j <= M; ++j) {
                cin >> room[i][j];
                if (room[i][j] != 'X') ++cells;
                if (room[i][j] == 'S') sx = i, sy = j;
                if (room[i][j] == 'D') ex = i, ey = j;
            }
        }
        alive = false;
        // odd-even pruning
        if (cells > T && (sx + sy + ex + ey + T) % 2 == 0) dfs(sx, sy, 0);
        cout << (alive ? "YES" : "NO") << endl;
    }
    return 0;
}
