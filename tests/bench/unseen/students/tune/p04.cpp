#include <stdio.h>
#include <string.h>
#include <algorithm>
using namespace std;
#define N 10
char s[N][N];
int vis[N][N];
int n, m, t, ex, ey;
int over, arrive;
int dx[] = {-1, 0, 1, 0};
int dy[] = {0, 1, 0, -1};

void DFS(int x, int y, int time)
{
	if (over) return;       // 搜到了就不用再搜了，否则超时
	if (x == ex && y == ey)
	{
		arrive = time;
		over = 1;
		return;
	}
	if (abs(ex - x) + abs(ey - y) + time > t) return;
	for (int i = 0; i < 4; i++)
	{
		int fx = x + dx[i], fy = y + dy[i];
		if (fx >= 0 && fx < n && fy >= 0 && fy < m && s[fx][fy] != 'X' && !vis[fx][fy])
		{
			vis[fx][fy] = 1;
			DFS(fx, fy, time + 1);
			vis[fx][fy] = 0;
		}
	}
}

int main()
{
	int sx, sy;
	while (~scanf("%d%d%d", &n, &m, &t) && n + m + t)
	{
		for (int i = 0; i < n; i++)
		{
			scanf("%s", s[i]);
			for (int j = 0; j < m; j++)
				if (s[i][j] == 'S') sx = i, sy = j;
				else if (s[i][j] == 'D') ex = i, ey = j;
		}
		memset(vis, 0, sizeof(vis));
		over = 0;
		arrive = -1;
		vis[sx][sy] = 1;
		if ((abs(sx - ex) + abs(sy - ey) + t) % 2 == 0)     // 奇偶剪枝
			DFS(sx, sy, 0);
		printf(arrive == t ? "YES\n" : "NO\n");
	}
	return 0;
}
