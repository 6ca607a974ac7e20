//! Where mazes meet programs and packages: the work of `stress`, `fix`, `suite`, `grade`, `export` and `judge`.

pub mod data;
pub mod fake;
pub mod grade;
pub mod judge;
pub mod messages;
pub mod other;
pub mod repair;
pub mod stress;
pub mod suite;
