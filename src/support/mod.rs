//! Tools that know nothing of mazes.

#[cfg(feature = "cli")]
pub(crate) mod diff;
pub(crate) mod pool;
pub(crate) mod progress;
#[cfg(feature = "cli")]
pub(crate) mod save;
pub(crate) mod text;
