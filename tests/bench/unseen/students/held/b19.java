import java.util.Scanner;

class Migong {
	char[][] map;
	int time, mx, my;
	int[][] fx = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };// 右下左上
	boolean chuqu = false;

	void sousuo(int x, int y, int bushu) {
		if (map[x][y] == 'D') {
			if (bushu == time)
				chuqu = true;
			return;
		}
		int k = time - bushu - Math.abs(mx - x) - Math.abs(my - y);
		if (k < 0 || k % 2 != 0)
			return;
		map[x][y] = 'X';// 走过的路变成墙
		for (int i = 0; i < 3; i++) {
			int a = x + fx[i][0];
			int b = y + fx[i][1];
			if (a >= 0 && b >= 0 && a < map.length && b < map[0].length && map[a][b] != 'X' && !chuqu)
				sousuo(a, b, bushu + 1);
		}
		map[x][y] = '.';
	}
}

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		while (sc.hasNext()) {
			int n = sc.nextInt();
			int m = sc.nextInt();
			Migong g = new Migong();
			g.time = sc.nextInt();
			if (n == 0 && m == 0)
				break;
			g.map = new char[n][];
			int x = 0, y = 0;
			for (int i = 0; i < n; i++) {
				g.map[i] = sc.next().toCharArray();
				for (int j = 0; j < m; j++) {
					if (g.map[i][j] == 'S') {
						x = i;
						y = j;
					}
					if (g.map[i][j] == 'D') {
						g.mx = i;
						g.my = j;
					}
				}
			}
			g.sousuo(x, y, 0);
			if (g.chuqu)
				System.out.println("YES");
			else
				System.out.println("NO");
		}
	}
}
