//! The versions of the generator.
//!
//! Users store seeds, so **any change to what a seed gives needs a new [`Stream`]**, with the old
//! ones kept. That takes in the order in which random numbers are drawn.

/// A version of the generator. A seed gives the same mazes in a stream for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Stream {
    /// The stream of [`generate`](crate::generate). It does not reach the most extreme boards.
    One,
    /// Adds snakes, combs, trees, scattered cells, pillars, and the ends of every measure of a board.
    Two,
}

#[doc(hidden)]
impl Stream {
    pub const ALL: [Stream; 2] = [Stream::One, Stream::Two];
    pub const NEWEST: Stream = Stream::Two;

    /// What users call it.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }
}

/// All that decides which mazes are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed {
    pub stream: Stream,
    pub number: u64,
}

impl Seed {
    pub const fn first(number: u64) -> Seed {
        Seed { stream: Stream::One, number }
    }

    pub const fn newest(number: u64) -> Seed {
        Seed { stream: Stream::NEWEST, number }
    }
}
