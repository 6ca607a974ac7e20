//! How long work tells of its progress, and learns that it should stop.

pub trait Progress: Sync {
    /// `share` of the current stage is done, from 0 to 1, and `count` items with it.
    fn report(&self, share: f64, count: u64);

    fn is_cancelled(&self) -> bool;
}

/// Work that nobody watches or stops.
pub struct Unwatched;

impl Progress for Unwatched {
    fn report(&self, _share: f64, _count: u64) {}

    fn is_cancelled(&self) -> bool {
        false
    }
}

/// The work was stopped before it had a result.
#[derive(Debug, thiserror::Error)]
#[error("{}", crate::tr!("interrupted", "已中断"))]
pub struct Cancelled;
