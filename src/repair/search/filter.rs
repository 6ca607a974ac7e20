//! Runs candidates on the quick tests, the cheapest tests first, and ranks those that pass.

use std::collections::{HashMap, HashSet};

use tempter_runner::RunError;
use tempter_runner::build::Language;

use crate::cases::{QuickTests, Score, Test, TestResult, count_wrong};
use crate::draft::{Candidate, Drafter};
use crate::edits::{Edit, EditKind};

/// The extra cost of a candidate that uses more than so many times the fuel of another. It puts an
/// edit that corrects an optimisation before one that turns it off.
const SLOWDOWN_COSTS: [(f64, u32); 2] = [(3.0, 15), (1.5, 3)];

/// Differences of less fuel than this mean nothing.
const NEGLIGIBLE_FUEL: u64 = 10_000;

/// The extra cost of a candidate that fails the speed tests.
const TOO_SLOW_COST: u32 = 30;

/// The extra cost of a candidate that fails on untidy input, if another passes there.
const FRAGILE_COST: u32 = 8;

/// A removal that one changed token would amount to costs this: more than most corrections, and less
/// than moving code.
const DISGUISED_REMOVAL: u32 = 18;

/// Of the candidates that only come closer to the answer of the failing test, so many are scored.
const MOST_CLOSER: usize = 32;

/// Of the candidates that get the same cases of the screening tests wrong, so many get the other tests.
const MOST_LOOK_ALIKES: usize = 6;

/// How the program does before the edit.
pub(super) struct Baseline {
    failing_distance: usize,
    pub scoring: Vec<TestResult>,
}

/// A candidate that passes every quick test.
pub(super) struct Passing {
    pub candidate: Candidate,
    efficiency: Efficiency,
    is_fragile: bool,
    /// The fuel that it uses on each thorough test. It differs if a run takes another way.
    trace: Vec<u64>,
    /// The sum of that. It is 0 in Python, where fuel is time and differs from run to run.
    work: u64,
}

struct Efficiency {
    /// On each of the efficiency tests.
    fuel_used: Vec<u64>,
    is_too_slow: bool,
}

/// A candidate that still fails, but less than the program does, or elsewhere.
#[derive(Clone)]
pub(super) struct Improved {
    pub edit: usize,
    /// Its results on the scoring tests. Empty if it passed them all.
    pub scoring: Vec<TestResult>,
    pub score: Score,
    /// A short test that it fails.
    pub failing: Test,
    /// Whether it passes the test that the program fails.
    pub passes_failing: bool,
    /// Whether all the cases that it gets right have the same answer.
    pub gives_one_answer: bool,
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
    pub fn baseline(&self, unedited: &Candidate, failing: &Test) -> Result<Baseline, RunError> {
        let tests: Vec<&Test> = [failing].into_iter().chain(&self.tests.scoring).collect();
        let mut scoring = self.drafter.run(std::slice::from_ref(unedited), &tests)?.remove(0);
        Ok(Baseline { failing_distance: scoring.remove(0).distance, scoring })
    }

    /// `failing` is a test that the program fails. A candidate that does no better on it is thrown
    /// away, unless it is a reset, whose worth may only show on more cases.
    pub fn apply(
        &self,
        candidates: Vec<Candidate>,
        edits: &[Edit],
        failing: &Test,
        baseline: &Baseline,
    ) -> Result<Filtered, RunError> {
        let (mut better, mut closer, mut resets) = (Vec::new(), Vec::new(), Vec::new());
        for (results, candidate) in
            self.drafter.run(&candidates, &[failing])?.into_iter().zip(candidates)
        {
            if results[0].is_pass() {
                better.push(candidate);
            } else if edits[candidate.edit].kind == EditKind::Reset {
                resets.push(candidate);
            } else if results[0].distance < baseline.failing_distance {
                closer.push((results[0].distance, candidate));
            }
        }
        closer.sort_by_key(|&(distance, _)| distance);
        closer.truncate(MOST_CLOSER);
        let others: Vec<Candidate> = closer.into_iter().map(|it| it.1).chain(resets).collect();
        let still_failing: Vec<usize> = others.iter().map(|candidate| candidate.edit).collect();
        better.extend(others);

        let (mut filtered, mut all_right) = (Filtered::default(), Vec::new());
        for (candidate, scoring) in self.score(better, edits, baseline)? {
            let (edit, passes_failing) = (candidate.edit, !still_failing.contains(&candidate.edit));
            let gives_one_answer = self.right_answers(&scoring) == 1;
            if passes_failing && count_wrong(&scoring) == 0 {
                all_right.push(candidate);
            } else if passes_failing || count_wrong(&scoring) <= count_wrong(&baseline.scoring) {
                let failing = self.first_failing(&scoring).unwrap_or_else(|| failing.clone());
                filtered.improved.push(Improved {
                    edit,
                    score: score_after_edit(&scoring, &baseline.scoring),
                    scoring,
                    failing,
                    passes_failing,
                    gives_one_answer,
                });
            }
        }
        self.run_remaining_tests(all_right, &mut filtered)?;
        Ok(filtered)
    }

