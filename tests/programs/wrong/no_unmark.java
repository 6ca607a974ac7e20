// expect: WA no-unmark
// A cell stays marked on the way back.
import java.util.Scanner;

public class Main {
    static final int[] DX = {1, 0, -1, 0};
    static final int[] DY = {0, 1, 0, -1};
    static char[][] maze;
    static int n, m, doorX, doorY;

    static boolean dfs(int x, int y, int left) {
        maze[x][y] = 'X';
        if (x == doorX && y == doorY) return left == 0;
        int spare = left - Math.abs(x - doorX) - Math.abs(y - doorY);
        if (spare < 0 || spare % 2 != 0) return false;
        for (int i = 0; i < 4; i++) {
            int a = x + DX[i], b = y + DY[i];
            if (a < 0 || a >= n || b < 0 || b >= m || maze[a][b] == 'X') continue;
            if (dfs(a, b, left - 1)) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            n = in.nextInt();
            m = in.nextInt();
            int t = in.nextInt(), x = 0, y = 0, free = 0;
            if (n == 0) break;
            maze = new char[n][];
            for (int i = 0; i < n; i++) {
                maze[i] = in.next().toCharArray();
                for (int j = 0; j < m; j++) {
                    if (maze[i][j] == 'S') { x = i; y = j; }
                    if (maze[i][j] == 'D') { doorX = i; doorY = j; }
                    if (maze[i][j] != 'X') free++;
                }
            }
            System.out.println(t < free && dfs(x, y, t) ? "YES" : "NO");
        }
    }
}
