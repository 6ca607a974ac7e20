bool escapes(Maze& maze) {
    if (maze.time >= maze.freeCells) return false;
    if ((maze.time + toDoor(maze, maze.startRow, maze.startColumn)) % 2) return false;
    return search(maze, maze.startRow, maze.startColumn, maze.time);
}
