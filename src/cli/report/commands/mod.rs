//! How each command's result is shown: on the terminal, and as JSON.
//!
//! The structs named `...Json` are what scripts rely on. Keys may be added, but never changed.

pub(super) mod audit;
pub(super) mod cuts;
mod export;
pub(super) mod failure;
mod faults;
pub(super) mod fix;
mod fuzz;
pub(super) mod grade;
pub(super) mod judge;
mod judge_json;
pub(super) mod judge_lines;
pub(super) mod judge_text;
pub(super) mod mutants;
mod prove;
pub(crate) mod slowest;
pub(crate) mod solve;
pub(crate) mod stress;
pub(super) mod suite;
#[cfg(test)]
mod tests;
pub(crate) mod validate;

use serde::Serialize;
use tempter_support::Lang;
use tempter_support::text::harmless_json;

use super::drawing::Layout;
use super::screen::{Detail, HEIGHT, Screen};

pub(crate) trait Report {
    /// The report for the terminal. It starts with the verdict.
    fn screen(&self, detail: Detail) -> Screen;

    fn json(&self) -> impl Serialize;

    /// Lines for standard error, which are printed with both the screen and the JSON.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A whole JSON document, with its keys in order. Scripts read it, so it is always in English.
pub(crate) fn json_document<T: Serialize>(make: impl FnOnce() -> T) -> String {
    let value = Lang::English.speak_during(|| json_value(&make()));
    harmless_json(&format!("{value:#}\n"))
}

fn json_value(value: &impl Serialize) -> serde_json::Value {
    serde_json::to_value(value).expect("every key is a string")
}

/// Uses the stacked layout if it fits on one screen, and otherwise the one side by side.
fn in_best_layout(detail: Detail, screen_in: impl Fn(Layout) -> Screen) -> Screen {
    let stacked = screen_in(Layout::Stacked);
    if detail == Detail::Everything || stacked.height() <= HEIGHT {
        return stacked;
    }
    screen_in(Layout::SideBySide)
}

fn strings(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
