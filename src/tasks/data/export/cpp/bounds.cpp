// Input validator for a subtask, whose bounds come as arguments: max_side=4 max_open_cells=16.
// Exits with 42 if standard input keeps them, else with 43. validate.cpp checks the form.

#include <cstdio>

int main(int argc, char** argv) {
    int maxSide = 6, maxOpenCells = 36;
    for (int i = 1; i < argc; i++) {
        if (sscanf(argv[i], "max_side=%d", &maxSide) == 1) continue;
        if (sscanf(argv[i], "max_open_cells=%d", &maxOpenCells) == 1) continue;
        fprintf(stderr, "unknown argument %s\n", argv[i]);
        return 43;
    }

    int rows, columns, time;
    for (int maze = 1; scanf("%2d %2d %2d", &rows, &columns, &time) == 3; maze++) {
        if (rows == 0) return 42;
        if (rows > maxSide || columns > maxSide) {
            fprintf(stderr, "maze %d: expected N, M <= %d\n", maze, maxSide);
            return 43;
        }
        int openCells = 0;
        char cell;
        for (int i = 0; i < rows * columns && scanf(" %c", &cell) == 1; i++) openCells += cell != 'X';
        if (openCells > maxOpenCells) {
            fprintf(stderr, "maze %d: expected at most %d open cells\n", maze, maxOpenCells);
            return 43;
        }
    }
    fprintf(stderr, "expected 0 0 0 at the end\n");
    return 43;
}
