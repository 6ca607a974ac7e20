#include <cstdio>
#include <cstdlib>

struct Maze {
    int rows, columns, time;
    int startRow, startColumn, doorRow, doorColumn;
    int freeCells;  // all but the walls
    char cell[6][7];
};

// False at the end of the input.
bool readMaze(Maze& maze) {
    if (scanf("%d %d %d", &maze.rows, &maze.columns, &maze.time) != 3) return false;
    maze.freeCells = 0;
    for (int r = 0; r < maze.rows; r++) {
        if (scanf("%6s", maze.cell[r]) != 1) return false;
        for (int c = 0; c < maze.columns; c++) {
            if (maze.cell[r][c] == 'S') maze.startRow = r, maze.startColumn = c;
            if (maze.cell[r][c] == 'D') maze.doorRow = r, maze.doorColumn = c;
            if (maze.cell[r][c] != 'X') maze.freeCells++;
        }
    }
    return maze.rows > 0;
}

bool escapes(Maze& maze);

int main() {
    Maze maze;
    while (readMaze(maze)) puts(escapes(maze) ? "YES" : "NO");
    return 0;
}
