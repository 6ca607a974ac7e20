#include <stdio.h>
#include <stdlib.h>

char m[7][8];
int a, b, c;
int mx, my;

int Try(int x, int y, int n)
{
	int r = 0;
	int cha = c - n - abs(x - mx) - abs(y - my);
	if (cha < 0)
		return 0;
	if (cha % 2 == 2)
		return 0;
	if (x == mx && y == my)
		return n == c;
	m[x][y] = 'X';
	if (x + 1 < a && m[x + 1][y] != 'X')
		r = Try(x + 1, y, n + 1);
	if (r == 0 && y + 1 < b && m[x][y + 1] != 'X')
		r = Try(x, y + 1, n + 1);
	if (r == 0 && x > 0 && m[x - 1][y] != 'X')
		r = Try(x - 1, y, n + 1);
	if (r == 0 && y > 0 && m[x][y - 1] != 'X')
		r = Try(x, y - 1, n + 1);
	m[x][y] = '.';
	return r;
}

int main()
{
	int x = 0, y = 0;
	while (scanf("%d %d %d", &a, &b, &c) != EOF && a + b + c > 0)
	{
		for (int i = 0; i < a; i++)
		{
			scanf("%s", m[i]);
			for (int j = 0; m[i][j] != '\0'; j++)
			{
				if (m[i][j] == 'S') { x = i; y = j; }
				if (m[i][j] == 'D') { mx = i; my = j; }
			}
		}
		if (Try(x, y, 0) == 1)
			printf("YES\n");
		else
			printf("NO\n");
	}
	return 0;
}
