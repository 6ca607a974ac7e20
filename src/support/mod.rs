//! Tools that know nothing of mazes.

pub(crate) mod save;
pub(crate) mod text;
