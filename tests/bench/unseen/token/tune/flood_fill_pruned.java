import java.util.Scanner;

public class Main {
    private static final int[] DX = {-1, 1, 0, 0};
    private static final int[] DY = {0, 0, -1, 1};

    private final int height, width;
    private final boolean[][] blocked;
    private int[][] stamp;
    private int clock;
    private int startX, startY, doorX, doorY;

    Main(int height, int width, Scanner in) {
        this.height = height;
        this.width = width;
        blocked = new boolean[height][width];
        stamp = new int[height][width];
        for (int x = 0; x < height; x++) {
            char[] row = in.next().toCharArray();
            for (int y = 0; y < width; y++) {
                blocked[x][y] = row[y] == 'X';
                if (row[y] == 'S') { startX = x; startY = y; }
                if (row[y] == 'D') { doorX = x; doorY = y; }
            }
        }
    }

    private boolean free(int x, int y) {
        return 0 <= x && x < height && 0 <= y && y < width && !blocked[x][y];
    }

    /** Counts the cells that can be reached without passing the door. */
    private int fill(int x, int y) {
        stamp[x][y] = clock;
        if (x == doorX && y == doorY) return 1;
        int size = 1;
        for (int d = 0; d < 4; d++) {
            int px = x + DX[d], py = y + DY[d];
            if (free(px, py) && stamp[px][py] != clock) size += fill(px, py);
        }
        return size;
    }

    private boolean search(int x, int y, int left) {
        int gap = Math.abs(x - doorX) + Math.abs(y - doorY);
        if (gap == 0) return left == 0;
        if (left == 0 || gap > left) return false;
        clock++;
        if (fill(x, y) <= left || stamp[doorX][doorY] != clock) return false;
        blocked[x][y] = true;
        boolean escaped = false;
        for (int d = 0; d < 4 && !escaped; d++) {
            if (free(x + DX[d], y + DY[d])) escaped = search(x + DX[d], y + DY[d], left - 1);
        }
        blocked[x][y] = false;
        return escaped;
    }

    boolean survives(int t) {
        if ((startX + startY + t) % 2 != (doorX + doorY) % 2) return false;
        return search(startX, startY, t);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int n = in.nextInt(), m = in.nextInt(), t = in.nextInt();
            if (n + m + t == 0) return;
            if (new Main(n, m, in).survives(t)) System.out.println("YES");
            else System.out.println("NO");
        }
    }
}
