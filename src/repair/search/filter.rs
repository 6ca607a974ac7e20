//! Runs candidates on the quick tests, the cheapest tests first, and ranks those that pass.

use tempter_runner::RunError;

use crate::cases::{QuickTests, Test, TestResult, count_wrong};
use crate::draft::{Candidate, Drafter};
use crate::edits::Edit;

/// The extra cost of a candidate that uses more than so many times the fuel of another. It puts an
/// edit that corrects an optimisation before one that turns it off.
const SLOWDOWN_COSTS: [(f64, u32); 2] = [(3.0, 15), (1.5, 3)];

/// Differences of less fuel than this mean nothing.
const NEGLIGIBLE_FUEL: u64 = 10_000;

/// The extra cost of a candidate that fails the speed tests.
const TOO_SLOW_COST: u32 = 30;

/// How the program does before the edit.
pub(super) struct Baseline {
    screening_wrong: usize,
    pub scoring: Vec<TestResult>,
}

/// A candidate that passes every quick test.
pub(super) struct Passing {
    pub candidate: Candidate,
    efficiency: Efficiency,
}

struct Efficiency {
    /// On each of the efficiency tests.
    fuel_used: Vec<u64>,
    is_too_slow: bool,
}

/// A candidate that still fails, but less than the program does.
pub(super) struct Improved {
    pub edit: usize,
    /// Its results on the scoring tests. Empty if it passed them all.
    pub scoring: Vec<TestResult>,
    /// A short test that it fails.
    pub failing: Test,
}

/// The candidates that were not thrown away.
#[derive(Default)]
pub(super) struct Filtered {
    pub passing: Vec<Passing>,
    pub improved: Vec<Improved>,
}

pub(super) struct Filter<'a> {
    pub drafter: &'a Drafter<'a>,
    pub tests: &'a QuickTests,
}

impl Filter<'_> {
    pub fn baseline(&self, unedited: &Candidate) -> Result<Baseline, RunError> {
        let tests: Vec<&Test> = self.tests.screening.iter().chain(&self.tests.scoring).collect();
        let mut results = self.drafter.run(std::slice::from_ref(unedited), &tests)?.remove(0);
        let scoring = results.split_off(self.tests.screening.len());
        Ok(Baseline { screening_wrong: count_wrong(&results), scoring })
    }

    /// `failing` is a test that the program fails. A candidate that also fails it is thrown away.
    pub fn apply(
        &self,
        candidates: Vec<Candidate>,
        failing: &Test,
        baseline: &Baseline,
    ) -> Result<Filtered, RunError> {
        let candidates = self.keep(candidates, &[failing], 0)?;
        let screening: Vec<&Test> = self.tests.screening.iter().collect();
        let candidates = self.keep(candidates, &screening, baseline.screening_wrong)?;

        let scoring_tests: Vec<&Test> = self.tests.scoring.iter().collect();
        let (mut filtered, mut all_right) = (Filtered::default(), Vec::new());
        for (scoring, candidate) in
            self.drafter.run(&candidates, &scoring_tests)?.into_iter().zip(candidates)
        {
            if count_wrong(&scoring) == 0 {
                all_right.push(candidate);
            } else if count_wrong(&scoring) < count_wrong(&baseline.scoring) {
                let failing = self.failing_tests(&scoring).remove(0);
                filtered.improved.push(Improved { edit: candidate.edit, scoring, failing });
            }
        }
        self.run_remaining_tests(all_right, &mut filtered)?;
        Ok(filtered)
    }

    /// They all run at once, so that a driver has to start only once.
    fn run_remaining_tests(
        &self,
        candidates: Vec<Candidate>,
        filtered: &mut Filtered,
    ) -> Result<(), RunError> {
        let QuickTests { thorough, efficiency, speed, .. } = self.tests;
        let tests: Vec<&Test> = thorough.iter().chain(efficiency).chain(speed).collect();
        for (results, candidate) in
            self.drafter.run(&candidates, &tests)?.into_iter().zip(candidates)
        {
            let (on_thorough, rest) = results.split_at(thorough.len());
            let (on_efficiency, on_speed) = rest.split_at(efficiency.len());
            let mut runs = thorough.iter().zip(on_thorough);
            if let Some(failing) = runs.find_map(|(test, result)| test.cut_at_failure(result)) {
                let edit = candidate.edit;
                filtered.improved.push(Improved { edit, scoring: Vec::new(), failing });
            } else {
                let efficiency = Efficiency {
                    fuel_used: on_efficiency.iter().map(|result| result.fuel_used).collect(),
                    is_too_slow: on_speed.iter().any(|result| result.has_died),
                };
                filtered.passing.push(Passing { candidate, efficiency });
            }
        }
        Ok(())
    }

    /// The candidates that get at most `max_wrong` cases of these tests wrong.
    pub fn keep(
        &self,
        candidates: Vec<Candidate>,
        tests: &[&Test],
        max_wrong: usize,
    ) -> Result<Vec<Candidate>, RunError> {
        let mut kept = Vec::new();
        for (results, candidate) in
            self.drafter.run(&candidates, tests)?.into_iter().zip(candidates)
        {
            if count_wrong(&results) <= max_wrong {
                kept.push(candidate);
            }
        }
        Ok(kept)
    }

    /// The failing part of each scoring test that these results fail, the shortest first.
    pub fn failing_tests(&self, scoring: &[TestResult]) -> Vec<Test> {
        let results = self.tests.scoring.iter().zip(scoring);
        let mut failing: Vec<Test> =
            results.filter_map(|(test, result)| test.cut_at_failure(result)).collect();
        failing.sort_by_key(|test| test.cases.len());
        failing
    }
}

impl Filtered {
    /// The cost of each passing candidate and its index in `passing`, the best first.
    pub fn ranked(&self, edits: &[Edit]) -> Vec<(u32, usize)> {
        let mut ranked = Vec::new();
        for (index, Passing { candidate, efficiency }) in self.passing.iter().enumerate() {
            let others = self.passing.iter().map(|other| &other.efficiency);
            ranked.push((edits[candidate.edit].cost + efficiency.extra_cost(others), index));
        }
        ranked.sort();
        ranked
    }
}

impl Efficiency {
    fn extra_cost<'a>(&self, others: impl IntoIterator<Item = &'a Efficiency>) -> u32 {
        if self.is_too_slow {
            return TOO_SLOW_COST;
        }
        let mut worst_ratio: f64 = 1.0;
        for other in others {
            for (own, theirs) in self.fuel_used.iter().zip(&other.fuel_used) {
                let ratio = (own + NEGLIGIBLE_FUEL) as f64 / (theirs + NEGLIGIBLE_FUEL) as f64;
                worst_ratio = worst_ratio.max(ratio);
            }
        }
        let step = SLOWDOWN_COSTS.into_iter().find(|&(factor, _)| worst_ratio > factor);
        step.map_or(0, |(_, cost)| cost)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_candidate_is_ranked_down_by_its_worst_slowdown() {
        let using = |fuel: [u64; 2]| Efficiency { fuel_used: fuel.into(), is_too_slow: false };
        let cost = |own: Efficiency| own.extra_cost([&using([10, 100_000])]);
        assert_eq!(cost(using([1000, 100_000])), 0);
        assert_eq!(cost(using([10, 200_000])), 3);
        assert_eq!(cost(using([100_000, 10])), 15);
        assert_eq!(cost(Efficiency { is_too_slow: true, ..using([0, 0]) }), TOO_SLOW_COST);
    }
}
