//! Draws mazes from a mix of families, under constraints.
//!
//! A stream is cut into blocks, each drawn from a random stream of its own, so any block can be made
//! alone and in any thread. What is drawn depends on facts about mazes, never on how a solver works.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::families::{Aim, Family};
use super::rng::Rng;
use super::stream::Seed;
use crate::maze::{
    self, LARGE_BOARD_CELLS, MAX_SIDE, MAX_TIME, MIN_SIDE, MIN_TIME, Maze, Shape, Times,
};
use crate::solve::frontier;

/// Mazes in a block.
pub const BLOCK: usize = 256;

/// A family that finds nothing in this many draws is taken to be unable to meet the constraints.
pub const PROBE_DRAWS: usize = 3000;

/// Without a few tries, families that often miss would be rarer than their weight.
const TRIES_PER_FAMILY: usize = 4;

/// Many mistakes need space, so the three largest shapes come up this many times as often.
const LARGE_SHAPE_WEIGHT: usize = 4;

/// What the mazes must satisfy.
#[derive(Clone, Debug)]
pub struct Constraints {
    pub rows: RangeInclusive<usize>,
    pub cols: RangeInclusive<usize>,
    pub time: RangeInclusive<usize>,
    /// None means the default mix.
    pub families: Vec<Family>,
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

    pub fn of_shape((rows, cols): Shape) -> Constraints {
        Constraints { rows: rows..=rows, cols: cols..=cols, ..Constraints::NONE }
    }

    fn allow_shape(&self, (rows, cols): Shape) -> bool {
        let is_too_small_for_yes = self.answer == Some(true) && rows * cols <= *self.time.start();
        self.rows.contains(&rows) && self.cols.contains(&cols) && !is_too_small_for_yes
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsatisfiable {
    /// Even the largest shape allowed is too small for a walk of the least T.
    TooLongForYes {
        largest: Shape,
        time: usize,
    },
    Family(Family),
}

pub struct Generator {
    seed: Seed,
    /// Each family and shape as many times as its weight.
    families: Vec<Family>,
    shapes: Vec<Shape>,
    times: Times,
    answer: Option<bool>,
}

impl Generator {
    pub fn default_mix(seed: Seed) -> Generator {
        Generator::unchecked(seed, &Constraints::NONE)
    }

    /// Families of the default mix that cannot meet the constraints are left out of it.
    pub fn new(seed: Seed, constraints: &Constraints) -> Result<Generator, Unsatisfiable> {
        let mut generator = Generator::unchecked(seed, constraints);
        if generator.shapes.is_empty() {
            let largest = (*constraints.rows.end(), *constraints.cols.end());
            return Err(Unsatisfiable::TooLongForYes { largest, time: *constraints.time.start() });
        }
        for &family in Family::VARIANTS {
            if generator.families.contains(&family) && !generator.can_draw(family) {
                if constraints.families.contains(&family) {
                    return Err(Unsatisfiable::Family(family));
                }
                generator.families.retain(|&other| other != family);
            }
        }
        Ok(generator)
    }

    /// For constraints that are known to be met by some maze; others would be drawn for forever.
    pub fn unchecked(seed: Seed, constraints: &Constraints) -> Generator {
        let mut families = constraints.families.clone();
        if families.is_empty() {
            for &family in Family::VARIANTS {
                families.extend(std::iter::repeat_n(family, family.weight(seed.stream)));
            }
        }
        let mut shapes = Vec::new();
        for (rows, cols) in maze::shapes() {
            let is_favoured = rows * cols >= LARGE_BOARD_CELLS && families != [Family::Uniform];
            let weight = if is_favoured { LARGE_SHAPE_WEIGHT } else { 1 };
            if constraints.allow_shape((rows, cols)) {
                shapes.extend(std::iter::repeat_n((rows, cols), weight));
            }
        }
        let times = Times::between(*constraints.time.start(), *constraints.time.end());
        Generator { seed, families, shapes, times, answer: constraints.answer }
    }

    pub fn block(&self, index: u64) -> Vec<Maze> {
        let mut rng = Rng::new(self.seed.number, index);
        (0..BLOCK).map(|_| self.draw(&mut rng)).collect()
    }

    /// The endless stream, from the start of block `first`.
    pub fn mazes_from(&self, first: u64) -> impl Iterator<Item = Maze> {
        (first..).flat_map(|index| self.block(index))
    }

    pub fn mazes(&self) -> impl Iterator<Item = Maze> {
        self.mazes_from(0)
    }

    pub fn into_mazes(self) -> impl Iterator<Item = Maze> {
        (0..).flat_map(move |index| self.block(index))
    }

    /// The seed plays no part, so that every seed is refused or none.
    fn can_draw(&self, family: Family) -> bool {
        let mut rng = Rng::new(0, 0);
        for _ in 0..PROBE_DRAWS {
            if self.try_family(family, &mut rng).is_some() {
                return true;
            }
        }
        false
    }

    fn draw(&self, rng: &mut Rng) -> Maze {
        loop {
            let family = rng.pick(&self.families);
            for _ in 0..TRIES_PER_FAMILY {
                if let Some(maze) = self.try_family(family, rng) {
                    return maze;
                }
            }
        }
    }

    fn try_family(&self, family: Family, rng: &mut Rng) -> Option<Maze> {
        let shape = rng.pick(&self.shapes);
        let Aim { board, times } = family.draw(rng, shape, self.times)?;
        if board.shape() != shape && !self.shapes.contains(&board.shape()) {
            return None;
        }
        let with_answer = match self.answer {
            Some(true) => frontier::times(&board),
            Some(false) => !frontier::times(&board),
            None => Times::ALL,
        };
        board.with_time(rng.time(times & self.times & with_answer)?)
    }
}
