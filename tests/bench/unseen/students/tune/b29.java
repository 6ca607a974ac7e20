import java.awt.Point;
import java.util.*;

class Main {
    static Point door;
    static List<StringBuilder> maze = new ArrayList<>();

    static boolean open(int x, int y) {
        return x >= 0 && x < maze.size() && y >= 0 && y < maze.get(x).length() && maze.get(x).charAt(y) != 'X';
    }

    static boolean move(int x, int y, int t) {
        if (door.x == x && door.y == y) return t == 0;
        int d = Math.abs(door.x - x) + Math.abs(door.y - y);
        if (d > t || (d + t) % 2 != 0) return false;
        int[][] next = {{x, y + 1}, {x + 1, y}, {x, y - 1}, {x - 1, y}};
        maze.get(x).setCharAt(y, 'X');
        for (int i = 0; i < next.length; i++) {
            if (open(next[i][0], next[i][1])) {
                return move(next[i][0], next[i][1], t - 1);
            }
        }
        maze.get(x).setCharAt(y, '.');
        return false;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        while (s.hasNext()) {
            int n = s.nextInt(), m = s.nextInt(), t = s.nextInt();
            if (n == 0 || m == 0) break;
            maze.clear();
            Point dog = null;
            for (int i = 0; i < n; i++) {
                String row = s.next();
                if (row.contains("S")) dog = new Point(i, row.indexOf("S"));
                if (row.contains("D")) door = new Point(i, row.indexOf("D"));
                maze.add(new StringBuilder(row));
            }
            System.out.println(move(dog.x, dog.y, t) ? "YES" : "NO");
        }
    }
}