    /// The candidates that may be progress, each with its results on the scoring tests.
    fn score(
        &self,
        candidates: Vec<Candidate>,
        edits: &[Edit],
        baseline: &Baseline,
    ) -> Result<Vec<(Candidate, Vec<TestResult>)>, RunError> {
        // To print one answer always is no progress, unless the program did not get even that far.
        let has_crash = baseline.scoring.iter().any(|result| result.has_died);
        let may_give_one_answer = has_crash || self.right_answers(&baseline.scoring) < 2;
        let mut alive: Vec<_> = candidates.into_iter().map(|it| (it, Vec::new())).collect();
        let QuickTests { scoring, screening, .. } = self.tests;
        for stage in [0..*screening, *screening..scoring.len()] {
            if stage.is_empty() {
                continue;
            }
            let end = stage.end;
            let before = Score::of(&baseline.scoring[..end]);
            let candidates: Vec<Candidate> = alive.iter().map(|it| it.0.clone()).collect();
            let results = self.drafter.run(&candidates, &Vec::from_iter(&scoring[stage]))?;
            for ((_, so_far), more) in alive.iter_mut().zip(results) {
                so_far.extend(more);
            }
            alive.retain(|(_, results)| {
                Score::of(results).may_be_progress_from(before)
                    && (may_give_one_answer || self.right_answers(results) != 1)
            });
            if end < scoring.len() {
                drop_look_alikes(&mut alive, edits);
            }
        }
        Ok(alive)
    }

    /// How many different answers there are among the scoring cases that these results get right.
    fn right_answers(&self, scoring: &[TestResult]) -> usize {
        let mut answers = HashSet::new();
        for (test, result) in self.tests.scoring.iter().zip(scoring) {
            for (index, case) in test.cases.iter().enumerate() {
                if !result.wrong.contains(&index) {
                    answers.insert(&case.answer);
                }
            }
        }
        answers.len()
    }

    /// They all run at once, so that a driver has to start only once.
    fn run_remaining_tests(
        &self,
        candidates: Vec<Candidate>,
        filtered: &mut Filtered,
    ) -> Result<(), RunError> {
        let QuickTests { thorough, efficiency, speed, untidy, .. } = self.tests;
        let tests: Vec<&Test> =
            thorough.iter().chain(efficiency).chain(speed).chain(untidy).collect();
        for (results, candidate) in
            self.drafter.run(&candidates, &tests)?.into_iter().zip(candidates)
        {
            let (on_thorough, rest) = results.split_at(thorough.len());
            let (on_efficiency, rest) = rest.split_at(efficiency.len());
            let (on_speed, on_untidy) = rest.split_at(speed.len());
            let mut runs = thorough.iter().zip(on_thorough);
            if let Some(failing) = runs.find_map(|(test, result)| test.cut_at_failure(result)) {
                let (edit, scoring) = (candidate.edit, Vec::new());
                filtered.improved.push(Improved {
                    edit,
                    scoring,
                    score: Score::PERFECT,
                    failing,
                    passes_failing: true,
                    gives_one_answer: false,
                });
            } else {
                let fuel_on =
                    |results: &[TestResult]| results.iter().map(|it| it.fuel_used).collect();
                let efficiency = Efficiency {
                    fuel_used: fuel_on(on_efficiency),
                    is_too_slow: on_speed.iter().any(|result| result.has_died),
                };
                let (is_fragile, trace) = (count_wrong(on_untidy) > 0, fuel_on(on_thorough));
                let is_exact = self.drafter.source.language != Language::Python;
                let work =
                    if is_exact { on_thorough.iter().map(|it| it.fuel_used).sum() } else { 0 };
                filtered.passing.push(Passing { candidate, efficiency, is_fragile, trace, work });
            }
        }
        Ok(())
    }

