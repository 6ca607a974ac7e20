/*
	题意：小狗能否恰好在第T秒到达门口，每个格子只能走一次
	解法：DFS，奇偶剪枝 + 路径剪枝
*/
#include <iostream>
#include <cstdio>
#include <cstdlib>
using namespace std;
char Map[10][10];
int n, m, t, Di, Dj;
bool Ok;
const int Move[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

void Dfs(int i, int j, int Time)
{
	if (i == Di && j == Dj)
	{
		Ok = Time == t;
		return;
	}
	int Left = t - Time - abs(i - Di) - abs(j - Dj);
	if (Left < 0 || Left & 1) return;
	for (int k = 0; k < 4; k++)
	{
		int r = i + Move[k][0], c = j + Move[k][1];
		if (r <= 0 || c <= 0 || r > n || c > m || Map[r][c] == 'X') continue;
		Map[r][c] = 'X';
		Dfs(r, c, Time + 1);
		if (Ok) return;
		Map[r][c] = '.';
	}
}

int main()
{
	while (scanf("%d%d%d", &n, &m, &t) != EOF && (n || m || t))
	{
		int Si = 0, Sj = 0, Wall = 0;
		for (int i = 1; i <= n; i++)
		{
			scanf("%s", Map[i] + 1);
			for (int j = 1; j <= m; j++)
			{
				if (Map[i][j] == 'S') { Si = i; Sj = j; }
				else if (Map[i][j] == 'D') { Di = i; Dj = j; }
				else if (Map[i][j] == 'X') Wall++;
			}
		}
		Ok = false;
		if (n * m - Wall > t) Dfs(Si, Sj, 0);
		printf("%s\n", Ok ? "YES" : "NO");
	}
	return 0;
}
