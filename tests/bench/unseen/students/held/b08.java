import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    static int n, m, t, dr, dc;
    static boolean[][] blocked;

    static boolean go(int r, int c, int used) {
        if (blocked[r][c]) return false;
        if (r == dr && c == dc) return used == t;
        if (used == t) return false;
        blocked[r][c] = true;
        if (go(r, c + 1, used + 1)) return true;
        if (go(r + 1, c, used + 1)) return true;
        if (go(r, c - 1, used + 1)) return true;
        if (go(r - 1, c, used + 1)) return true;
        blocked[r][c] = false;
        return false;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        while (true) {
            String[] parts = in.readLine().trim().split(" ");
            n = Integer.valueOf(parts[0]);
            m = Integer.valueOf(parts[1]);
            t = Integer.valueOf(parts[2]);
            if (n == 0) break;
            blocked = new boolean[n + 2][m + 2];
            for (boolean[] row : blocked) java.util.Arrays.fill(row, true);
            int sr = 0, sc = 0;
            for (int i = 1; i <= n; i++) {
                String s = in.readLine();
                for (int j = 1; j <= m; j++) {
                    char ch = s.charAt(j - 1);
                    blocked[i][j] = ch == 'X';
                    if (ch == 'S') { sr = i; sc = j; }
                    if (ch == 'D') { dr = i; dc = j; }
                }
            }
            int shortest = Math.abs(sr - dr) + Math.abs(sc - dc);
            if (shortest > t && (shortest + t) % 2 == 1) {
                out.append("NO\n");
            } else {
                out.append(go(sr, sc, 0) ? "YES\n" : "NO\n");
            }
        }
        System.out.print(out);
    }
}
