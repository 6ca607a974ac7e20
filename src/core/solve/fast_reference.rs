//! The unpruned reference again, on bitboards, where it is several times as fast.
//!
//! It has no cut either: it tries every walk, and does not even turn back at the door. Each time that
//! a walk is on the door gives a YES, so one enumeration answers many values of T.

use crate::maze::grid::{self, bit};
use crate::maze::{MAX_TIME, MIN_TIME, Maze, Times};

/// A board with no more nodes than this is enumerated whole, which answers every T.
const WHOLE_BOARD_NODES: u64 = 1000;

/// What an oracle says about one board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Answers {
    /// The values of T that it answers.
    pub known: Times,
    /// Those among them whose answer is YES.
    pub yes: Times,
}

impl Answers {
    pub fn get(self, time: usize) -> Option<bool> {
        self.known.contains(time).then(|| self.yes.contains(time))
    }
}

/// Answers the maze, unless that takes more than `budget` nodes, and whatever other T it can on the way.
pub fn answers(maze: &Maze, budget: u64) -> Answers {
    let whole_board = enumerate(maze, MAX_TIME, budget.min(WHOLE_BOARD_NODES));
    if whole_board.known.contains(maze.time()) {
        return whole_board;
    }
    enumerate(maze, maze.time(), budget)
}

/// Tries the walks of up to `steps` steps, until one of exactly that many ends on the door.
fn enumerate(maze: &Maze, steps: usize, budget: u64) -> Answers {
    let (start, door) = maze.ends();
    let mut enumeration = Enumeration { door: bit(door), steps, nodes_left: budget, arrivals: 0 };
    let is_complete = enumeration.leave(bit(start), maze.open() & !bit(start), 1);
    let yes = Times::from_bits(enumeration.arrivals);
    Answers { known: if is_complete { Times::between(MIN_TIME, steps) } else { yes }, yes }
}

struct Enumeration {
    door: u64,
    steps: usize,
    nodes_left: u64,
    /// Bit `t` is set if some walk was on the door at second `t`.
    arrivals: u64,
}

impl Enumeration {
    /// Tries each way to take step number `step` from `at`. Returns false if the enumeration stops early.
    fn leave(&mut self, at: u64, free: u64, step: usize) -> bool {
        if self.nodes_left == 0 {
            return false;
        }
        self.nodes_left -= 1;
        let moves = grid::beside(at) & free;
        let arrives = moves & self.door != 0;
        self.arrivals |= u64::from(arrives) << step;
        if step == self.steps {
            return !arrives;
        }
        for next in grid::cells(moves) {
            if !self.leave(bit(next), free & !bit(next), step + 1) {
                return false;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::maze;

    #[test]
    fn a_small_board_gets_every_answer_and_a_large_one_those_on_the_way() {
        let small = answers(&maze("2 3 2/SD./..."), 100);
        assert_eq!((small.known, small.yes.iter().collect()), (Times::ALL, vec![1, 3, 5]));

        let corners = maze("6 6 13/S...../....../....../....../....../.....D");
        let large = answers(&corners, u64::MAX);
        assert_eq!(
            (large.known, large.yes.iter().collect()),
            (Times::between(1, 13), vec![10, 12])
        );
        assert_eq!(answers(&corners, 100).get(13), None);
    }
}
