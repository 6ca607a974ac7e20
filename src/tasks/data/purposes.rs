//! What each test file is for, as manifests and packages record it. A seed must always give the same
//! bytes, so these texts stay in English, and `messages` translates them for display.

use std::path::Path;

use tempter_support::text::harmless_line;

pub const SAMPLE: &str = "the sample";
pub const SMALL_BOARDS: &str = "small boards, of up to 12 cells";
pub const NEAR_THE_DISTANCE: &str = "T at or near the distance to the door";
pub const NEAR_THE_FREE_CELLS: &str = "T at, near or past the number of free cells";
pub const MIDDLE_BOARDS: &str = "forced walks and near misses on middling boards";
pub const LARGE_BOARDS: &str = "forced walks and near misses on the largest boards";
pub const NEIGHBOURS: &str = "neighbours that expose state left over from an earlier case";
pub const LONG_SEARCHES: &str = "long walks and long searches on large boards";
pub const WRONG_PARITY: &str = "time: open boards with the wrong parity";
pub const NO_STOP: &str =
    "time: open boards that punish searching on past step T or past the first walk";
pub const SEALED_DOORS: &str = "time: sealed doors that the textbook cuts cannot see";
pub const SHORT_SIDES: &str = "boards with short sides";
pub const FEW_OPEN_CELLS: &str = "larger boards with few open cells";
pub const MANY_OPEN_CELLS: &str = "boards with many open cells";
pub const MUTANTS: &str = "cases that fail the mutants of a right solution";

pub const FIXED: [&str; 15] = [
    SAMPLE,
    SMALL_BOARDS,
    NEAR_THE_DISTANCE,
    NEAR_THE_FREE_CELLS,
    MIDDLE_BOARDS,
    LARGE_BOARDS,
    NEIGHBOURS,
    LONG_SEARCHES,
    WRONG_PARITY,
    NO_STOP,
    SEALED_DOORS,
    SHORT_SIDES,
    FEW_OPEN_CELLS,
    MANY_OPEN_CELLS,
    MUTANTS,
];

/// Stands between the purposes of files that were joined.
pub const SEPARATOR: &str = "; ";

/// The purpose of a file that was added to make `source` fail. The source's folder is left out,
/// because it means nothing on another machine.
pub fn killing(source: &Path) -> String {
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    format!("makes {} fail", harmless_line(&name))
}

pub(super) fn exported_from(name: &str) -> String {
    format!("from {}", harmless_line(name))
}

/// A purpose that has a file's name in it.
pub enum NamedPurpose<'a> {
    Killing(&'a str),
    Exported(&'a str),
}

impl NamedPurpose<'_> {
    /// A name with a space in it could be a person's sentence, so it does not count.
    pub fn of(purpose: &str) -> Option<NamedPurpose<'_>> {
        match purpose.split(' ').collect::<Vec<_>>()[..] {
            ["makes", name, "fail"] => Some(NamedPurpose::Killing(name)),
            ["from", name] => Some(NamedPurpose::Exported(name)),
            _ => None,
        }
    }
}

/// Whether tempter could have written this, as opposed to a person.
pub(super) fn is_ours(purpose: &str) -> bool {
    purpose.split(SEPARATOR).all(|part| FIXED.contains(&part) || NamedPurpose::of(part).is_some())
}
