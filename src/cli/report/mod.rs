//! Turns results into what people and scripts read: text, JSON, HTML, JUnit and CSV.
//!
//! `commands` has one file for each command's result. Nothing here prints or solves a maze.

pub(crate) mod commands;
pub(crate) mod data_page;
mod drawing;
pub(crate) mod fix_page;
pub(crate) mod html;
pub(crate) mod junit;
mod listing;
pub(crate) mod marks_page;
pub(crate) mod screen;
pub(crate) mod spreadsheet;
pub(crate) mod stress_page;
mod wrapping;
