//! Visits every directed walk on every shape, as a maze with all other cells walled.
//!
//! Two walks with the same start, end and cells make the same maze and have the same continuations.
//! A cache of those already done therefore skips a third of the work, and adds their count instead. It
//! compares whole keys, so forgetting an entry costs only time. No symmetry is used: shift and wrap
//! bugs have none.

use super::Scope;
use crate::generate::small;
use crate::maze::grid::{self, Cell, bit};
use crate::maze::{Maze, Shape};
use crate::support::pool::{Pool, stop_if};

/// Each further cell makes the walks from one start about this much more work.
const GROWTH_PER_CELL: f64 = 1.5;

/// A larger cache hits more often, but no longer fits the processor's own.
const MOST_CACHE_BITS: usize = 15;

/// 2^64 over the golden ratio, which spreads similar keys over the whole cache.
const HASH_FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;

/// A key has the walk's end in its top byte, which no cell uses.
const END_SHIFT: u32 = 56;

pub(super) struct Visited {
    pub walks: u64,
    /// Whether all walks were covered.
    pub is_complete: bool,
    /// The first walk on which the cut fires.
    pub fired_on: Option<Maze>,
}

/// One task: all the walks from one cell of one shape.
#[derive(Clone, Copy)]
struct Origin {
    shape: Shape,
    start: Cell,
}

impl Origin {
    fn cells(self) -> usize {
        self.shape.0 * self.shape.1
    }

    fn work(self) -> f64 {
        GROWTH_PER_CELL.powi(self.cells() as i32)
    }
}

pub(super) fn visit(scope: Scope, cut: &(impl Fn(&Maze) -> bool + Sync), pool: Pool) -> Visited {
    let mut origins = Vec::new();
    for shape @ (rows, cols) in small::shapes(scope.max_cells) {
        origins.extend(grid::cells(grid::board(rows, cols)).map(|start| Origin { shape, start }));
    }
    let origins = scope.shard.select(0, origins);
    let all_work: f64 = origins.iter().map(|origin| origin.work()).sum();

    let walk_from = |index| {
        let origin: Origin = origins[index as usize];
        let cache = vec![CacheEntry::default(); 1 << origin.cells().min(MOST_CACHE_BITS)];
        Walker { origin, cut, cache }.extend(origin.start, bit(origin.start), 0)
    };
    let (mut walks, mut fired_on) = (0, None);
    let (mut done, mut work_done) = (0, 0.0);
    pool.run(origins.len() as u64, walk_from, |result| {
        match result {
            Ok(more) => walks += more,
            Err(FiredOn(maze)) => fired_on = Some(maze),
        }
        work_done += origins[done].work();
        done += 1;
        pool.progress.report(work_done / all_work, walks);
        stop_if(fired_on.is_some())
    });
    Visited { walks, is_complete: done == origins.len(), fired_on }
}

struct FiredOn(Maze);

#[derive(Clone, Copy, Default)]
struct CacheEntry {
    /// A walk's cells and its end.
    key: u64,
    /// How many walks begin with it, itself included.
    walks: u64,
}

struct Walker<'a, F> {
    origin: Origin,
    cut: &'a F,
    cache: Vec<CacheEntry>,
}

impl<F: Fn(&Maze) -> bool> Walker<'_, F> {
    /// Checks and counts the longer walks that begin with this one.
    fn extend(&mut self, end: Cell, used: u64, steps: usize) -> Result<u64, FiredOn> {
        let Origin { shape: shape @ (rows, cols), start } = self.origin;
        let free = grid::board(rows, cols) & !used;
        let mut count = 0;
        for next in grid::cells(grid::beside(bit(end)) & free) {
            let used = used | bit(next);
            let key = used | u64::from(next) << END_SHIFT;
            let slot = self.slot(key);
            if self.cache[slot].key != key {
                let maze =
                    Maze::from_bits(shape, used, start, next, steps + 1).expect("a walk is a maze");
                if (self.cut)(&maze) {
                    return Err(FiredOn(maze));
                }
                let walks = 1 + self.extend(next, used, steps + 1)?;
                self.cache[slot] = CacheEntry { key, walks };
            }
            count += self.cache[slot].walks;
        }
        Ok(count)
    }

    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(HASH_FACTOR) >> (u64::BITS - self.cache.len().ilog2())) as usize
    }
}
