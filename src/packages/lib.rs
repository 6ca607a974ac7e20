//! Judge data and submissions, read and written. It knows no maze.

mod messages;
pub mod save;
