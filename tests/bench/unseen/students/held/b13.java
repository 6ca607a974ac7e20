import java.util.*;

public class Main {
    static int n, m, t, target;
    static final int[][] STEP = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    static long bit(int r, int c) {
        return 1 << (r * m + c);
    }

    // used: 墙和走过的格子
    static boolean dfs(int r, int c, int k, long used) {
        if (r * m + c == target) return k == t;
        int rest = t - k - Math.abs(r - target / m) - Math.abs(c - target % m);
        if (rest < 0 || (rest & 1) == 1) return false;
        for (int[] s : STEP) {
            int a = r + s[0], b = c + s[1];
            if (a < 0 || a >= n || b < 0 || b >= m || (used & bit(a, b)) != 0) continue;
            if (dfs(a, b, k + 1, used | bit(a, b))) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (;;) {
            n = in.nextInt(); m = in.nextInt(); t = in.nextInt();
            if (n == 0) break;
            long used = 0;
            int r = 0, c = 0;
            for (int i = 0; i < n; i++) {
                String s = in.next();
                for (int j = 0; j < m; j++) {
                    switch (s.charAt(j)) {
                        case 'S': r = i; c = j; used |= bit(i, j); break;
                        case 'X': used |= bit(i, j); break;
                        case 'D': target = i * m + j; break;
                        default: break;
                    }
                }
            }
            System.out.println(dfs(r, c, 0, used) ? "YES" : "NO");
        }
    }
}
