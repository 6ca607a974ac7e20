//! Everything that people and scripts read, made from the results of the other rooms.
//!
//! `commands` has one file for each command's result, and `words` has the errors, findings and
//! help. Nothing here prints, and nothing solves a maze.

#[cfg(feature = "cli")]
pub(crate) mod commands;
#[cfg(feature = "cli")]
mod drawing;
#[cfg(feature = "cli")]
pub(crate) mod html;
#[cfg(feature = "cli")]
pub(crate) mod junit;
#[cfg(feature = "cli")]
mod listing;
#[cfg(feature = "cli")]
pub(crate) mod screen;
#[cfg(feature = "cli")]
pub(crate) mod spreadsheet;
pub(crate) mod words;
#[cfg(feature = "cli")]
mod wrapping;
