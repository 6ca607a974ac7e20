#include <stdio.h>
#include <stdlib.h>

int dfs(char a[][8], int n, int m, int x, int y, int ex, int ey, int t)
{
	int ret;
	if (x < 0 || x >= n || y < 0 || y >= m || a[x][y] == 'X')
		return 0;
	if (a[x][y] == 'D')
		return !t;
	if (abs(x - ex) + abs(y - ey) > t)
		return 0;
	a[x][y] = 'X';
	ret = dfs(a, n, m, x + 1, y, ex, ey, t - 1);
	if (!ret) ret = dfs(a, n, m, x - 1, y, ex, ey, t - 1);
	if (!ret) ret = dfs(a, n, m, x, y + 1, ex, ey, t - 1);
	if (!ret) ret = dfs(a, n, m, x, y - 1, ex, ey, t - 1);
	a[x][y] = '.';
	return ret;
}

int main()
{
	char a[8][8];
	int n = 0, m = 0, t = 0, i, j;
	int x = 0, y = 0, ex = 0, ey = 0;
	while (scanf("%d%d%d", &n, &m, t) != EOF) {
		if (n == 0 && m == 0)
			break;
		for (i = 0; i < n; i++)
			scanf("%s", a[i]);
		for (i = 0; i < n * m; i++) {
			j = a[i / m][i % m];
			if (j == 'S') { x = i / m; y = i % m; }
			if (j == 'D') { ex = i / m; ey = i % m; }
		}
		if ((x + y + ex + ey + t) % 2 == 1)
			printf("NO\n");
		else if (dfs(a, n, m, x, y, ex, ey, t))
			printf("YES\n");
		else
			printf("NO\n");
	}
	return 0;
}
