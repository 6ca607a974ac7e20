/* Right, but with no cut at all: it tries every walk, of any length, to the end. */
#include <stdio.h>

static char maze[8][8];
static int rows, cols, goal, found;

static void search(int row, int col, int steps) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || maze[row][col] == 'X') return;
    if (maze[row][col] == 'D') {
        found |= steps == goal;
        return;
    }
    maze[row][col] = 'X';
    search(row - 1, col, steps + 1);
    search(row + 1, col, steps + 1);
    search(row, col - 1, steps + 1);
    search(row, col + 1, steps + 1);
    maze[row][col] = '.';
}

int main(void) {
    while (scanf("%d %d %d", &rows, &cols, &goal) == 3 && rows) {
        for (int row = 0; row < rows; row++) {
            if (scanf("%7s", maze[row]) != 1) return 1;
        }
        found = 0;
        for (int cell = 0; cell < rows * cols; cell++) {
            if (maze[cell / cols][cell % cols] == 'S') search(cell / cols, cell % cols, 0);
        }
        puts(found ? "YES" : "NO");
    }
}
