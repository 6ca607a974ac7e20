//! The inputs that a program is tried on, in a fixed order for each seed.
//!
//! All tiny mazes come first. Then several lanes take turns, each with a purpose of its own.

use super::trial::BATCH_CASES;
use crate::generate::timing::light_cost;
use crate::generate::{Constraints, Family, Generator, neighbours, small};
use crate::maze::Maze;

/// Mazes of up to this many cells come first, and those of up to 9 have a lane.
pub(super) const TINY_CELLS: usize = 6;

/// Reading and printing a case takes about as long as this many nodes.
const CASE_NODES: u64 = 30;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lane {
    Tiny,
    /// Few open cells, so that even a slow program gets to show a wrong answer.
    Cramped,
    /// Any maze that is cheap for every search.
    Light,
    /// Orders of cases that expose leaked state.
    Neighbours,
    /// Every maze of 8 or 9 cells.
    Small,
    /// The mazes that are too dear to be light.
    Heavy,
    /// Long walks on roomy 6x6 boards.
    Full,
}

const ROTA: [Lane; 8] = {
    use Lane::*;
    [Cramped, Light, Heavy, Full, Neighbours, Small, Heavy, Full]
};

impl Lane {
    pub const COUNT: usize = 7;

    /// A right solution may run out of time in these lanes, so there that convicts nobody.
    pub fn may_time_out(self) -> bool {
        matches!(self, Lane::Heavy | Lane::Full)
    }
}

pub(super) struct Plan {
    /// The tiny mazes, in batches.
    tiny: Vec<Vec<Maze>>,
    mix: Generator,
    full: Generator,
    /// The most nodes that a batch in a light lane may cost any search that stops at step T.
    budget: u64,
}

/// A batch that is not made yet, so that deciding to skip it costs nothing.
pub(super) struct Order {
    pub lane: Lane,
    /// The most cases that it has.
    pub size: usize,
    index: u64,
}

impl Plan {
    pub fn new(seed: u64, budget: u64) -> Plan {
        let families = ["full", "longest", "free-cells", "colours"]
            .into_iter()
            .filter_map(Family::named)
            .collect();
        let long = Constraints { rows: 6..=6, cols: 6..=6, time: 24..=35, families, answer: None };
        // A tiny maze has at most 20 nodes.
        let size = (budget / (CASE_NODES + 20)).clamp(1, BATCH_CASES as u64) as usize;
        let batches = |shape| {
            small::mazes(shape)
                .collect::<Vec<_>>()
                .chunks(size)
                .map(<[Maze]>::to_vec)
                .collect::<Vec<_>>()
        };
        let tiny = small::shapes(TINY_CELLS).flat_map(batches).collect();
        Plan { tiny, mix: Generator::default_mix(seed), full: Generator::any(seed, &long), budget }
    }

    pub fn order(&self, index: u64) -> Order {
        let Some(index) = index.checked_sub(self.tiny.len() as u64) else {
            return Order { lane: Lane::Tiny, size: BATCH_CASES, index };
        };
        let lane = ROTA[index as usize % ROTA.len()];
        // What a program can afford is not known, so heavy batches come in every size.
        let turn = index as usize / (ROTA.len() / 2);
        let size =
            if lane.may_time_out() { [4, 16, 64, 250, BATCH_CASES][turn % 5] } else { BATCH_CASES };
        Order { lane, size, index }
    }

    pub fn batch(&self, &Order { lane, size, index }: &Order) -> Vec<Maze> {
        // Each batch has a range of blocks to itself.
        let stream =
            |generator| (index << 16..).flat_map(move |block| Generator::block(generator, block));
        let mix = stream(&self.mix);
        match lane {
            Lane::Tiny => self.tiny[index as usize].clone(),
            Lane::Cramped => self.light(mix.filter(|maze| maze.open_cells() <= 18)),
            Lane::Light => self.light(mix),
            Lane::Neighbours => {
                self.light(mix.filter(|maze| maze.area() < 36).flat_map(neighbours))
            }
            Lane::Small => {
                let all = small::shapes(9)
                    .filter(|(rows, cols)| rows * cols > TINY_CELLS)
                    .flat_map(small::mazes);
                self.light(all.skip((index as usize / ROTA.len()).saturating_mul(size)).take(size))
            }
            Lane::Heavy => {
                mix.filter(|maze| maze.open_cells() > 20 && maze.time() > 8).take(size).collect()
            }
            Lane::Full => stream(&self.full).take(size).collect(),
        }
    }

    fn light(&self, mazes: impl Iterator<Item = Maze>) -> Vec<Maze> {
        let mut total = 0;
        let costed = mazes.filter_map(|maze| Some((maze, light_cost(&maze)?)));
        let affordable = costed.take_while(|(_, cost)| {
            total += cost + CASE_NODES;
            total <= self.budget
        });
        affordable.map(|(maze, _)| maze).take(BATCH_CASES).collect()
    }
}

/// A fixed variety of mazes that are cheap for any program.
pub(super) fn probe(count: usize) -> Vec<Maze> {
    // These families need no oracle, whose tables take longer to set up than most hunts take.
    let families = ["planted", "corners", "adjacent", "free-cells", "shortest"]
        .into_iter()
        .filter_map(Family::named)
        .collect();
    let generator = Generator::any(0, &Constraints { families, ..Constraints::NONE });
    generator.take(u64::MAX).filter(|maze| maze.open_cells() <= 16).take(count).collect()
}
