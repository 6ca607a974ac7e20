//! A fuzzer's bytes as a walk with walls around it.

use std::fmt;

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::maze::grid::{self, Cell, bit};
use crate::maze::{LONGEST_WALK, MAX_CELLS, MAX_SIDE, Maze, Walk};

/// Size, start and length take four bytes, the walls one for each possible row, and each step one.
const HEAD_BYTES: usize = 4 + MAX_SIDE;
const ALL_BYTES: usize = HEAD_BYTES + LONGEST_WALK;

/// Long walks need large boards.
const SIDES: [usize; 8] = [2, 3, 4, 5, 5, 6, 6, 6];

/// A step whose byte is below this takes a cell that would otherwise be left as a dead end, if there
/// is one. Without that, nearly every walk would soon be stuck.
const FIRST_FREE_CHOICE: u8 = 192;

/// A maze whose answer is YES, with a walk that shows it. Only a YES can expose a wrong cut, and
/// few byte strings give one as a [`Maze`].
///
/// Every byte string gives one, and every YES has one. It takes 45 bytes, and missing bytes count as
/// zeros. The meaning of the bytes is fixed. `Debug` writes the maze as judge input.
///
/// ```
/// use arbitrary::{Arbitrary, Unstructured};
///
/// let planted = tempter::PlantedMaze::arbitrary(&mut Unstructured::new(&[5, 5]))?;
/// assert_eq!((planted.maze().open_cells(), planted.maze().time()), (36, 35));
/// assert!(tempter::check_walk(&planted.maze(), planted.walk().cells()).is_ok());
/// # Ok::<(), arbitrary::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct PlantedMaze {
    maze: Maze,
    walk: Walk,
}

impl PlantedMaze {
    /// The maze.
    pub fn maze(&self) -> Maze {
        self.maze
    }

    /// The walk that it was built around. There may be others.
    pub fn walk(&self) -> Walk {
        self.walk
    }
}

impl Arbitrary<'_> for PlantedMaze {
    fn arbitrary(input: &mut Unstructured) -> Result<PlantedMaze> {
        let mut bytes = [0; ALL_BYTES];
        input.fill_buffer(&mut bytes)?;
        let [rows, cols, start, cells_left_out] =
            [0, 1, 2, 3].map(|index| usize::from(bytes[index]));
        let (walls, choices) = (&bytes[HEAD_BYTES - MAX_SIDE..HEAD_BYTES], &bytes[HEAD_BYTES..]);
        let [rows, cols] = [rows, cols].map(|side| SIDES[side % SIDES.len()]);
        let most_steps = rows * cols - 1;

        let mut path = [grid::cell(start / cols % rows, start % cols); MAX_CELLS];
        let (mut steps, mut free) = (0, grid::board(rows, cols) & !bit(path[0]));
        for &choice in &choices[..most_steps - cells_left_out % most_steps] {
            let Some(next) = next_cell(path[steps], free, choice) else { break };
            steps += 1;
            (path[steps], free) = (next, free & !bit(next));
        }

        let walls = walls.iter().rev().fold(0, |set, &row| set << 8 | u64::from(row));
        let maze = Maze::from_bits((rows, cols), !(walls & free), path[0], path[steps], steps);
        let maze = maze.ok_or(arbitrary::Error::IncorrectFormat)?;
        Ok(PlantedMaze { maze, walk: Walk::new(&path[..=steps]) })
    }

    fn size_hint(_depth: usize) -> (usize, Option<usize>) {
        (0, Some(ALL_BYTES))
    }
}

/// `None` if the walk is stuck.
fn next_cell(at: Cell, free: u64, choice: u8) -> Option<Cell> {
    let mut moves = grid::beside(bit(at)) & free;
    let tight = moves & !grid::beside_two(free);
    if choice < FIRST_FREE_CHOICE && tight != 0 {
        moves = tight;
    }
    grid::cells(moves).nth(usize::from(choice).checked_rem(moves.count_ones() as usize)?)
}

impl fmt::Debug for PlantedMaze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.maze.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::generate;
    use crate::generate::rng::Rng;
    use crate::maze::maze;
    use crate::solve::solve;

    fn decoded(bytes: &[u8]) -> PlantedMaze {
        Unstructured::new(bytes).arbitrary().unwrap()
    }

    #[test]
    fn random_bytes_give_true_walks_of_every_length() {
        let (mut rng, mut of_length) = (Rng::new(1, 0), [0; MAX_CELLS]);
        for _ in 0..20_000 {
            let PlantedMaze { maze, walk } = decoded(&[(); ALL_BYTES].map(|()| rng.word() as u8));
            assert_eq!(walk.check(&maze), Ok(()), "{maze:?}");
            of_length[maze.time()] += 1;
        }
        assert!(of_length[1..].iter().all(|&count| count > 0), "{of_length:?}");
        assert!(of_length[25..].iter().sum::<usize>() > 400, "{of_length:?}");
    }

    /// This spells out the fixed meaning of the bytes, and so pins it.
    #[test]
    fn every_yes_has_bytes() {
        for (maze, walk) in generate(1).take(2000).filter_map(|maze| Some((maze, solve(&maze)?))) {
            let side = |side| [0, 0, 0, 1, 2, 3, 5][side];
            let (row, col) = maze.start();
            let head = [
                side(maze.rows()),
                side(maze.cols()),
                row * maze.cols() + col,
                maze.area() - 1 - maze.time(),
            ];
            let mut bytes = head.map(|value| value as u8).to_vec();
            bytes.extend(&maze.walls().to_le_bytes()[..MAX_SIDE]);
            let path: Vec<Cell> = walk.cells().map(|(row, col)| grid::cell(row, col)).collect();
            let mut free = maze.open() | maze.walls();
            for step in path.windows(2) {
                free &= !bit(step[0]);
                let earlier_moves = grid::beside(bit(step[0])) & free & (bit(step[1]) - 1);
                bytes.push(192 + earlier_moves.count_ones() as u8);
            }
            assert_eq!(decoded(&bytes).maze, maze);
        }
        assert_eq!(decoded(&[]).maze, maze("2 2 3/S./D."));
    }
}
