#include <iostream>
#include <cstdlib>
using namespace std;

struct Node
{
    char ch;
    bool pass;   // 是否走过
} p[7][7];
int n, m, t, Dx, Dy;
bool live;

void run(int x, int y, int s)
{
    if (live || x < 0 || x >= n || y < 0 || y >= m) return;
    if (p[x][y].ch == 'x' || p[x][y].pass) return;
    if (p[x][y].ch == 'D')
    {
        if (s == t) live = true;
        return;
    }
    int v = (t - s) - (abs(Dx - x) + abs(Dy - y));
    if (v < 0 || v % 2) return;   // 剪枝
    p[x][y].pass = true;
    run(x, y + 1, s + 1);
    run(x, y - 1, s + 1);
    run(x + 1, y, s + 1);
    run(x - 1, y, s + 1);
    p[x][y].pass = false;
}

int main()
{
    int Sx, Sy;
    for (;;)
    {
        cin >> n >> m >> t;
        if (n == 0 && m == 0 && t == 0) break;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
            {
                cin >> p[i][j].ch;
                p[i][j].pass = false;
                if (p[i][j].ch == 'S') Sx = i, Sy = j;
                if (p[i][j].ch == 'D') Dx = i, Dy = j;
            }
        live = false;
        run(Sx, Sy, 0);
        live ? cout << "YES" << endl : cout << "NO" << endl;
    }
    return 0;
}
