//! Streams of valid mazes, aimed at the places where solutions go wrong.
//!
//! A stream is cut into blocks, each drawn from a random stream of its own, so any block can be made
//! alone and in any thread. What is drawn depends on facts about mazes, never on how a solver
//! works. Users store seeds: **any change to what a seed gives needs a new [`STREAM_VERSION`]**,
//! with the old stream kept.

mod boards;
pub(crate) mod climb;
mod families;
pub(crate) mod rng;
pub(crate) mod shrink;
pub(crate) mod small;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
pub(crate) mod timing;

use std::ops::RangeInclusive;

pub(crate) use families::{FAMILIES, Family};

use crate::generate::rng::Rng;
use crate::maze::{self, MAX_SIDE, MAX_TIME, MIN_SIDE, MIN_TIME, Maze, Times, grid};
use crate::solve::frontier;

pub(crate) const STREAM_VERSION: u32 = 1;

/// Mazes in a block.
pub(crate) const BLOCK: usize = 256;

/// A family that finds nothing in this many draws is taken to be unable to meet the constraints.
const PROBE_DRAWS: usize = 3000;

/// An endless stream of mazes from the default mix of families: about half YES, and most of them
/// in need of a search. A seed gives the same mazes everywhere, those of `tempter gen --seed`.
///
/// ```
/// let yes = tempter::generate(7).take(1000).filter(|maze| tempter::solve(maze).is_some()).count();
/// assert!((350..650).contains(&yes));
/// ```
pub fn generate(seed: u64) -> impl Iterator<Item = Maze> {
    let generator = Generator::default_mix(seed);
    (0..).flat_map(move |index| generator.block(index))
}

/// `maze` among cases that expose leaked state: before it a YES that leaves the largest board open
/// and is found at once, and after it the same board with another T.
pub(crate) fn neighbours(maze: Maze) -> [Maze; 3] {
    let (start, _) = maze.ends();
    let beside = grid::cells(grid::beside(grid::bit(start))).cycle().nth(maze.time()).unwrap_or(0);
    let opener = Maze::from_bits((MAX_SIDE, MAX_SIDE), grid::ALL, start, beside, 1).unwrap_or(maze);
    let other_time =
        maze.with_time(maze.time().wrapping_sub(2)).or(maze.with_time(maze.time() + 2));
    [opener, maze, other_time.unwrap_or(maze)]
}

/// What the mazes must satisfy. No families means the default mix.
#[derive(Clone)]
pub(crate) struct Constraints {
    pub rows: RangeInclusive<usize>,
    pub cols: RangeInclusive<usize>,
    pub time: RangeInclusive<usize>,
    pub families: Vec<&'static Family>,
    pub answer: Option<bool>,
}

impl Constraints {
    pub const NONE: Constraints = Constraints {
        rows: MIN_SIDE..=MAX_SIDE,
        cols: MIN_SIDE..=MAX_SIDE,
        time: MIN_TIME..=MAX_TIME,
        families: Vec::new(),
        answer: None,
    };
}

pub(crate) struct Generator {
    seed: u64,
    /// Each family and shape as many times as its weight.
    families: Vec<&'static Family>,
    shapes: Vec<(usize, usize)>,
    times: Times,
    answer: Option<bool>,
}

impl Generator {
    pub fn default_mix(seed: u64) -> Generator {
        Generator::any(seed, &Constraints::NONE)
    }

    /// Refuses, with the reason, constraints that nothing satisfies.
    pub fn new(seed: u64, constraints: &Constraints) -> Result<Generator, String> {
        let Constraints { rows, cols, time, families, .. } = constraints;
        let mut generator = Generator::any(seed, constraints);
        if generator.shapes.is_empty() {
            let (rows, cols, time) = (rows.end(), cols.end(), time.start());
            return Err(format!(
                "no maze can be YES: {time} steps need {} cells, but a {rows}x{cols} board has {}",
                time + 1,
                rows * cols
            ));
        }
        for family in &FAMILIES {
            // A fixed probe keeps the verdict the same for every seed.
            let mut probe = Rng::new(0, 0);
            if generator.families.contains(&family)
                && (0..PROBE_DRAWS).all(|_| generator.attempt(family, &mut probe).is_none())
            {
                if !families.is_empty() {
                    let Family { name, purpose, .. } = family;
                    return Err(format!(
                        "the family `{name}` ({purpose}) gave no maze with these constraints in {PROBE_DRAWS} draws"
                    ));
                }
                generator.families.retain(|&other| other != family);
            }
        }
        Ok(generator)
    }

    /// For constraints that are known to be met by some maze; others would be drawn for forever.
    pub fn any(seed: u64, constraints: &Constraints) -> Generator {
        let Constraints { rows, cols, time, families, answer } = constraints;
        let fits = |&(r, c): &(usize, usize)| {
            rows.contains(&r)
                && cols.contains(&c)
                && (*answer != Some(true) || r * c > *time.start())
        };
        let is_uniform = matches!(families[..], [only] if only.name == "uniform");
        // Many mistakes need room, so the three largest shapes come up more often.
        let weight = |(rows, cols)| if rows * cols >= 30 && !is_uniform { 4 } else { 1 };
        let shapes = maze::shapes().into_iter().filter(fits);
        let mix = FAMILIES.iter().flat_map(|family| std::iter::repeat_n(family, family.weight));
        Generator {
            seed,
            families: if families.is_empty() { mix.collect() } else { families.clone() },
            shapes: shapes.flat_map(|shape| std::iter::repeat_n(shape, weight(shape))).collect(),
            times: Times::between(*time.start(), *time.end()),
            answer: *answer,
        }
    }

    pub fn block(&self, index: u64) -> Vec<Maze> {
        let mut rng = Rng::new(self.seed, index);
        (0..BLOCK).map(|_| self.draw(&mut rng)).collect()
    }

    /// The first `count` mazes of the stream.
    pub fn take(&self, count: u64) -> impl Iterator<Item = Maze> {
        (0..).flat_map(|index| self.block(index)).zip(0..count).map(|(maze, _)| maze)
    }

    fn draw(&self, rng: &mut Rng) -> Maze {
        loop {
            // A few tries, or families that often miss would be rarer than their weight.
            let family = rng.pick(&self.families);
            if let Some(maze) = (0..4).find_map(|_| self.attempt(family, rng)) {
                return maze;
            }
        }
    }

    fn attempt(&self, family: &Family, rng: &mut Rng) -> Option<Maze> {
        let shape = rng.pick(&self.shapes);
        let (board, aim) = (family.draw)(rng, shape, self.times)?;
        let times = match (aim & self.times, self.answer) {
            (times, Some(true)) => times & frontier::times(&board),
            (times, Some(false)) => times & !frontier::times(&board),
            (times, None) => times,
        };
        board.with_time(rng.member(times.bits())?.into())
    }
}
