//! The generator as the library's users see it.

use std::ops::RangeInclusive;

use super::{Constraints, Family, Generator, Seed, Stream, Unsatisfiable};
use crate::maze::{Field, Maze, OutOfBounds};

/// Chooses the mazes to generate, as the flags of `tempter gen` do, and gives the same ones.
///
/// ```
/// use tempter::{Family, Mazes, Stream};
///
/// let snakes = Mazes::new(Stream::Two, 7).families([Family::Snakes]).rows(5..=6).answer(true);
/// for maze in snakes.generate()?.take(100) {
///     assert!(maze.rows() >= 5 && tempter::solve(&maze).is_some());
/// }
/// assert!(Mazes::new(Stream::Two, 7).rows(2..=7).generate().is_err());
/// # Ok::<(), tempter::NoSuchMazes>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Mazes {
    seed: Seed,
    constraints: Constraints,
}

/// The reason why [`Mazes::generate`] has nothing to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NoSuchMazes(pub(crate) Refusal);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OutOfBounds(OutOfBounds),
    EmptyRange,
    Unsatisfiable(Unsatisfiable),
}

impl Mazes {
    /// The stream's default mix of families, in every size.
    pub fn new(stream: Stream, seed: u64) -> Mazes {
        Mazes { seed: Seed { stream, number: seed }, constraints: Constraints::NONE }
    }

    /// Draws from these families, each as often as it is listed. None means the default mix.
    pub fn families(mut self, families: impl IntoIterator<Item = Family>) -> Mazes {
        self.constraints.families = families.into_iter().collect();
        self
    }

    /// N, within 2 to 6.
    pub fn rows(mut self, rows: RangeInclusive<usize>) -> Mazes {
        self.constraints.rows = rows;
        self
    }

    /// M, within 2 to 6.
    pub fn cols(mut self, cols: RangeInclusive<usize>) -> Mazes {
        self.constraints.cols = cols;
        self
    }

    /// T, within 1 to 49.
    pub fn time(mut self, time: RangeInclusive<usize>) -> Mazes {
        self.constraints.time = time;
        self
    }

    /// Only mazes with this answer, where `true` is YES.
    pub fn answer(mut self, is_yes: bool) -> Mazes {
        self.constraints.answer = Some(is_yes);
        self
    }

    /// The endless stream.
    ///
    /// # Errors
    /// If a range is empty or breaks a bound, or a family cannot meet the other choices.
    pub fn generate(&self) -> Result<impl Iterator<Item = Maze> + use<>, NoSuchMazes> {
        let Constraints { rows, cols, time, .. } = &self.constraints;
        for (field, range) in Field::ALL.into_iter().zip([rows, cols, time]) {
            if range.is_empty() {
                return Err(NoSuchMazes(Refusal::EmptyRange));
            }
            for end in [range.start(), range.end()] {
                field.check(*end).map_err(|number| NoSuchMazes(Refusal::OutOfBounds(number)))?;
            }
        }
        match Generator::new(self.seed, &self.constraints) {
            Ok(generator) => Ok(generator.into_mazes()),
            Err(reason) => Err(NoSuchMazes(Refusal::Unsatisfiable(reason))),
        }
    }
}
