// Baseline search: search ORDER FROM_DOOR CROSSES_DOOR PARITY is one form of the classic search.
// With PARITY 0 it is the brute force.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

static char maze[8][8];
static int n, m, doorRow, doorCol, order[4] = {0, 1, 2, 3};
static const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
static bool crossesDoor;

static bool search(int row, int col, int left) {
    bool atDoor = row == doorRow && col == doorCol;
    if (left == 0 || (atDoor && !crossesDoor)) return atDoor && left == 0;
    maze[row][col] = 'X';
    for (int direction : order) {
        int r = row + dr[direction], c = col + dc[direction];
        if (r >= 0 && r < n && c >= 0 && c < m && maze[r][c] != 'X' && search(r, c, left - 1))
            return true;
    }
    maze[row][col] = '.';
    return false;
}

int main(int, char** argv) {
    for (int i = atoi(argv[1]); i > 0; i--) std::next_permutation(order, order + 4);
    bool fromDoor = atoi(argv[2]), parity = atoi(argv[4]);
    crossesDoor = atoi(argv[3]);
    for (int t; scanf("%d%d%d", &n, &m, &t) == 3 && n;) {
        int row = 0, col = 0;
        for (int i = 0; i < n && scanf("%7s", maze[i]) == 1; i++)
            for (int j = 0; j < m; j++) {
                if (maze[i][j] == (fromDoor ? 'D' : 'S')) row = i, col = j;
                if (maze[i][j] == (fromDoor ? 'S' : 'D')) doorRow = i, doorCol = j;
            }
        bool wrongParity = parity && (row + col + doorRow + doorCol + t) % 2;
        puts(!wrongParity && search(row, col, t) ? "YES" : "NO");
    }
}
