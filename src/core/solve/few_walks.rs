//! Lists all the walks of a maze that has few.

use crate::maze::Maze;
use crate::maze::grid::{self, Cell, bit};

/// A maze with more walks than this, or that takes more nodes to list them, forces nothing.
const FEW_WALKS: usize = 24;
const MOST_NODES_TO_LIST_WALKS: u32 = 20_000;

/// All the walks of a YES, unless they are many or take long to list.
pub fn few_walks(maze: &Maze) -> Option<Vec<Vec<Cell>>> {
    let (start, _) = maze.ends();
    let mut lister = WalkLister { maze, walk: vec![start], found: Vec::new(), nodes: 0 };
    lister.extend(maze.open() & !bit(start)).then_some(lister.found)
}

struct WalkLister<'a> {
    maze: &'a Maze,
    walk: Vec<Cell>,
    found: Vec<Vec<Cell>>,
    nodes: u32,
}

impl WalkLister<'_> {
    /// Lists the walks that begin with the current one. Returns false to give up.
    fn extend(&mut self, free: u64) -> bool {
        let (_, door) = self.maze.ends();
        let at = self.walk[self.walk.len() - 1];
        let left = self.maze.time() + 1 - self.walk.len();
        self.nodes += 1;
        if at == door || grid::distance(at, door) as usize > left {
            if at == door && left == 0 {
                self.found.push(self.walk.clone());
            }
            return self.found.len() <= FEW_WALKS && self.nodes <= MOST_NODES_TO_LIST_WALKS;
        }
        for next in grid::cells(grid::beside(bit(at)) & free) {
            self.walk.push(next);
            if !self.extend(free & !bit(next)) {
                return false;
            }
            self.walk.pop();
        }
        true
    }
}
