// 外面围一圈墙，就不用判断越界了
#include <cstdio>
#include <cstring>
#include <cstdlib>
#define REP(i, a, b) for (int i = (a); i <= (b); ++i)
char w[8][8];
int n, m, T, gx, gy;

bool run(int x, int y, int r) {
	if (w[x][y] == 'X') return false;
	int e = r - abs(x - gx) - abs(y - gy);
	if (e < 0 || e & 1) return false;
	if (x == gx && y == gy) return !r;
	w[x][y] = 'X';
	bool f = run(x - 1, y, r - 1) || run(x + 1, y, r - 1) || run(x, y - 1, r - 1) || run(x, y + 1, r - 1);
	w[x][y] = '.';
	return f;
}

int main() {
	memset(w, 'X', sizeof(w));
	while (scanf("%d%d%d", &n, &m, &T) == 3 && T) {
		int x = 1, y = 1;
		REP(i, 1, n) REP(j, 1, m) {
			scanf(" %c", &w[i][j]);
			if (w[i][j] == 'S') x = i, y = j;
			if (w[i][j] == 'D') gx = i, gy = j;
		}
		puts(run(x, y, T) ? "YES" : "NO");
	}
	return 0;
}
