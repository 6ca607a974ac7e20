#include <iostream>
#include <cmath>
using namespace std;
int n, m, t;
int startx, starty, overx, overy;
char a[8][8];
int px[4] = { -1,0,1,0 };
int py[4] = { 0,-1,0,1 };
bool check(int x, int y)
{
    if (x < 0 || x >= n) return false;
    if (y < 0 || y >= m) return false;
    if (a[x][y] == 'X') return false;
    return true;
}
bool dfs(int x, int y, int step)
{
    if (x == overx && y == overy)
        return step == t;
    int cnt = t - step - abs(x - overx) - abs(y - overy);
    if (cnt < 0 || cnt % 2 == 1)
        return false;
    a[x][y] = 'X';
    for (int i = 0; i < 4; i++)
        if (check(x + px[i], y + py[i]) && dfs(x + px[i], y + py[i], step + 1))
            return true;
    a[x][y] = '.';
    return false;
}
int main()
{
    while (cin >> n >> m >> t)
    {
        if (n == 0) break;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
            {
                cin >> a[i][j];
                if (a[i][j] == 'S')
                    startx = i; starty = j;
                if (a[i][j] == 'D')
                {
                    overx = i; overy = j;
                }
            }
        if (dfs(startx, starty, 0)) cout << "YES" << endl;
        else cout << "NO" << endl;
    }
    //system("pause");
    return 0;
}
