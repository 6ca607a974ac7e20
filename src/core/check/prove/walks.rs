//! Visits every directed walk on every shape, as a maze with all other cells walled.
//!
//! Two walks with the same start, end and cells make the same maze and have the same continuations.
//! So the walks from a start are grown one step at a time, all together, and those that have become
//! alike are checked once and counted as many. No symmetry is used: shift and wrap bugs have none.

use tempter_support::pool::{Pool, stop_if};

use super::Scope;
use crate::generate::small;
use crate::maze::grid::{self, Cell, bit};
use crate::maze::{Maze, Shape};

/// Each further cell makes the walks from one start about this much more work.
const GROWTH_PER_CELL: f64 = 1.5;

/// The low bits of a [`Bundle`], which no cell needs. Under 2,000 walks are ever alike.
const COUNT_BITS: u32 = 16;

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

    let walk_from = |index| visit_from(origins[index as usize], cut);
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

/// Walks with the same ends and cells: the cells, and below them how many walks there are. A list of
/// these takes half the memory that pairs would, and sorts by its cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bundle(u64);

impl Bundle {
    fn new(cells: u64, walks: u64) -> Bundle {
        Bundle(cells << COUNT_BITS | walks)
    }

    fn cells(self) -> u64 {
        self.0 >> COUNT_BITS
    }

    fn walks(self) -> u64 {
        self.0 & ((1 << COUNT_BITS) - 1)
    }
}

/// The walks of one length, by the cell on which they end.
type Layer = [Vec<Bundle>; u64::BITS as usize];

/// Checks and counts all the walks from one origin.
fn visit_from(origin: Origin, cut: &impl Fn(&Maze) -> bool) -> Result<u64, FiredOn> {
    let Origin { shape: shape @ (rows, cols), start } = origin;
    let mut layer: Layer = std::array::from_fn(|_| Vec::new());
    layer[usize::from(start)].push(Bundle::new(bit(start), 1));
    let mut walks = 0;
    for steps in 1..origin.cells() {
        let mut longer: Layer = std::array::from_fn(|_| Vec::new());
        for end in grid::cells(grid::board(rows, cols)) {
            let bundles = extended_to(end, &layer);
            for bundle in &bundles {
                let maze = Maze::from_bits(shape, bundle.cells(), start, end, steps);
                let maze = maze.expect("a walk is a maze");
                if cut(&maze) {
                    return Err(FiredOn(maze));
                }
                walks += bundle.walks();
            }
            longer[usize::from(end)] = bundles;
        }
        layer = longer;
    }
    Ok(walks)
}

/// The walks of `layer` that can step to `end`, with that step.
fn extended_to(end: Cell, layer: &Layer) -> Vec<Bundle> {
    let mut bundles = Vec::new();
    for before in grid::cells(grid::beside(bit(end))) {
        for bundle in &layer[usize::from(before)] {
            if bundle.cells() & bit(end) == 0 {
                bundles.push(Bundle::new(bundle.cells() | bit(end), bundle.walks()));
            }
        }
    }
    // They are a few sorted runs, which this sort only has to merge.
    bundles.sort();
    bundles.dedup_by(|later, kept| {
        let is_alike = later.cells() == kept.cells();
        if is_alike {
            *kept = Bundle::new(kept.cells(), kept.walks() + later.walks());
        }
        is_alike
    });
    bundles.shrink_to_fit();
    bundles
}
