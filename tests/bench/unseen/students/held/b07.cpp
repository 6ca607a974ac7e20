#include <iostream>
#include <algorithm>
#include <vector>
#include <string>
using namespace std;

int n, m, T;
int target_r, target_c;
bool escaped = false;
const int dr[4] = {1, -1, 0, 0};
const int dc[4] = {0, 0, 1, -1};

void dfs(vector<string>& maze, int r, int c, int elapsed) {
    if (escaped) return;
    int dist = abs(r - target_r) + abs(c - target_c);
    if (dist == 0) {
        escaped = (elapsed == T);
        return;
    }
    if (elapsed + dist > T || (T - elapsed - dist) % 2) return;
    maze[r][c] = 'X';
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d];
        int nc = c + dr[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (maze[nr][nc] != 'X') dfs(maze, nr, nc, elapsed + 1);
    }
    maze[r][c] = '.';
}

int main() {
    while (cin >> n >> m >> T && (n || m || T)) {
        vector<string> maze(n);
        int r0 = 0, c0 = 0;
        for (int i = 0; i < n; i++) {
            cin >> maze[i];
            if (maze[i].find('S') != string::npos) r0 = i, c0 = maze[i].find('S');
            if (maze[i].find('D') != string::npos) target_r = i, target_c = maze[i].find('D');
        }
        dfs(maze, r0, c0, 0);
        cout << (escaped ? "YES" : "NO") << endl;
    }
    return 0;
}
