bool escapes(Maze& maze) {
    if (maze.time >= maze.freeCells) return false;
    // The mistake: a time of the wrong parity is searched to the end.
    return search(maze, maze.startRow, maze.startColumn, maze.time);
}
