bool escapes(Maze& maze) {
    Board board(maze);
    // The mistake: arriving early counts too.
    for (int steps = 1; steps <= maze.time; steps++)
        if (board.hasWalk(steps)) return true;
    return false;
}
