bool escapes(Maze& maze) { return Board(maze).hasWalk(maze.time); }
