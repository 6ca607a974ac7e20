import java.io.PrintWriter;
import java.util.Scanner;

public class Main {
    static class Node {
        int x, y, t;
        Node(int x, int y, int t) { this.x = x; this.y = y; this.t = t; }
    }

    static int n, m;
    static Node end;
    static char[][] c = new char[7][];
    static int[] d = {-1, 0, 1, 0, -1};

    static boolean legal(int x, int y) {
        return x >= 0 && x < n && y > 0 && y < m && c[x][y] != 'X';
    }

    static boolean dfs(Node p) {
        int need = Math.abs(p.x - end.x) + Math.abs(p.y - end.y);
        if (need == 0) return p.t == end.t;
        if (p.t + need > end.t || (p.t + need + end.t) % 2 > 0) return false;
        c[p.x][p.y] = 'X';
        for (int i = 0; i < 4; i++) {
            Node q = new Node(p.x + d[i], p.y + d[i + 1], p.t + 1);
            if (legal(q.x, q.y) && dfs(q)) return true;
        }
        c[p.x][p.y] = '.';
        return false;
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        PrintWriter out = new PrintWriter(System.out);
        while (cin.hasNext()) {
            n = cin.nextInt();
            m = cin.nextInt();
            int t = cin.nextInt();
            if (t == 0) break;
            Node start = null;
            for (int i = 0; i < n; i++) {
                c[i] = cin.next().toCharArray();
                for (int j = 0; j < m; j++) {
                    if (c[i][j] == 'S') start = new Node(i, j, 0);
                    else if (c[i][j] == 'D') end = new Node(i, j, t);
                }
            }
            if (dfs(start)) out.println("Yes");
            else out.println("NO");
        }
        out.flush();
    }
}
