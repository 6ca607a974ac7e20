import java.util.Scanner;

// AC 代码，两处剪枝缺一不可
public class Main {
    private static final int[][] DIRS = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    private static char[][] maze;
    private static int n, m, t, doorX, doorY;

    private static boolean dfs(int x, int y, int time) {
        if (x == doorX && y == doorY) {
            return time == t;
        }
        int surplus = t - time - Math.abs(x - doorX) - Math.abs(y - doorY);
        if (surplus < 0 || (surplus & 1) != 0) {
            return false;
        }
        for (int[] dir : DIRS) {
            int i = x + dir[0], j = y + dir[1];
            if (i < 0 || j < 0 || i >= n || j >= m || maze[i][j] == 'X') {
                continue;
            }
            maze[i][j] = 'X';
            if (dfs(i, j, time + 1)) {
                return true;
            }
            maze[i][j] = '.';
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        while (scanner.hasNextInt()) {
            n = scanner.nextInt();
            m = scanner.nextInt();
            t = scanner.nextInt();
            if (n == 0) {
                break;
            }
            maze = new char[n][];
            int x = 0, y = 0, walls = 0;
            for (int i = 0; i < n; i++) {
                maze[i] = scanner.next().toCharArray();
                for (int j = 0; j < m; j++) {
                    if (maze[i][j] == 'S') {
                        x = i;
                        y = j;
                        maze[i][j] = 'X';
                    } else if (maze[i][j] == 'D') {
                        doorX = i;
                        doorY = j;
                    }
                    if (maze[i][j] == 'X') {
                        walls++;
                    }
                }
            }
            if (n * m - walls <= t) {
                System.out.println("NO");
                continue;
            }
            System.out.println(dfs(x, y, 0) ? "YES" : "NO");
        }
    }
}
