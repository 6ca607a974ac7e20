//! Reads and writes judge data, reads submissions, and marks them.
//!
//! A test here is only text: an input and its answer. Whatever depends on the problem comes from the
//! caller, as data or as plain functions.
//!
//! - [`load`] reads tests from a folder, a zip or an FPS file, and [`config`] reads the limits and
//!   the groups that come with them.
//! - [`export`] packs tests in a judge's format, and [`save`] writes files whole or not at all.
//! - [`submissions`] finds the programs that a class has handed in, [`score`] runs one program on a
//!   set of tests, and [`marking`] does that for a whole class.

pub mod config;
pub mod export;
pub mod load;
pub mod marking;
pub mod messages;
pub mod save;
pub mod score;
pub mod submissions;
pub mod walk;

/// What a right solution scores.
const FULL_SCORE: u32 = 100;

/// What messages call one case of the problem's input.
#[derive(Clone, Copy, Debug)]
pub struct CaseName {
    pub singular: &'static str,
    pub plural: &'static str,
    pub chinese: &'static str,
}
