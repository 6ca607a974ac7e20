import java.io.BufferedInputStream;
import java.util.Scanner;

public class Main {

	private static int n, m, t;
	private static int endX, endY;
	private static int[][] g = new int[8][8];
	private static final int[] DX = { 1, 0, -1, 0 };
	private static final int[] DY = { 0, 1, 0, -1 };

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner scan = new Scanner(new BufferedInputStream(System.in));
		while ((n = scan.nextInt()) != 0) {
			m = scan.nextInt();
			t = scan.nextInt();
			int startX = 0, startY = 0;
			int endX = 0, endY = 0;
			for (int i = 0; i < n; i++) {
				char[] cs = scan.next().toCharArray();
				for (int j = 0; j < m; j++) {
					g[i][j] = cs[j] == 'X' ? 1 : 0;
					if (cs[j] == 'S') {
						startX = i;
						startY = j;
					}
					if (cs[j] == 'D') {
						endX = i;
						endY = j;
					}
				}
			}
			g[startX][startY] = 1;
			boolean same = ((startX + startY + endX + endY) & 1) == (t & 1);
			System.out.println(same && dfs(startX, startY, 0) ? "YES" : "NO");
		}
	}

	private static boolean dfs(int x, int y, int count) {
		if (x == endX && y == endY) {
			return count == t;
		}
		if (count + Math.abs(endX - x) + Math.abs(endY - y) > t) {
			return false;
		}
		for (int i = 0; i < DX.length; i++) {
			int a = x + DX[i];
			int b = y + DY[i];
			if (a > -1 && a < n && b > -1 && b < m && g[a][b] == 0) {
				g[a][b] = 1;
				if (dfs(a, b, count + 1)) {
					return true;
				}
				g[a][b] = 0;
			}
		}
		return false;
	}
}
