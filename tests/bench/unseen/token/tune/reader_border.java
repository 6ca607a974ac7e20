import java.io.*;
import java.util.*;

public class Main {
	static char[][] g = new char[8][8];
	static int dr, dc;

	static boolean run(int r, int c, int rest) {
		if (g[r][c] == 'X') return false;
		if (rest == 0) return r == dr && c == dc;
		if (g[r][c] == 'D' || Math.abs(r - dr) + Math.abs(c - dc) > rest) return false;
		g[r][c] = 'X';
		if (run(r - 1, c, rest - 1)) return true;
		if (run(r + 1, c, rest - 1)) return true;
		if (run(r, c - 1, rest - 1)) return true;
		if (run(r, c + 1, rest - 1)) return true;
		g[r][c] = '.';
		return false;
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		String line;
		while ((line = br.readLine()) != null) {
			StringTokenizer st = new StringTokenizer(line);
			if (!st.hasMoreTokens()) continue;
			int n = Integer.parseInt(st.nextToken());
			int m = Integer.parseInt(st.nextToken());
			int t = Integer.parseInt(st.nextToken());
			if (n == 0) break;
			for (char[] row : g) Arrays.fill(row, 'X'); // a wall all round
			int sr = 0, sc = 0, free = 0;
			for (int i = 1; i <= n; i++) {
				String s = br.readLine().trim();
				for (int j = 1; j <= m; j++) {
					char ch = s.charAt(j - 1);
					g[i][j] = ch;
					if (ch == 'S') { sr = i; sc = j; }
					if (ch == 'D') { dr = i; dc = j; }
					if (ch == '.') free++;
				}
			}
			boolean ok = t <= free + 1 && ((sr + sc + dr + dc + t) & 1) == 0 && run(sr, sc, t);
			sb.append(ok ? "YES\n" : "NO\n");
		}
		System.out.print(sb);
	}
}
