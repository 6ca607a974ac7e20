bool found;

bool escapes(Maze& maze) {
    // The mistake: `found` still holds the answer to the maze before.
    if (Board(maze).hasWalk(maze.time)) found = true;
    return found;
}
