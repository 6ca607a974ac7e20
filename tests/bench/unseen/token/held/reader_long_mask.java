import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;

public class Main {
  static int rows, cols, goal;

  static int away(int r, int c) {
    return Math.abs(r - goal / cols) + Math.abs(c - goal % cols);
  }

  static boolean reach(int r, int c, int left, long gone) {
    if (r < 0 || c < 0 || r == rows || c == cols) return false;
    int id = r * cols + c;
    if ((gone >> id & 1) != 0) return false;
    if (id == goal) return left == 0;
    if (left < 1 || away(r, c) > left) return false;
    gone |= 1L << id;
    left--;
    return reach(r, c + 1, left, gone) || reach(r + 1, c, left, gone)
        || reach(r, c - 1, left, gone) || reach(r - 1, c, left, gone);
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    PrintWriter out = new PrintWriter(System.out);
    for (String head = in.readLine(); head != null; head = in.readLine()) {
      if (head.trim().isEmpty()) continue;
      String[] parts = head.trim().split("\\s+");
      rows = Integer.parseInt(parts[0]);
      cols = Integer.parseInt(parts[1]);
      int time = Integer.parseInt(parts[2]);
      if (time == 0) break;
      String all = "";
      for (int i = 0; i < rows; i++) all += in.readLine().trim();
      long walls = 0;
      for (int i = 0; i < all.length(); i++) {
        if (all.charAt(i) == 'X') walls |= 1L << i;
      }
      goal = all.indexOf('D');
      int start = all.indexOf('S');
      int r = start / cols, c = start % cols;
      if (away(r, c) % 2 != time % 2 || time >= rows * cols - Long.bitCount(walls)) {
        out.println("NO");
      } else {
        out.println(reach(r, c, time, walls) ? "YES" : "NO");
      }
    }
    out.flush();
  }
}
