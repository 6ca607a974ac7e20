import java.util.Scanner;

public class Main {

	static String[] lines = new String[10];
	static int[][] state;
	static int row, col, limit, goalR, goalC;

	public static void main(String[] args) {
		Scanner keyboard = new Scanner(System.in);
		row = keyboard.nextInt();
		while (row != 0) {
			col = keyboard.nextInt();
			limit = keyboard.nextInt();
			state = new int[row][col];
			int r = 0, c = 0;
			for (int i = 0; i < row; i++) {
				lines[i] = keyboard.nextLine();
				for (int j = 0; j < col; j++) {
					if (lines[i].charAt(j) == 'S') {
						r = i;
						c = j;
					} else if (lines[i].charAt(j) == 'D') {
						goalR = i;
						goalC = j;
					}
				}
			}
			if (tryStep(r, c, 0) == true) {
				System.out.println("YES");
			} else {
				System.out.println("NO");
			}
			row = keyboard.nextInt();
		}
	}

	public static boolean tryStep(int r, int c, int seconds) {
		if (r == -1 || c == -1 || r == row || c == col)
			return false;
		if (state[r][c] == 1 || lines[r].charAt(c) == 'X')
			return false;
		int distance = Math.abs(goalR - r) + Math.abs(goalC - c);
		if (distance == 0)
			return seconds == limit;
		if (distance > limit - seconds || (limit - seconds) % 2 != distance % 2)
			return false;
		state[r][c] = 1;
		if (tryStep(r + 1, c, seconds + 1) || tryStep(r - 1, c, seconds + 1))
			return true;
		if (tryStep(r, c + 1, seconds + 1) || tryStep(r, c - 1, seconds + 1))
			return true;
		state[r][c] = 0;
		return false;
	}
}
