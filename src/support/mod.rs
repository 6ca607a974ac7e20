//! Tools that know nothing of mazes.

pub(crate) mod pool;
#[cfg(feature = "cli")]
pub(crate) mod save;
pub(crate) mod text;
