//! The limits and groups of judge data, whichever judge's file they were read from.

use std::collections::BTreeMap;
use std::time::Duration;

use tempter_runner::{Comparison, Limits, Runtime};

use super::values::OtherKeys;

#[derive(Debug, Default, PartialEq)]
pub struct JudgeConfig {
    /// Empty if a solution scores all or nothing.
    pub groups: Vec<TestGroup>,
    pub limits: GivenLimits,
    /// The limits of the tests that have their own, by index.
    pub test_limits: BTreeMap<usize, GivenLimits>,
    /// Whether the data is made for a judge on whose site some limit is set.
    pub lacks_limits: bool,
    pub rates: Vec<Rates>,
    pub comparison: Comparison,
    /// With `Some(NAME)`, programs read `NAME.in` and write `NAME.out`.
    pub file_io: Option<String>,
    /// Set if comparing an output with its answer is not how the judge decides.
    pub special: Option<SpecialJudging>,
    /// What could make a mark differ from the judge's, each with the name of its file.
    pub doubts: Vec<(String, Doubt)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GivenLimits {
    pub time: Option<Duration>,
    /// In bytes.
    pub memory: Option<u64>,
}

impl GivenLimits {
    pub fn or_default(self) -> Limits {
        let default = Limits::DEFAULT;
        Limits {
            time: self.time.unwrap_or(default.time),
            memory: self.memory.unwrap_or(default.memory),
        }
    }

    pub fn or(self, other: GivenLimits) -> GivenLimits {
        GivenLimits { time: self.time.or(other.time), memory: self.memory.or(other.memory) }
    }
}

/// The factors by which the judge multiplies the limits for a language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rates {
    pub runtime: Runtime,
    pub time: Option<f64>,
    pub memory: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpecialJudging {
    Checker,
    Interactive,
    OutputOnly,
}

#[derive(Debug, PartialEq)]
pub enum Doubt {
    /// A key, perhaps with its value, that is not understood.
    UnknownSetting(String),
    /// A setting that is followed only in part.
    RoughSetting(&'static str),
    /// It names this file as the answer of a test, and that is not the one with the test's name.
    OtherAnswer(String),
    /// This answer is empty, and so are all the others.
    EmptyAnswers,
    /// The file looks like a judge's settings, and is not understood.
    UnknownFile,
    /// This other file sets other groups or limits, and is the one that is used.
    Disagrees(String),
    /// The points add up to this, and the judge would not scale them to 100.
    Total(f64),
    SeveralProblems(usize),
    /// The test of this name has different limits in two groups.
    TwoLimits(String),
    NestedGroups,
    ScoringIsOnTheSite,
    SomeScoresMissing,
    HustojAddsTheSample,
}

/// Tests that earn points together. Most judges call this a subtask.
#[derive(Clone, Debug, PartialEq)]
pub struct TestGroup {
    /// What it earns if all its tests are passed.
    pub points: f64,
    /// The indices of its tests.
    pub tests: Vec<usize>,
    pub rule: Rule,
    /// The points of each test. Empty under [`Rule::AllOrNothing`].
    pub test_points: Vec<f64>,
    /// The indices of the earlier groups that must be passed for this one to count.
    pub needs: Vec<usize>,
    /// Whether the judge runs no later group once this one has failed.
    pub ends_judging: bool,
}

/// How the tests that are passed give a group its points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    AllOrNothing,
    Sum,
    SumToFirstFailure,
    Best,
}

impl TestGroup {
    pub fn all_or_nothing(points: f64, tests: Vec<usize>) -> TestGroup {
        let (rule, test_points, needs) = (Rule::AllOrNothing, Vec::new(), Vec::new());
        TestGroup { points, tests, rule, test_points, needs, ends_judging: false }
    }

    /// A group in which each test has points of its own.
    pub fn by_test(rule: Rule, tests: Vec<usize>, test_points: Vec<f64>) -> TestGroup {
        let mut group = TestGroup { rule, test_points, ..TestGroup::all_or_nothing(0.0, tests) };
        group.points = group.earned(|_| true);
        group
    }

    /// The points for a program, if the groups that this one needs are passed.
    pub fn earned(&self, is_passed: impl Fn(usize) -> bool) -> f64 {
        let mut earned = 0.0;
        for (position, &test) in self.tests.iter().enumerate() {
            match (self.rule, is_passed(test)) {
                (Rule::AllOrNothing, true) => earned = self.points,
                (Rule::AllOrNothing, false) => return 0.0,
                (Rule::Sum | Rule::SumToFirstFailure, true) => earned += self.test_points[position],
                (Rule::SumToFirstFailure, false) => break,
                (Rule::Best, true) => earned = f64::max(earned, self.test_points[position]),
                (Rule::Sum | Rule::Best, false) => {}
            }
        }
        earned
    }

    /// Gives each test its new index, or leaves it out together with its points.
    pub fn renumber(&mut self, new_indices: &[Option<usize>]) {
        let (mut tests, mut test_points) = (Vec::new(), Vec::new());
        for (position, &test) in self.tests.iter().enumerate() {
            if let Some(index) = new_indices[test] {
                tests.push(index);
                test_points.extend(self.test_points.get(position));
            }
        }
        (self.tests, self.test_points) = (tests, test_points);
        self.points = self.earned(|_| true);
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
    /// The flaw is in this other file of the package.
    Inside(String, Box<ConfigFlaw>),
}

impl ConfigFlaw {
    pub(super) fn bad_value(key: &'static str, value: impl ToString) -> ConfigFlaw {
        ConfigFlaw::BadValue { key, value: value.to_string() }
    }
}

impl JudgeConfig {
    pub(super) fn doubt(&mut self, file: &str, doubt: Doubt) {
        let entry = (file.to_owned(), doubt);
        if !self.doubts.contains(&entry) {
            self.doubts.push(entry);
        }
    }

    /// Notes the keys that were not read, apart from those that cannot change a mark.
    pub(super) fn doubt_keys(&mut self, file: &str, unread: &OtherKeys, harmless: &[&str]) {
        const MOST_NAMED: usize = 20;
        for key in unread.keys().filter(|key| !harmless.contains(&key.as_str())) {
            if self.doubts.len() < MOST_NAMED {
                self.doubt(file, Doubt::UnknownSetting(key.clone()));
            }
        }
    }

    /// For the judges that show the sum of the points as it is.
    pub(super) fn doubt_total(&mut self, file: &str) {
        let total: f64 = self.groups.iter().map(|group| group.points).sum();
        if total > 0.0 && (total - f64::from(crate::FULL_SCORE)).abs() > 1e-6 {
            self.doubt(file, Doubt::Total(total));
        }
    }
}
