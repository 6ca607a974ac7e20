#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char mi[10][10];      //迷宫
bool zou[10][10];     //是否走过
int n, m, t;
int sx, sy, ex, ey;   //起点和终点
bool cheng;

void dfs(int x, int y, int step)
{
    if (x < 0 || y < 0 || x >= n || y >= m) return;   //越界
    if (cheng || zou[x][y] || mi[x][y] == 'X') return;
    if (x == ex && y == ey && step == t) { cheng = true; return; }
    int s = t - step - abs(ex - x) - abs(ey - y);
    if (s < 0 || s % 2 != 0) return;                  //奇偶剪枝
    zou[x][y] = true;
    dfs(x - 1, y, step + 1);   //上
    dfs(x + 1, y, step + 1);   //下
    dfs(x, y - 1, step + 1);   //左
    dfs(x, y + 1, step + 1);   //右
    zou[x][y] = false;
}

int main()
{
    while (scanf("%d%d%d", &n, &m, &t) != EOF && n != 0)
    {
        for (int i = 0; i < n; i++)
        {
            scanf("%s", mi[i]);
            for (int j = 0; j < m; j++)
            {
                if (mi[i][j] == 'S')
                {
                    sx = i;
                    sy = j;
                }
                if (mi[i][j] == 'D')
                {
                    ex = i;
                    ey = i;
                }
            }
        }
        memset(zou, false, sizeof(zou));
        cheng = false;
        dfs(sx, sy, 0);
        if (cheng) printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
