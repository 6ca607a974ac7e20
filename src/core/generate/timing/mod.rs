//! Timing cases: inputs that are cheap for every right search, and far too expensive for a slow one.

mod families;
mod tables;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use families::unreachable_doors;

use super::{Seed, Stream};
use crate::maze::Maze;
use crate::solve::cost::failing_nodes;
use crate::solve::faults::Fault;

/// Which searches count as fast enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Profile {
    /// Any that checks parity, stops at step T and stops at its first walk.
    Classic,
    /// Only one that sees more than the textbook cuts do.
    Hard,
}

impl Profile {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One input that a slow fault cannot pass.
pub struct TimingCases {
    pub fault: Fault,
    pub cases: Vec<Maze>,
}

/// The cases take a slow search this many times the limit, so that no judge is fast enough...
const WIDE_MARGIN: u32 = 3;

/// ...or, where they are expensive for right searches too or only a second line, a quarter more.
fn with_narrow_margin(limit: Duration) -> Duration {
    limit + limit / 4
}

/// The nodes that the cases must cost a slow search.
#[derive(Clone, Copy)]
struct Demands {
    wide: u64,
    narrow: u64,
    for_early_exit: u64,
}

/// The timing cases of a profile, for programs that are `slowdown` times slower than compiled code.
/// Those for a missing parity cut come first.
pub fn timing_cases(
    seed: Seed,
    profile: Profile,
    limit: Duration,
    slowdown: u32,
) -> Vec<TimingCases> {
    let narrow = failing_nodes(with_narrow_margin(limit));
    let demands = Demands {
        wide: failing_nodes(limit * WIDE_MARGIN),
        narrow,
        // Only these cost a right search anything, so a slow language gets fewer.
        for_early_exit: narrow / u64::from(slowdown),
    };
    match seed.stream {
        Stream::One => tables::timing_cases(profile, demands),
        Stream::Two => families::timing_cases(seed.number, profile, demands),
    }
}
