//! Greedily picks the candidates whose features add most, within a number of cases and of nodes.

use std::collections::{BinaryHeap, HashSet};

use rustc_hash::FxHashMap;
use tempter_core::maze::Maze;
use tempter_core::solve::answer;
use tempter_core::solve::cost::{Cost, light_cost};

use super::candidates::Candidate;
use super::features::Feature;
use crate::data::audit::AnswerCounts;

/// What the suite holds so far.
pub(super) struct Selection {
    mazes: HashSet<Maze>,
    pub answers: AnswerCounts,
    pub cost: Cost,
    counts: FeatureCounts,
}

/// A candidate in the queue. Of two with the same gain, the later is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    gain: u64,
    index: usize,
}

impl Selection {
    pub fn new() -> Selection {
        Selection {
            mazes: HashSet::new(),
            answers: AnswerCounts::default(),
            cost: Cost::ZERO,
            counts: FeatureCounts::default(),
        }
    }

    /// Counts a case that is in the suite for another reason than its features.
    pub fn add(&mut self, maze: Maze, cost: &Cost) {
        self.mazes.insert(maze);
        self.answers.add(answer(&maze));
        self.cost = self.cost.plus(cost);
    }

    /// Adds a candidate with its features, whatever it costs.
    pub fn take(&mut self, candidate: &Candidate) {
        self.add(candidate.maze, &candidate.cost);
        let numbers = self.counts.numbers_of(&candidate.features);
        self.counts.cover(&numbers);
    }

    /// Adds cases that must stay together, if all are light and new. Returns whether it did.
    pub fn try_add_light(&mut self, group: &[Maze]) -> bool {
        let mut costs = Vec::new();
        for (index, maze) in group.iter().enumerate() {
            let is_new = !self.mazes.contains(maze) && !group[..index].contains(maze);
            match light_cost(maze) {
                Some(nodes) if is_new => costs.push(Cost::same_for_all(nodes)),
                _ => return false,
            }
        }
        for (maze, cost) in group.iter().zip(&costs) {
            self.add(*maze, cost);
        }
        true
    }

    /// Takes the best candidates, as long as the suite has fewer than `quota` cases with their answer
    /// and costs at most `nodes`.
    ///
    /// The gains in the queue may be out of date, but a gain never rises. So only the first is
    /// computed again. If it is still first, it is the best.
    pub fn choose(
        &mut self,
        candidates: &[Candidate],
        quota: AnswerCounts,
        nodes: u64,
    ) -> Vec<Maze> {
        let mut feature_numbers = Vec::new();
        let mut queue = BinaryHeap::new();
        for (index, candidate) in candidates.iter().enumerate() {
            let numbers = self.counts.numbers_of(&candidate.features);
            queue.push(Queued { gain: self.counts.gain(&numbers), index });
            feature_numbers.push(numbers);
        }

        let mut chosen = Vec::new();
        while let Some(Queued { index, .. }) = queue.pop() {
            let Candidate { maze, is_yes, cost, .. } = &candidates[index];
            if self.answers.of(*is_yes) >= quota.of(*is_yes) {
                continue;
            }
            let updated = Queued { gain: self.counts.gain(&feature_numbers[index]), index };
            if queue.peek().is_some_and(|&best| best > updated) {
                queue.push(updated);
            } else if !self.mazes.contains(maze) && self.cost.plus(cost).worst() <= nodes {
                self.add(*maze, cost);
                self.counts.cover(&feature_numbers[index]);
                chosen.push(*maze);
            }
        }
        chosen
    }
}

/// How often each feature occurs in the suite. Features are numbered because a gain is computed
/// very often, and an index is faster than a hash.
#[derive(Default)]
struct FeatureCounts {
    numbers: FxHashMap<Feature, usize>,
    known: Vec<CountedFeature>,
}

struct CountedFeature {
    feature: Feature,
    /// How many chosen cases have it.
    cases: u64,
    /// What one more case with it would be worth.
    worth: u64,
}

impl FeatureCounts {
    /// A feature that is new gets the next number.
    fn numbers_of(&mut self, features: &[Feature]) -> Vec<usize> {
        let mut numbers = Vec::new();
        for &feature in features {
            let number = *self.numbers.entry(feature).or_insert(self.known.len());
            if number == self.known.len() {
                self.known.push(CountedFeature { feature, cases: 0, worth: feature.worth(0) });
            }
            numbers.push(number);
        }
        numbers
    }

    fn gain(&self, numbers: &[usize]) -> u64 {
        numbers.iter().map(|&number| self.known[number].worth).sum()
    }

    fn cover(&mut self, numbers: &[usize]) {
        for &number in numbers {
            let known = &mut self.known[number];
            known.cases += 1;
            known.worth = known.feature.worth(known.cases);
        }
    }
}
