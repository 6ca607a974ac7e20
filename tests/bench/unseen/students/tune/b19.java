import java.util.Scanner;

public class Main
{
    int rows, cols, time, doorRow, doorCol;
    char[][] cell;
    int[] rowStep = {0, 0, -1, 1};
    int[] colStep = {-1, 1, 0, 0};

    boolean canEscape(int r, int c, int now)
    {
        if (cell[r][c] == 'D' && now == time)
        {
            return true;
        }
        int left = time - now - Math.abs(r - doorRow) - Math.abs(c - doorCol);
        if (left < 0 || left % 2 == 1)
        {
            return false;
        }
        char keep = cell[r][c];
        if (keep != 'D')
        {
            cell[r][c] = 'X';
        }
        for (int k = 0; k < 4; k++)
        {
            int r2 = r + rowStep[k];
            int c2 = c + colStep[k];
            if (r2 >= 0 && r2 < rows && c2 >= 0 && c2 < cols && cell[r2][c2] != 'X' && canEscape(r2, c2, now + 1))
            {
                return true;
            }
        }
        cell[r][c] = keep;
        return false;
    }

    public static void main(String[] args)
    {
        Scanner input = new Scanner(System.in);
        while (true)
        {
            Main p = new Main();
            p.rows = input.nextInt();
            p.cols = input.nextInt();
            p.time = input.nextInt();
            if (p.rows == 0) break;
            p.cell = new char[p.rows][];
            int r = 0, c = 0;
            for (int i = 0; i < p.rows; i++)
            {
                p.cell[i] = input.next().toCharArray();
                for (int j = 0; j < p.cols; j++)
                {
                    if (p.cell[i][j] == 'S') { r = i; c = j; }
                    if (p.cell[i][j] == 'D') { p.doorRow = i; p.doorCol = j; }
                }
            }
            if (p.canEscape(r, c, 0)) System.out.println("YES");
            else System.out.println("NO");
        }
        input.close();
    }
}
