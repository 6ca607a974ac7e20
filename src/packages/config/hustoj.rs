//! The points and groups that HUSTOJ reads from names such as `a.1[20].in`.

use super::model::{Doubt, JudgeConfig, TestGroup};
use super::test_names::TestNames;
use crate::FULL_SCORE;

/// What a file is worth if its name does not say.
pub(crate) const DEFAULT_POINTS: u32 = 10;

/// Adds the groups of the tests in `folder`, if any name has points. Neighbours whose names agree up
/// to the first dot are one group. Returns whether there were any.
pub(super) fn add_groups(folder: &str, tests: &TestNames, config: &mut JudgeConfig) -> bool {
    let mut names = tests.in_folder(folder);
    if names.iter().all(|(name, _)| points_in(name).is_none()) {
        return false;
    }
    names.sort();
    let mut total = 0.0;
    for group in names.chunk_by(|a, b| a.0.split('.').next() == b.0.split('.').next()) {
        let points = group.iter().map(|(name, _)| points_in(name).unwrap_or(DEFAULT_POINTS));
        let points = points.map(f64::from).sum();
        config
            .groups
            .push(TestGroup::all_or_nothing(points, group.iter().map(|it| it.1).collect()));
        total += points;
    }
    // HUSTOJ scales a larger sum down, but no smaller one up.
    if total < FULL_SCORE.into() {
        config.doubt("", Doubt::Total(total));
    }
    true
}

fn points_in(name: &str) -> Option<u32> {
    name.split_once('[')?.1.split_once(']')?.0.parse().ok()
}
