//! What errors, findings and `--help` say to people.
//!
//! The library's errors and findings are plain enums. Their `Display` is here, and nowhere else.

#[cfg(feature = "cli")]
mod command_line;
#[cfg(feature = "cli")]
mod data;
mod faults;
#[cfg(feature = "cli")]
pub(crate) mod help;
mod input;
#[cfg(feature = "cli")]
mod marking;
#[cfg(feature = "cli")]
mod packing;
#[cfg(feature = "cli")]
mod programs;
#[cfg(feature = "cli")]
mod repairs;
#[cfg(feature = "cli")]
mod save;
mod solvers;
#[cfg(feature = "cli")]
mod symptoms;

use std::fmt::{self, Display, Formatter};
use std::path::Path;

#[cfg(feature = "cli")]
pub(crate) use command_line::{CommandError, ERROR, Notice, Unit, WARNING};
#[cfg(feature = "cli")]
pub(crate) use data::{old_files, skipped_by_reason};
pub(crate) use faults::{FaultWords, fault_words};
#[cfg(feature = "cli")]
pub(crate) use packing::setup_sentences;
#[cfg(feature = "cli")]
pub(crate) use programs::compiler_words;
pub(crate) use solvers::{cut_meaning, family_purpose};

use crate::support::text::harmless_line;

/// A path or a file's name, on one line whatever it holds.
pub(crate) struct Shown<P>(pub P);

impl<P: AsRef<Path>> Display for Shown<P> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(&harmless_line(&self.0.as_ref().to_string_lossy()))
    }
}

/// The name of something that is read, where `-` is standard input.
pub(crate) fn input_name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { Shown(path).to_string() }
}

/// `a, b, c`
pub(crate) fn listed(names: &[impl AsRef<Path>]) -> String {
    names.iter().map(|name| Shown(name).to_string()).collect::<Vec<_>>().join(", ")
}

/// `1,234,567`
pub(crate) fn grouped(number: impl Display) -> String {
    const GROUP: usize = 3;
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(GROUP) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 maze`, `2 mazes`
pub(crate) fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_counted() {
        assert_eq!([0, 999, 1000, 12_003_045].map(grouped), ["0", "999", "1,000", "12,003,045"]);
        assert_eq!([counted(1, "maze"), counted(1001, "maze")], ["1 maze", "1,001 mazes"]);
    }
}
