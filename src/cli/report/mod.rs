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

/// Whether a file that begins with this text is one of our reports, from any release.
pub(crate) fn is_our_report(text: &str) -> bool {
    html::is_our_page(text)
        || spreadsheet::is_our_spreadsheet(text)
        || junit::is_our_junit(text)
        || commands::judge::is_our_screen(text)
}
