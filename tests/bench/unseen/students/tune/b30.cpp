#include <cstdio>
#include <cstdlib>

class Dog {
public:
	int n, m, t;
	int sr, sc, dr, dc;
	char g[8][8];

	void load() {
		sr = sc = dr = dc = 0;
		for (int i = 0; i < n; i++) {
			scanf("%s", g[i]);
			for (int j = 0; j < m; j++) {
				if (g[i][j] == 'S') { sr = i; sc = j; }
				if (g[i][j] == 'D') { dr = i; dc = j; }
			}
		}
	}
	bool step(int r, int c, int k) {
		if (r < 0 || r >= n || c < 0 || c >= m || g[r][c] == 'X') return false;
		int slack = k - abs(r - dr) - abs(c - dc);
		if (slack < 0 || slack % 2) return false;
		if (g[r][c] == 'D') return k == 0;
		g[r][c] = 'X';
		if (step(r + 1, c, k - 1)) return true;
		if (step(r - 1, c, k - 1)) return true;
		if (step(r, c + 1, k - 1)) return true;
		if (step(r, c - 1, k - 1)) return true;
		g[r][c] = '.';
		return false;
	}
};

int main() {
	Dog d;
	while (scanf("%d%d%d", &d.n, &d.m, &d.t) != EOF) {
		d.load();
		printf("%s\n", d.step(d.sr, d.sc, d.t) ? "YES" : "NO");
	}
	return 0;
}
