import java.util.Scanner;

public class Main {
	public static char[][] arr;
	public static int n, m, t;
	public static int flag;
	public static int[] xs = { -1, 1, 0, 0 };
	public static int[] ys = { 0, 0, -1, 1 };

	public static void dfs(int x, int y, int sum) {
		for (int i = 0; i < 4 && flag == 0; i++) {
			int x1 = x + xs[i];
			int y1 = y + ys[i];
			if (arr[x1][y1] != 'X' && x1 >= 0 && x1 < n && y1 >= 0 && y1 < m) {
				if (arr[x1][y1] == 'D') {
					if (sum + 1 == t) {
						flag = 1;
					}
				} else if (sum + 1 < t) {
					arr[x1][y1] = 'X';
					dfs(x1, y1, sum + 1);
					arr[x1][y1] = '.';
				}
			}
		}
	}

	public static void main(String[] args) {
		Scanner reader = new Scanner(System.in);
		while (reader.hasNextInt()) {
			n = reader.nextInt();
			m = reader.nextInt();
			t = reader.nextInt();
			if (n == 0 && m == 0 && t == 0) {
				break;
			}
			arr = new char[n][m];
			for (int i = 0; i < n; i++) {
				arr[i] = reader.next().toCharArray();
			}
			int a = 0, b = 0, c = 0, d = 0;
			for (int i = 0; i < n; i++) {
				for (int j = 0; j < m; j++) {
					if (arr[i][j] == 'S') {
						a = i;
						b = j;
					} else if (arr[i][j] == 'D') {
						c = i;
						d = j;
					}
				}
			}
			flag = 0;
			arr[a][b] = 'X';
			if ((Math.abs(a - c) + Math.abs(b - d)) % 2 == t % 2) {
				dfs(a, b, 0);
			}
			System.out.println(flag == 1 ? "YES" : "NO");
		}
		reader.close();
	}
}
