import java.util.Scanner;

public class Main {
    static int n, m, t;
    static int endX, endY;
    static char[][] map;
    static boolean[][] visited;
    static boolean found;
    static int[][] dir = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNext()) {
            n = sc.nextInt();
            m = sc.nextInt();
            t = sc.nextInt();
            if (n == 0 && m == 0 && t == 0) {
                break;
            }
            map = new char[n][m];
            visited = new boolean[n][m];
            int startX = 0, startY = 0, walls = 0;
            for (int i = 0; i < n; i++) {
                String line = sc.next();
                for (int j = 0; j < m; j++) {
                    map[i][j] = line.charAt(j);
                    if (map[i][j] == 'S') {
                        startX = i;
                        startY = j;
                    } else if (map[i][j] == 'D') {
                        endX = i;
                        endY = j;
                    } else if (map[i][j] == 'X') {
                        walls++;
                    }
                }
            }
            found = false;
            if (n * m - walls > t) {
                visited[startX][startY] = true;
                dfs(startX, startY, 0);
            }
            System.out.println(found ? "YES" : "NO");
        }
    }

    static void dfs(int x, int y, int time) {
        if (x == endX && y == endY) {
            if (time == t) {
                found = true;
            }
            return;
        }
        int spare = t - time - Math.abs(x - endX) - Math.abs(y - endY);
        if (time >= t || spare < 0 || spare % 2 == 1) {
            return;
        }
        for (int k = 0; k < 4 && !found; k++) {
            int a = x + dir[k][0];
            int b = y + dir[k][1];
            if (a >= 0 && a < n && b >= 0 && b < m && map[a][b] != 'X' && !visited[a][b]) {
                visited[a][b] = true;
                dfs(a, b, time + 1);
                visited[a][b] = false;
            }
        }
    }
}
