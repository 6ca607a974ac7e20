//! Picks the candidates that add most breadth, within a number of cases and a budget of nodes.

use std::collections::{BinaryHeap, HashSet};

use rustc_hash::FxHashMap;
use tempter_core::maze::Maze;
use tempter_core::solve::answer;
use tempter_core::solve::cost::{Cost, light_cost};

use super::candidates::Candidate;
use super::traits::Trait;
use crate::tasks::data::audit::AnswerCounts;

/// What the suite holds so far.
pub(super) struct Selection {
    mazes: HashSet<Maze>,
    pub answers: AnswerCounts,
    pub cost: Cost,
    breadth: Breadth,
}

/// A candidate in the queue. Of two with the same gain, the later is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    gain: u64,
    index: usize,
}

impl Selection {
    pub fn new() -> Selection {
        Selection {
            mazes: HashSet::new(),
            answers: AnswerCounts::default(),
            cost: Cost::ZERO,
            breadth: Breadth::default(),
        }
    }

    /// Counts a case that is in the suite for some other reason than breadth.
    pub fn add(&mut self, maze: Maze, cost: &Cost) {
        self.mazes.insert(maze);
        self.answers.add(answer(&maze));
        self.cost = self.cost.plus(cost);
    }

    /// Adds a candidate whatever it costs.
    pub fn take(&mut self, candidate: &Candidate) {
        self.add(candidate.maze, &candidate.cost);
        let numbers = self.breadth.number(&candidate.traits);
        self.breadth.cover(&numbers);
    }

    /// Adds cases that must stay together, if all are light and new. Says whether it did.
    pub fn add_light_group(&mut self, group: &[Maze]) -> bool {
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

    /// Takes the best candidates for as long as the suite has less than `quota` of their answer and
    /// costs at most `nodes`.
    ///
    /// A gain only ever falls, so one that still tops the queue when worked out again is the best.
    pub fn choose(
        &mut self,
        candidates: &[Candidate],
        quota: AnswerCounts,
        nodes: u64,
    ) -> Vec<Maze> {
        let mut trait_numbers = Vec::new();
        let mut queue = BinaryHeap::new();
        for (index, candidate) in candidates.iter().enumerate() {
            let numbers = self.breadth.number(&candidate.traits);
            queue.push(Offer { gain: self.breadth.gain(&numbers), index });
            trait_numbers.push(numbers);
        }

        let mut chosen = Vec::new();
        while let Some(Offer { index, .. }) = queue.pop() {
            let Candidate { maze, is_yes, cost, .. } = &candidates[index];
            if self.answers.of(*is_yes) >= quota.of(*is_yes) {
                continue;
            }
            let offer = Offer { gain: self.breadth.gain(&trait_numbers[index]), index };
            if queue.peek().is_some_and(|&best| best > offer) {
                queue.push(offer);
            } else if !self.mazes.contains(maze) && self.cost.plus(cost).worst() <= nodes {
                self.add(*maze, cost);
                self.breadth.cover(&trait_numbers[index]);
                chosen.push(*maze);
            }
        }
        chosen
    }
}

/// The traits met so far. They are numbered, since a gain is worked out very often.
#[derive(Default)]
struct Breadth {
    numbers: FxHashMap<Trait, usize>,
    known: Vec<KnownTrait>,
}

struct KnownTrait {
    which: Trait,
    /// How many chosen cases have it.
    cases: u64,
    /// What one more would be worth.
    worth: u64,
}

impl Breadth {
    fn number(&mut self, traits: &[Trait]) -> Vec<usize> {
        let mut numbers = Vec::new();
        for &which in traits {
            let number = *self.numbers.entry(which).or_insert(self.known.len());
            if number == self.known.len() {
                self.known.push(KnownTrait { which, cases: 0, worth: which.worth(0) });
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
            known.worth = known.which.worth(known.cases);
        }
    }
}
