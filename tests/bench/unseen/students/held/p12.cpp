#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
using namespace std;

int n, m, t, tx, ty;
vector<string> maze;
vector<vector<int> > seen;
int dir[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

bool dfs(int x, int y, int step)
{
    if (x < 0 || x >= n || y < 0 || y >= m) return false;    // out of the maze
    if (maze[x][y] == 'X') return false;
    if (x == tx && y == ty) return step == t;
    int temp = t - step - abs(tx - x) - abs(ty - y);
    if (temp < 0 || temp % 2) return false;                  // pruning
    for (int i = 0; i < 4; i++)
    {
        int nx = x + dir[i][0], ny = y + dir[i][1];
        if (seen[nx][ny]) continue;
        seen[nx][ny] = 1;
        if (dfs(nx, ny, step + 1)) return true;
        seen[nx][ny] = 0;
    }
    return false;
}

int main()
{
    while (cin >> n >> m >> t && n > 0)
    {
        maze.resize(n);
        seen = vector<vector<int> >(n, vector<int>(m, 0));
        int x = 0, y = 0;
        for (int i = 0; i < n; i++)
        {
            cin >> maze[i];
            for (int j = 0; j < m; j++)
            {
                if (maze[i][j] == 'S') { x = i; y = j; }
                if (maze[i][j] == 'D') { tx = i; ty = j; }
            }
        }
        seen[x][y] = 1;
        cout << (dfs(x, y, 0) ? "YES" : "NO") << endl;
    }
    return 0;
}
