//! Runs candidates on tests, on all cores.

use std::sync::Arc;

use tempter_runner::RunError;
use tempter_runner::build::Language;

use super::driver::RunRules;
use super::{Candidate, Drafter};
use crate::cases::{Test, TestResult};
use crate::coverage::Coverage;

/// A core takes at most this many candidates at a time, for which it starts one driver. Those of Java
/// and Python are slow to start.
const GROUP_SIZE_IN_C: usize = 64;
const GROUP_SIZE_IN_OTHERS: usize = 400;

/// In Python fuel is time, and a traced run takes up to this many times as long.
const SLOWDOWN_OF_A_PYTHON_TRACE: u64 = 10;

impl Drafter<'_> {
    pub fn run_one(&self, candidate: &Candidate, test: &Test) -> Result<TestResult, RunError> {
        Ok(self.run(std::slice::from_ref(candidate), &[test])?.remove(0).remove(0))
    }

    /// For each candidate, its result on each test.
    pub fn run(
        &self,
        candidates: &[Candidate],
        tests: &[&Test],
    ) -> Result<Vec<Vec<TestResult>>, RunError> {
        let groups = self.groups_of(candidates);
        let results_by_group = self.in_parallel(&groups, |group| {
            let selectors: Vec<&str> =
                group.iter().map(|&index| &*candidates[index].selector).collect();
            candidates[group[0]].build.run(&selectors, tests, &self.rules)
        })?;
        let mut all = vec![Vec::new(); candidates.len()];
        for (group, results) in groups.into_iter().zip(results_by_group) {
            for (index, result) in group.into_iter().zip(results?) {
                all[index] = result;
            }
        }
        Ok(all)
    }

    /// Which code the program executes on each test. `unedited` has it in each of its drafts, since a
    /// draft can only tell of its own forks.
    pub fn trace(&self, unedited: &[Candidate], tests: &[&Test]) -> Result<Coverage, RunError> {
        let mut rules = RunRules { is_traced: true, ..self.rules.clone() };
        if self.source.language == Language::Python {
            rules.fuel_factor *= SLOWDOWN_OF_A_PYTHON_TRACE;
        }
        let runs = self.in_parallel(unedited, |it| it.build.run(&[&it.selector], tests, &rules))?;
        let mut coverage = Coverage::default();
        for (candidate, results) in unedited.iter().zip(runs) {
            coverage.add(&candidate.build.places, results?.remove(0));
        }
        Ok(coverage)
    }

    /// Shares out the indices of the candidates among the cores. Each group is of one build.
    fn groups_of(&self, candidates: &[Candidate]) -> Vec<Vec<usize>> {
        let build_of = |index: &usize| Arc::as_ptr(&candidates[*index].build);
        let mut indices: Vec<usize> = (0..candidates.len()).collect();
        indices.sort_by_key(build_of);
        let is_c = self.source.language.is_c_or_cpp();
        let size = if is_c { GROUP_SIZE_IN_C } else { GROUP_SIZE_IN_OTHERS };
        let size = size.min(candidates.len().div_ceil(self.pool.jobs));
        let by_build = indices.chunk_by(|a, b| build_of(a) == build_of(b));
        by_build.flat_map(|same| even_chunks(same, size)).map(Vec::from).collect()
    }
}

/// As few chunks of at most `max_size` as possible, of about the same size. There must be an item.
pub(super) fn even_chunks<T>(items: &[T], max_size: usize) -> impl Iterator<Item = &[T]> {
    let count = items.len().div_ceil(max_size);
    items.chunks(items.len().div_ceil(count))
}
