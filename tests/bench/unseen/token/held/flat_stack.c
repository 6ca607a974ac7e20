/* no recursion: the path is kept on a stack */
#include <stdio.h>
#define W 8

char cell[64];
int path[52], tried[52];
const int off[4] = {1, W, -1, -W};

int next_char(void)
{
	int ch = getchar();
	while (ch != EOF && ch <= ' ')
		ch = getchar();
	return ch;
}

int walk(int from, int to, int t)
{
	int top = 0;
	path[0] = from; tried[0] = 0; cell[from] = 0;
	while (top >= 0) {
		int p = path[top], q;
		if (p == to && top == t)
			return 1;
		if (p == to || top == t || tried[top] == 4) {
			cell[p] = 1;
			top--;
			continue;
		}
		q = p + off[tried[top]++];
		if (cell[q]) {
			cell[q] = 0;
			path[++top] = q;
			tried[top] = 0;
		}
	}
	return 0;
}

int main(void)
{
	int n, m, t;
	while (scanf("%d%d%d", &n, &m, &t) == 3 && n > 0) {
		int i, j, s = 0, d = 0, open = 0, yes = 0;
		for (i = 0; i < 64; i++)
			cell[i] = 0;
		for (i = 1; i <= n; i++)
			for (j = 1; j <= m; j++) {
				int ch = next_char(), p = i * W + j;
				cell[p] = ch != 'X';
				open += cell[p];
				if (ch == 'S') s = p;
				else if (ch == 'D') d = p;
			}
		if (t < open && (s / W + s % W + d / W + d % W + t) % 2 == 0)
			yes = walk(s, d, t);
		printf("%s\n", yes ? "YES" : "NO");
	}
	return 0;
}
