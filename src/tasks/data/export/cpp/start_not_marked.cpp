bool escapes(Maze& maze) {
    Board board(maze);
    // The mistake: the start is still in `open` after the first step.
    for (Cells next = around(board.start) & board.open; next; next &= next - 1)
        if (search(next & (~next + 1), board.door, board.open, maze.time - 1)) return true;
    return false;
}
