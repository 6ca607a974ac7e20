bool escapes(Maze& maze) {
    // The mistake: this should be `>`, since a walk may use every free cell.
    if (maze.time >= maze.freeCells - 1) return false;
    return Board(maze).hasWalk(maze.time);
}
