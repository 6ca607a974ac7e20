#include <stdio.h>
#include <math.h>
#include <stdlib.h>
typedef struct { int x, y; } POINT;
POINT s, e;
char maze[10][10];
int N, M, T;
int offset[4][2] = { { 0, -1 }, { 0, 1 }, { -1, 0 }, { 1, 0 } };

int Search(int x, int y, int step)
{
	if (x == e.x && y == e.y)
		return step == T;
	if (step >= T)
		return 0;
	for (int i = 0; i < 4; i++)
	{
		POINT p;
		p.x = x + offset[i][0];
		p.y = y + offset[i][1];
		if (p.x < 0 || p.x > N - 1 || p.y < 0 || p.y > M - 1 || maze[p.x][p.y] == 'X')
			continue;
		maze[p.x][p.y] = 'X';
		if (Search(p.x, p.y, ++step))
			return 1;
		maze[p.x][p.y] = '.';
	}
	return 0;
}

int main(int argc, char* argv[])
{
	while (scanf("%d %d %d", &N, &M, &T) && N)
	{
		int space = 0;
		for (int i = 0; i < N; i++)
		{
			scanf("%s", maze[i]);
			for (int j = 0; j < M; j++)
			{
				if (maze[i][j] == 'S') { s.x = i; s.y = j; maze[i][j] = 'X'; }
				if (maze[i][j] == 'D') { e.x = i; e.y = j; }
				if (maze[i][j] != 'X') space++;
			}
		}
		if (space >= T && (s.x + s.y + e.x + e.y + T) % 2 == 0 && Search(s.x, s.y, 0))
			printf("YES\n");
		else
			printf("NO\n");
	}
	return 0;
}
