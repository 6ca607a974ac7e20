//! The limits and groups of judge data, whichever judge's file they were read from.

use std::time::Duration;

#[derive(Debug, Default, PartialEq)]
pub struct JudgeConfig {
    /// Empty if a solution scores all or nothing.
    pub groups: Vec<TestGroup>,
    pub time: Option<Duration>,
    /// In bytes.
    pub memory: Option<u64>,
}

/// Tests that earn points together. Most judges call this a subtask.
#[derive(Clone, Debug, PartialEq)]
pub struct TestGroup {
    pub points: f64,
    /// The indices of its tests.
    pub tests: Vec<usize>,
    /// If true, each test earns its share of the points. If false, the group earns all or nothing.
    pub is_summed: bool,
    /// The indices of the earlier groups that must be passed for this one to count.
    pub needs: Vec<usize>,
}

impl TestGroup {
    pub fn all_or_nothing(points: f64, tests: Vec<usize>) -> TestGroup {
        TestGroup { points, tests, is_summed: false, needs: Vec::new() }
    }
}

#[derive(Debug, thiserror::Error)]
pub struct ConfigError {
    pub file: String,
    pub flaw: ConfigFlaw,
}

#[derive(Debug, PartialEq)]
pub enum ConfigFlaw {
    /// With the parser's own message.
    Unreadable(String),
    TooLarge,
    BadValue {
        key: &'static str,
        value: String,
    },
    NoSuchTest(String),
    /// The group with this number, counted from 1, has no tests.
    EmptyGroup(usize),
    /// This other file gives different groups for the same data.
    Contradicts(String),
    /// The flaw is in this other file of the package.
    Inside(String, Box<ConfigFlaw>),
}

impl ConfigFlaw {
    pub(super) fn bad_value(key: &'static str, value: impl ToString) -> ConfigFlaw {
        ConfigFlaw::BadValue { key, value: value.to_string() }
    }
}
