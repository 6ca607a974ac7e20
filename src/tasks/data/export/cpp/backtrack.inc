int toDoor(const Maze& maze, int r, int c) {
    return abs(r - maze.doorRow) + abs(c - maze.doorColumn);
}

// Can a walk from (r, c) end on the door in exactly `left` steps? Visited cells become walls.
bool search(Maze& maze, int r, int c, int left) {
    static const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    int distance = toDoor(maze, r, c);
    if (distance == 0) return left == 0;
    if (distance > left) return false;
    maze.cell[r][c] = 'X';
    for (int way = 0; way < 4; way++) {
        int row = r + down[way], column = c + right[way];
        if (row < 0 || row >= maze.rows || column < 0 || column >= maze.columns) continue;
        if (maze.cell[row][column] != 'X' && search(maze, row, column, left - 1)) return true;
    }
    maze.cell[r][c] = '.';
    return false;
}
