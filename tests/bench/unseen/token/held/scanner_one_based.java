import java.util.*;

public class Main
{
    static int N, M, T, doorRow, doorCol;
    static int[][] state; // 1 = can be stepped on
    static int[] mr = {1, 0, -1, 0};
    static int[] mc = {0, 1, 0, -1};
    static int result;

    static void move(int r, int c, int count)
    {
        if (result == 1) return;
        if (count == T)
        {
            if (r == doorRow && c == doorCol) result = 1;
            return;
        }
        if (T - count < Math.abs(doorRow - r) + Math.abs(doorCol - c)) return;
        for (int i = 0; i < mr.length; i++)
        {
            int rr = r + mr[i], cc = c + mc[i];
            if (state[rr][cc] == 1)
            {
                state[rr][cc] = 0;
                move(rr, cc, count + 1);
                state[rr][cc] = 1;
            }
        }
    }

    public static void main(String[] args)
    {
        Scanner cin = new Scanner(System.in);
        while (true)
        {
            N = cin.nextInt(); M = cin.nextInt(); T = cin.nextInt();
            if (N == 0 || M == 0) break;
            state = new int[N + 2][M + 2];
            int dogRow = 0, dogCol = 0, total = 0;
            for (int i = 1; i <= N; i++)
            {
                String s = " " + cin.next();
                for (int j = 1; j <= M; j++)
                {
                    switch (s.charAt(j))
                    {
                        case 'S': dogRow = i; dogCol = j; break;
                        case 'D': doorRow = i; doorCol = j; state[i][j] = 1; break;
                        case '.': state[i][j] = 1; break;
                        default: break;
                    }
                    total += state[i][j];
                }
            }
            result = 0;
            int least = Math.abs(dogRow - doorRow) + Math.abs(dogCol - doorCol);
            if (total >= T && (T - least) % 2 == 0) move(dogRow, dogCol, 0);
            if (result == 1) System.out.println("YES");
            else System.out.println("NO");
        }
        cin.close();
    }
}
