//! Turns the groups of loaded data into the subtasks of a package.

use std::collections::HashSet;

use crate::FULL_SCORE;
use crate::config::{Rule, TestGroup};

/// The points of each group, or `None` if some format could not express the groups.
pub fn subtask_points(groups: &[TestGroup]) -> Option<Vec<u32>> {
    let mut all = Vec::new();
    for TestGroup { points, rule, needs, ends_judging, .. } in groups {
        let is_whole = points.fract() == 0.0 && (1.0..=f64::from(FULL_SCORE)).contains(points);
        if !is_whole || *rule != Rule::AllOrNothing || *ends_judging || !needs.is_empty() {
            return None;
        }
        all.push(*points as u32);
    }
    Some(all)
}

/// The index of each test and that of its subtask, in the order in which they are packed.
///
/// A test that is in no group, like the sample of an ICPC package, joins the first subtask. A test
/// that is in several groups is repeated.
pub fn subtask_order(test_count: usize, groups: &[TestGroup]) -> Vec<(usize, usize)> {
    let grouped: HashSet<&usize> = groups.iter().flat_map(|group| &group.tests).collect();
    let ungrouped = (0..test_count).filter(|test| !grouped.contains(test));
    let mut order: Vec<_> = ungrouped.map(|test| (test, 0)).collect();
    for (subtask, group) in groups.iter().enumerate() {
        order.extend(group.tests.iter().map(|&test| (test, subtask)));
    }
    order
}
