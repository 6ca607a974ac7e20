//! The endless batches that a program is tried on for as long as there is time, in a fixed order
//! for each seed. Several strategies take turns, each with a purpose of its own.

use tempter_core::generate::{Constraints, Family, Generator, Seed, small, with_neighbours};
use tempter_core::maze::{LONGEST_WALK, MAX_CELLS, MAX_SIDE, Maze};
use tempter_core::solve::cost::light_cost;

/// A maze of up to this many cells is called tiny. All tiny mazes are tried first.
pub const TINY_CELLS: usize = 6;

/// No batch has more cases than judge data does.
pub(super) const BATCH_CASES: usize = 1000;

/// [`Strategy::Small`] goes through all mazes of up to this many cells.
const SMALL_CELLS: usize = 9;

/// Reading and printing a case takes about as long as this many nodes.
pub(super) const NODES_TO_READ_A_CASE: u64 = 30;

/// With no more open cells than this, even a search with no cut is quick.
const FEW_OPEN_CELLS: usize = 18;

/// A maze is likely to need a long search if it has more open cells and more steps than these.
const HEAVY_OPEN_CELLS: usize = 20;
const HEAVY_TIME: usize = 8;

/// Two thirds of the largest board.
const LEAST_LONG_WALK: usize = 24;

/// A program's speed is not known, so heavy batches come in each of these sizes in turn.
const HEAVY_SIZES: [usize; 5] = [4, 16, 64, 250, BATCH_CASES];

/// Each batch draws from this many blocks of the stream, so that no two overlap.
const BLOCKS_PER_BATCH: u64 = 1 << 16;

/// What a batch is for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Purpose {
    Tiny,
    Extremes,
    EachLength,
    LongSearches,
    Generated(Strategy),
}

impl Purpose {
    pub fn is_heavy(self) -> bool {
        matches!(self, Purpose::Generated(strategy) if strategy.is_heavy())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Strategy {
    /// Mazes with few open cells, on which even a slow program can show a wrong answer.
    FewOpenCells,
    /// Any maze that is cheap for every search.
    Light,
    /// Orders of cases that expose state left over from an earlier one.
    Neighbours,
    /// The mazes of 8 or 9 cells in order. A small budget cuts each batch short.
    Small,
    /// Mazes that look expensive, going by their open cells and their T.
    Heavy,
    /// Long walks on open 6x6 boards.
    LongWalks,
}

/// The order in which the strategies take turns. Each half ends with the two heavy ones.
const ROUND: [Strategy; 8] = {
    use Strategy::*;
    [FewOpenCells, Light, Heavy, LongWalks, Neighbours, Small, Heavy, LongWalks]
};

impl Strategy {
    /// A right solution may run out of time on a heavy batch, so that alone is not a failure.
    pub fn is_heavy(self) -> bool {
        matches!(self, Strategy::Heavy | Strategy::LongWalks)
    }
}

pub(super) struct Plan {
    pub seed: Seed,
    mix: Generator,
    long_walks: Generator,
    /// The most nodes that a light batch may cost any search that stops at step T.
    pub budget: u64,
}

/// A batch that is not made yet, so that deciding to skip it costs nothing.
#[derive(Clone, Copy)]
pub(super) struct PlannedBatch {
    pub strategy: Strategy,
    pub most_cases: usize,
    number: u64,
}

impl Plan {
    pub fn new(seed: Seed, budget: u64) -> Plan {
        let long_walks = Constraints {
            time: LEAST_LONG_WALK..=LONGEST_WALK,
            families: vec![Family::Full, Family::Longest, Family::FreeCells, Family::Colours],
            ..Constraints::of_shape((MAX_SIDE, MAX_SIDE))
        };
        Plan {
            seed,
            mix: Generator::default_mix(seed),
            long_walks: Generator::unchecked(seed, &long_walks),
            budget,
        }
    }

    pub fn batch(&self, number: u64) -> PlannedBatch {
        let strategy = ROUND[number as usize % ROUND.len()];
        let half_round = number as usize / (ROUND.len() / 2);
        let heavy_size = HEAVY_SIZES[half_round % HEAVY_SIZES.len()];
        let most_cases = if strategy.is_heavy() { heavy_size } else { BATCH_CASES };
        PlannedBatch { strategy, most_cases, number }
    }

    /// Generated batches to be used as fixed ones. They come from a round that is too far away for
    /// the timed search to reach, so that no maze is tried twice.
    pub fn fixed_generated_batches(&self) -> impl Iterator<Item = PlannedBatch> {
        const FAR_ROUND: u64 = 1 << 32;
        let round =
            (0..ROUND.len() as u64).map(|nth| self.batch(FAR_ROUND * ROUND.len() as u64 + nth));
        round.filter(|batch| !batch.strategy.is_heavy() && batch.strategy != Strategy::Small)
    }

    /// Makes the mazes of a batch. There are none if its strategy has run out of mazes.
    pub fn cases(&self, PlannedBatch { strategy, most_cases, number }: PlannedBatch) -> Vec<Maze> {
        let first_block = number * BLOCKS_PER_BATCH;
        let mix = self.mix.mazes_from(first_block);
        match strategy {
            Strategy::FewOpenCells => {
                self.light_batch(mix.filter(|maze| maze.open_cells() <= FEW_OPEN_CELLS))
            }
            Strategy::Light => self.light_batch(mix),
            Strategy::Neighbours => {
                // Only a smaller board leaves some of the one before it in the program's array.
                let smaller = mix.filter(|maze| maze.area() < MAX_CELLS);
                self.light_batch(smaller.flat_map(with_neighbours))
            }
            Strategy::Small => {
                let shapes = small::shapes(SMALL_CELLS).filter(|(n, m)| n * m > TINY_CELLS);
                let done = number as usize / ROUND.len() * most_cases;
                self.light_batch(shapes.flat_map(small::mazes).skip(done).take(most_cases))
            }
            Strategy::Heavy => {
                let is_heavy =
                    |maze: &Maze| maze.open_cells() > HEAVY_OPEN_CELLS && maze.time() > HEAVY_TIME;
                mix.filter(is_heavy).take(most_cases).collect()
            }
            Strategy::LongWalks => {
                self.long_walks.mazes_from(first_block).take(most_cases).collect()
            }
        }
    }

    /// The light ones among `mazes`, for as long as the budget lasts.
    fn light_batch(&self, mazes: impl Iterator<Item = Maze>) -> Vec<Maze> {
        let (mut batch, mut nodes) = (Vec::new(), 0);
        for maze in mazes {
            let Some(cost) = light_cost(&maze) else { continue };
            nodes += cost + NODES_TO_READ_A_CASE;
            if nodes > self.budget || batch.len() == BATCH_CASES {
                break;
            }
            batch.push(maze);
        }
        batch
    }
}

/// A fixed variety of mazes that are cheap for any program.
pub(super) fn cheap_variety(count: usize) -> Vec<Maze> {
    /// Even an interpreted search with no cut gets through hundreds of these in a short run.
    const MOST_OPEN_CELLS: usize = 16;
    // These families need no oracle, whose tables take longer to set up than most searches take.
    let families = {
        use Family::*;
        vec![Planted, Corners, Adjacent, FreeCells, Shortest]
    };
    let generator =
        Generator::unchecked(Seed::first(0), &Constraints { families, ..Constraints::NONE });
    generator.mazes().filter(|maze| maze.open_cells() <= MOST_OPEN_CELLS).take(count).collect()
}
