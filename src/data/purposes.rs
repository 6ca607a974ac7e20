//! What files are for, as manifests and packages record it. A seed fixes these bytes too, so they
//! are data and stay in English.

use std::path::Path;

use crate::support::text::harmless_line;

pub(super) const SAMPLE: &str = "the sample";
pub(super) const SMALL_BOARDS: &str = "small boards, of up to 12 cells";
pub(super) const NEAR_THE_DISTANCE: &str = "T at or near the distance to the door";
pub(super) const NEAR_THE_FREE_CELLS: &str = "T at, near or past the number of free cells";
pub(super) const MIDDLE_BOARDS: &str = "forced walks and near misses on middling boards";
pub(super) const LARGE_BOARDS: &str = "forced walks and near misses on the largest boards";
pub(super) const NEIGHBOURS: &str = "neighbours that expose state left over from an earlier case";
pub(super) const LONG_SEARCHES: &str = "long walks and long searches on large boards";
pub(super) const WRONG_PARITY: &str = "time: open boards with the wrong parity";
pub(super) const NO_STOP: &str =
    "time: open boards that punish searching on past step T or past the first walk";
pub(super) const SEALED_DOORS: &str = "time: sealed doors that the textbook cuts cannot see";
pub(super) const SHORT_SIDES: &str = "boards with short sides";
pub(super) const FEW_OPEN_CELLS: &str = "larger boards with few open cells";
pub(super) const MANY_OPEN_CELLS: &str = "boards with many open cells";
pub(super) const MUTANTS: &str = "cases that fail the mutants of a right solution";

const FIXED: [&str; 15] = [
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
pub(super) const SEPARATOR: &str = "; ";

/// A source is named without its folder, which means nothing on another machine.
pub(super) fn killing(source: &Path) -> String {
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    format!("makes {} fail", harmless_line(&name))
}

pub(super) fn exported_from(name: &str) -> String {
    format!("from {}", harmless_line(name))
}

/// Whether tempter could have written this, as opposed to a person. A name with a space in it could
/// be a person's sentence, so it does not count.
pub(super) fn is_ours(purpose: &str) -> bool {
    purpose.split(SEPARATOR).all(|part| {
        let words: Vec<&str> = part.split(' ').collect();
        FIXED.contains(&part) || matches!(words[..], ["from", _] | ["makes", _, "fail"])
    })
}
