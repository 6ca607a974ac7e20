//! Making mazes: seeded streams, every small maze, timing cases, and smaller failing inputs.

pub mod atlas;
pub mod boards;
pub mod choices;
pub mod climb;
mod families;
mod generator;
mod mazes;
pub mod measures;
mod patterns;
pub mod rng;
pub mod shrink;
pub mod small;
mod stream;
#[cfg(test)]
mod tests;
pub mod timing;

pub use boards::plausible;
pub use families::Family;
pub use generator::{BLOCK, Constraints, Generator, PROBE_DRAWS, Unsatisfiable};
pub use mazes::Refusal;
pub use mazes::{Mazes, NoSuchMazes};
pub use shrink::shrink_maze;
pub use stream::Seed;
pub use stream::Stream;

use crate::maze::{MAX_SIDE, MIN_TIME, Maze, grid};

/// An endless stream of mazes from the default mix of families: about half YES, and most of them
/// in need of a search. A seed gives the same mazes everywhere, those of `tempter gen --seed`.
/// This is [`Stream::One`]; [`Mazes`] gives the newer and stronger one.
///
/// ```
/// let yes = tempter::generate(7).take(1000).filter(|maze| tempter::solve(maze).is_some()).count();
/// assert!((350..650).contains(&yes));
/// ```
pub fn generate(seed: u64) -> impl Iterator<Item = Maze> {
    Generator::default_mix(Seed::first(seed)).into_mazes()
}

/// `maze` between two cases that expose state left over from one case to the next.
///
/// Before it comes a YES that leaves the largest board open and is found at once. After it comes
/// the same board with the nearest other T of its parity.
pub fn with_neighbours(maze: Maze) -> [Maze; 3] {
    let (start, _) = maze.ends();
    // T serves only to vary the side on which the door lies.
    let sides: Vec<_> = grid::cells(grid::beside(grid::bit(start))).collect();
    let door = sides[maze.time() % sides.len()];
    let before = Maze::from_bits((MAX_SIDE, MAX_SIDE), grid::ALL, start, door, MIN_TIME);
    let other_time = if maze.time() >= MIN_TIME + 2 { maze.time() - 2 } else { maze.time() + 2 };
    [before, Some(maze), maze.with_time(other_time)]
        .map(|maze| maze.expect("it is within the bounds"))
}
