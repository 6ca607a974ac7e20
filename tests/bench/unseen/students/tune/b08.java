import java.io.*;
import java.util.*;

public class Main {
    static int[][] dir = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
    static char[][] map;
    static boolean[][] visited;
    static boolean success = false;
    static int N, M, T;

    // 深度优先搜索
    static void dfs(int x, int y, int step) {
        if (success) return;
        if (map[x][y] == 'D') {
            if (step == T) success = true;
            return;
        }
        if (step >= T) return;
        visited[x][y] = true;
        for (int[] d : dir) {
            int nx = x + d[0], ny = y + d[1];
            if (nx < 0 || ny < 0 || nx >= N || ny >= M) continue;
            if (map[nx][ny] == 'X' || visited[nx][ny]) continue;
            dfs(nx, ny, step + 1);
        }
        visited[x][y] = false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String line;
        while ((line = br.readLine()) != null) {
            StringTokenizer st = new StringTokenizer(line);
            N = Integer.parseInt(st.nextToken());
            M = Integer.parseInt(st.nextToken());
            T = Integer.parseInt(st.nextToken());
            if (N == 0 && M == 0 && T == 0) break;
            map = new char[N][];
            visited = new boolean[N][M];
            int sx = 0, sy = 0, dx = 0, dy = 0;
            for (int i = 0; i < N; i++) {
                String s = br.readLine().trim();
                map[i] = s.toCharArray();
                if (s.indexOf('S') >= 0) { sx = i; sy = s.indexOf('S'); }
                if (s.indexOf('D') >= 0) { dx = i; dy = s.indexOf('D'); }
            }
            // 奇偶性剪枝
            if ((Math.abs(sx - dx) + Math.abs(sy - dy) + T) % 2 == 1) {
                System.out.println("NO");
                continue;
            }
            dfs(sx, sy, 0);
            System.out.println(success ? "YES" : "NO");
        }
    }
}
