//! Visits every directed walk on every shape, as a maze with all other cells walled.
//!
//! Two walks with the same start, end and cells make the same maze and have the same continuations.
//! A cache of those already done therefore skips a third of the work, and adds their count instead. It
//! compares whole keys, so forgetting an entry costs only time. No symmetry is used: shift and wrap
//! bugs have none.

use super::Scope;
use crate::generate::small;
use crate::maze::Maze;
use crate::maze::grid::{self, Cell, bit};
use crate::support::pool::Crew;

/// The walks covered, whether those are all of them, and the first on which `cut` fires.
pub(super) fn find(
    scope: Scope,
    cut: &(impl Fn(&Maze) -> bool + Sync),
    crew: Crew,
) -> (u64, bool, Option<Maze>) {
    let starts = |shape: (usize, usize)| {
        grid::cells(grid::board(shape.0, shape.1)).map(move |start| (shape, start))
    };
    let all: Vec<_> = small::shapes(scope.max_cells).flat_map(starts).collect();
    let mine: Vec<_> = (0..scope.shard.share(all.len() as u64))
        .map(|nth| all[scope.shard.task(nth) as usize])
        .collect();
    // Each further cell makes a start about this much more work.
    let weights: Vec<f64> =
        mine.iter().map(|((rows, cols), _)| 1.5_f64.powi((rows * cols) as i32)).collect();
    let work = |index| {
        let (shape, start): (_, Cell) = mine[index as usize];
        // A larger cache hits more often, but no longer fits the processor's own.
        let cache = vec![(0, 0); 1 << (shape.0 * shape.1).min(15)];
        Walker { shape, start, cut, cache }.extend(start, bit(start), 0)
    };
    let (mut walks, mut done, mut fired) = (0, 0, None);
    crew.run(mine.len() as u64, work, |result| {
        result.map(|more| walks += more).unwrap_or_else(|maze| fired = Some(maze));
        done += 1;
        let share = weights[..done].iter().sum::<f64>() / weights.iter().sum::<f64>();
        fired.is_none() && (crew.watch)(share, walks)
    });
    (walks, done == mine.len() || fired.is_some(), fired)
}

struct Walker<'a, F> {
    shape: (usize, usize),
    start: Cell,
    cut: &'a F,
    /// A walk's cells and end, and how many walks begin with it.
    cache: Vec<(u64, u64)>,
}

impl<F: Fn(&Maze) -> bool> Walker<'_, F> {
    /// Checks and counts the longer walks that begin with this one.
    fn extend(&mut self, end: Cell, used: u64, steps: usize) -> Result<u64, Maze> {
        let free = grid::board(self.shape.0, self.shape.1) & !used;
        let mut count = 0;
        for next in grid::cells(grid::beside(bit(end)) & free) {
            let used = used | bit(next);
            let key = used | u64::from(next) << 56;
            let slot = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - self.cache.len().ilog2()))
                as usize;
            if self.cache[slot].0 != key {
                let maze = Maze::from_bits(self.shape, used, self.start, next, steps + 1)
                    .expect("a walk is a maze");
                if (self.cut)(&maze) {
                    return Err(maze);
                }
                self.cache[slot] = (key, 1 + self.extend(next, used, steps + 1)?);
            }
            count += self.cache[slot].1;
        }
        Ok(count)
    }
}
