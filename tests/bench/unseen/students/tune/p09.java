import java.util.Scanner;

/**
 * 杭电1010：DFS + 奇偶剪枝
 */
public class Main {
    static char[][] chs;
    static boolean[][] mark = new boolean[8][8];
    static int n, m, t, ex, ey;
    static int[][] dir = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNext()) {
            n = sc.nextInt();
            m = sc.nextInt();
            t = sc.nextInt();
            if (n == 0 && m == 0 && t == 0) {
                break;
            }
            chs = new char[n][];
            int sx = 0, sy = 0;
            for (int i = 0; i < n; i++) {
                chs[i] = sc.next().toCharArray();
                for (int j = 0; j < m; j++) {
                    if (chs[i][j] == 'S') {
                        sx = i;
                        sy = j;
                        mark[i][j] = true;
                    } else if (chs[i][j] == 'D') {
                        ex = i;
                        ey = j;
                    }
                }
            }
            mark = new boolean[8][8];
            System.out.println(dfs(sx, sy, t) ? "YES" : "NO");
        }
    }

    static boolean dfs(int x, int y, int rest) {
        int dis = Math.abs(x - ex) + Math.abs(y - ey);
        if (dis == 0) {
            return rest == 0;
        }
        // 剩余时间与最短距离的差必须是非负偶数
        if (rest < dis || (rest - dis) % 2 != 0) {
            return false;
        }
        for (int i = 0; i < 4; i++) {
            int px = x + dir[i][0];
            int py = y + dir[i][1];
            if (px >= 0 && px < n && py >= 0 && py < m && chs[px][py] != 'X' && !mark[px][py]) {
                mark[px][py] = true;
                if (dfs(px, py, rest - 1)) {
                    return true;
                }
                mark[px][py] = false;
            }
        }
        return false;
    }
}
