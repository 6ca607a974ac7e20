import java.util.*;

public class Main {
	static char maze[][] = new char[10][10];
	static int n, m, t;
	static int si, sj, di, dj;

	// ∂¡»Î√‘π¨
	static void input() {
		Scanner in = new Scanner(System.in);
		for (int i = 1; i <= n; i++) {
			String str = in.next();
			for (int j = 1; j <= m; j++) {
				maze[i][j] = str.charAt(j - 1);
				if (maze[i][j] == 'S') {
					si = i; sj = j;
				} else if (maze[i][j] == 'D') {
					di = i; dj = j;
				}
			}
		}
	}

	static boolean find(int i, int j, int time) {
		if (i < 1 || j < 1 || i > n || j > m || maze[i][j] == 'X')
			return false;
		if (i == di && j == dj)
			return time == t;
		int temp = t - time - Math.abs(i - di) - Math.abs(j - dj);
		if (temp < 0 || temp % 2 != 0) // ºÙ÷¶
			return false;
		maze[i][j] = 'X';
		boolean b = find(i - 1, j, time + 1) || find(i + 1, j, time + 1)
				|| find(i, j - 1, time + 1) || find(i, j + 1, time + 1);
		maze[i][j] = '.';
		return b;
	}

	public static void main(String args[]) {
		Scanner cin = new Scanner(System.in);
		while (cin.hasNextInt()) {
			n = cin.nextInt();
			m = cin.nextInt();
			t = cin.nextInt();
			if (n + m + t == 0)
				return;
			input();
			System.out.println(find(si, sj, 0) ? "YES" : "NO");
		}
	}
}
