//! Everything that people and scripts read, made from the results of the other rooms.
//!
//! `commands` has one file for each command's result, and `words` has the errors, findings and
//! help. Nothing here prints, and nothing solves a maze.

pub(crate) mod commands;
mod drawing;
pub(crate) mod html;
pub(crate) mod junit;
mod listing;
pub(crate) mod screen;
pub(crate) mod spreadsheet;
mod wrapping;
