//! Where mazes meet programs and packages: the work of `stress`, `fix`, `suite`, `grade`, `export` and `judge`.

pub(crate) mod data;
#[cfg(test)]
pub(crate) mod fake;
pub(crate) mod grade;
pub(crate) mod judge;
pub(crate) mod messages;
pub(crate) mod repair;
pub(crate) mod stress;
pub(crate) mod suite;
