#include <iostream>
#include <cstring>
#include <cmath>
using namespace std;

const int MAXN = 10;
char maze[MAXN][MAXN];
bool used[MAXN][MAXN];
int N, M, T;
int doorX, doorY;
int go[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

bool inside(int x, int y) {
    return x >= 0 && x < N && y >= 0 && y < M;
}

bool escape(int x, int y, int sec) {
    if (maze[x][y] == 'D') {
        return sec <= T;
    }
    int need = abs(x - doorX) + abs(y - doorY);
    if (sec + need > T || (T - sec - need) % 2 != 0) {
        return false;
    }
    used[x][y] = true;
    for (int k = 0; k < 4; k++) {
        int xx = x + go[k][0];
        int yy = y + go[k][1];
        if (inside(xx, yy) && !used[xx][yy] && maze[xx][yy] != 'X') {
            if (escape(xx, yy, sec + 1)) {
                return true;
            }
        }
    }
    used[x][y] = false;
    return false;
}

int main() {
    while (cin >> N >> M >> T && N != 0) {
        int dogX = 0, dogY = 0;
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < M; j++) {
                cin >> maze[i][j];
                if (maze[i][j] == 'S') {
                    dogX = i;
                    dogY = j;
                } else if (maze[i][j] == 'D') {
                    doorX = i;
                    doorY = j;
                }
            }
        }
        memset(used, 0, sizeof(used));
        cout << (escape(dogX, dogY, 0) ? "YES" : "NO") << endl;
    }
    return 0;
}
