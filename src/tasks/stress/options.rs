//! The options of `stress`.

use std::time::Duration;

use tempter_core::generate::Seed;
use tempter_core::generate::timing::Profile;
use tempter_runner::Limits;

#[derive(Clone, Copy)]
pub struct StressOptions {
    pub seed: Seed,
    /// How long to search. The fixed batches are always completed, and the timing cases take extra
    /// time.
    pub search: Duration,
    /// The judge's limits, before any allowance for the language.
    pub limits: Limits,
    pub profile: Profile,
}

/// How much time is spent on a failure once it is found.
#[derive(Clone, Copy, PartialEq)]
pub enum Thoroughness {
    Full,
    /// For marking a class, where there are many programs and each has already failed on the data.
    Quick,
}
