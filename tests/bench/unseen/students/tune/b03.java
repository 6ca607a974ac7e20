import java.util.Scanner;

public class Main {
	static String[][] a;
	static int n, m, t, x2, y2;
	static boolean yes;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		while (sc.hasNext()) {
			n = sc.nextInt();
			m = sc.nextInt();
			t = sc.nextInt();
			if (n == 0)
				break;
			a = new String[n][m];
			int x1 = 0, y1 = 0;
			for (int i = 0; i < n; i++) {
				String s = sc.next();
				for (int j = 0; j < m; j++) {
					a[i][j] = s.substring(j, j + 1);
					if (a[i][j].equals("S")) {
						x1 = i;
						y1 = j;
					}
					if (a[i][j] == "D") {
						x2 = i;
						y2 = j;
					}
				}
			}
			yes = false;
			if ((x1 + y1 + x2 + y2 + t) % 2 == 0)
				zou(x1, y1, t);
			if (yes)
				System.out.println("YES");
			else
				System.out.println("NO");
		}
	}

	static void zou(int x, int y, int left) {
		if (yes || x < 0 || y < 0 || x >= n || y >= m || a[x][y].equals("X"))
			return;
		if (x == x2 && y == y2) {
			if (left == 0)
				yes = true;
			return;
		}
		if (left < Math.abs(x - x2) + Math.abs(y - y2))
			return;
		a[x][y] = "X";
		zou(x + 1, y, left - 1);
		zou(x, y + 1, left - 1);
		zou(x - 1, y, left - 1);
		zou(x, y - 1, left - 1);
		a[x][y] = ".";
	}
}