    /// The candidates that pass all these tests.
    pub fn passing(
        &self,
        candidates: Vec<Candidate>,
        tests: &[&Test],
    ) -> Result<Vec<Candidate>, RunError> {
        let mut kept = Vec::new();
        for (results, candidate) in
            self.drafter.run(&candidates, tests)?.into_iter().zip(candidates)
        {
            if count_wrong(&results) == 0 {
                kept.push(candidate);
            }
        }
        Ok(kept)
    }

    /// The failing part of the first scoring test that these results fail.
    pub fn first_failing(&self, scoring: &[TestResult]) -> Option<Test> {
        self.tests
            .scoring
            .iter()
            .zip(scoring)
            .find_map(|(test, result)| test.cut_at_failure(result))
    }
}

/// Of the edits that help by chance, most get just the same cases wrong. The cheapest few are enough.
fn drop_look_alikes(alive: &mut Vec<(Candidate, Vec<TestResult>)>, edits: &[Edit]) {
    let mut by_wrong_cases: HashMap<Vec<&Vec<usize>>, Vec<usize>> = HashMap::new();
    for (candidate, results) in alive.iter() {
        if count_wrong(results) > 0 && edits[candidate.edit].kind.is_one_of_many() {
            let wrong = results.iter().map(|result| &result.wrong).collect();
            by_wrong_cases.entry(wrong).or_default().push(candidate.edit);
        }
    }
    let mut dropped = HashSet::new();
    for mut same in by_wrong_cases.into_values() {
        same.sort();
        dropped.extend(same.into_iter().skip(MOST_LOOK_ALIKES));
    }
    alive.retain(|(candidate, _)| !dropped.contains(&candidate.edit));
}

/// An edit that answers at random mends many cases, but spoils many too. So those count twice.
fn score_after_edit(after: &[TestResult], before: &[TestResult]) -> Score {
    let mut score = Score::of(after);
    for (after, before) in after.iter().zip(before).filter(|(after, _)| !after.is_pass()) {
        let spoiled = after.wrong.iter().filter(|case| !before.wrong.contains(case)).count();
        score.distance += after.distance * spoiled / after.wrong.len();
    }
    score
}

impl Filtered {
    /// The cost of each passing candidate and its index in `passing`, the best first.
    pub fn ranked(&self, edits: &[Edit]) -> Vec<(u32, usize)> {
        let has_sturdy = self.passing.iter().any(|it| !it.is_fragile);
        let cost_of = |Passing { candidate, efficiency, is_fragile, .. }: &Passing| {
            let others = self.passing.iter().map(|other| &other.efficiency);
            let for_untidy = if *is_fragile && has_sturdy { FRAGILE_COST } else { 0 };
            edits[candidate.edit].cost + efficiency.extra_cost(others) + for_untidy
        };
        let mut costs: Vec<u32> = self.passing.iter().map(cost_of).collect();
        // An edit that only turns some code off is a removal in disguise, so it ranks just after that.
        for (index, own) in self.passing.iter().enumerate() {
            let edit = &edits[own.candidate.edit];
            let does_the_same = |other: &Passing| {
                edits[other.candidate.edit].may_be_disguised_as(edit) && other.trace == own.trace
            };
            if let Some(removal) = self.passing.iter().position(does_the_same) {
                costs[removal] = costs[removal].min(costs[index].max(DISGUISED_REMOVAL));
                costs[index] = costs[index].max(costs[removal] + 1);
            }
        }
        let mut ranked: Vec<(u32, usize)> = costs.into_iter().zip(0..).collect();
        // Of two edits that correct a cut, the one that leaves less work has the right bound.
        ranked.sort_by_key(|&(cost, index)| (cost, self.passing[index].work));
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
