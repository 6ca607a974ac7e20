//! Chooses the mazes that add most breadth, within a number of cases and a budget of nodes.

use std::collections::{BinaryHeap, HashMap, HashSet};

use super::traits::{Trait, long_searches, traits};
use crate::generate::timing::{Cost, light_cost};
use crate::generate::{Constraints, Family, Generator};
use crate::maze::{self, Maze};
use crate::solve::answer;
use crate::solve::contest::Style;
use crate::support::pool::Crew;

/// Blocks of the default mix from which the light cases are chosen.
const LIGHT_BLOCKS: u64 = 240;

/// Heavy candidates wanted for each T (twice as many where long walks are still cheap), and the
/// most mazes tried to find them.
const HEAVY_KEPT: usize = 4;
const HEAVY_TRIED: u64 = 250;

pub(super) struct Candidate {
    pub maze: Maze,
    yes: bool,
    cost: Box<Cost>,
    traits: Vec<Trait>,
}

impl Candidate {
    fn new(maze: Maze, cost: Cost) -> Candidate {
        let yes = answer(&maze);
        Candidate { maze, yes, cost: Box::new(cost), traits: traits(&maze, yes) }
    }
}

/// Mazes that are cheap for every search.
pub(super) fn light_pool(seed: u64, crew: Crew) -> Vec<Candidate> {
    let generator = Generator::default_mix(seed);
    let candidate = |maze| {
        // The quick bound ignores parity, which settles a maze for every classic search.
        let cost = light_cost(&maze).map(Cost::flat).or_else(|| Cost::of(&maze, 1))?;
        Some(Candidate::new(maze, cost))
    };
    let blocks: Vec<u64> = (0..LIGHT_BLOCKS).collect();
    let pools = crew.map(&blocks, |&block| {
        generator
            .block(block)
            .into_iter()
            .take_while(|_| crew.goes_on())
            .filter_map(candidate)
            .collect::<Vec<_>>()
    });
    pools.into_iter().flatten().collect()
}

/// Long walks and near misses on large boards, none dearer than `cap` in any classic form.
pub(super) fn heavy_pool(seed: u64, cap: u64, crew: Crew) -> Vec<Candidate> {
    let mut wanted: Vec<_> = (16..=35).rev().map(|time| (time, true)).collect();
    wanted.extend((18..=28).map(|time| (time, false)));
    let pools = crew.map(&wanted, |&(time, yes)| {
        let names = ["full", "planted", "longest", "colours", "bottleneck"];
        let families = names.into_iter().filter_map(Family::named).collect();
        let long = Constraints {
            rows: 5..=6,
            cols: 5..=6,
            time: time..=time,
            families,
            answer: Some(yes),
        };
        // Only the longest walks are worth the whole cap.
        let cap = if yes { cap >> 30_usize.saturating_sub(time).min(4) } else { cap / 16 };
        let candidate = |maze: Maze| {
            let cost = Cost::of(&maze, cap).filter(|cost| cost.worst() > 1000)?;
            let mut candidate = Candidate::new(maze, cost);
            candidate.traits.extend(if yes { long_searches(&maze) } else { Vec::new() });
            Some(candidate)
        };
        Generator::any(seed, &long)
            .take(HEAVY_TRIED)
            .take_while(|_| crew.goes_on())
            .filter_map(candidate)
            .take(if yes && (22..30).contains(&time) { 2 * HEAVY_KEPT } else { HEAVY_KEPT })
            .collect::<Vec<_>>()
    });
    pools.into_iter().flatten().collect()
}

/// For each large shape, the NO mazes with the fewest walls that no textbook cut settles.
pub(super) fn roomy_pool(seed: u64, cap: u64, crew: Crew) -> Vec<Candidate> {
    let shapes: Vec<_> =
        maze::shapes().into_iter().filter(|(rows, cols)| rows * cols >= 20).collect();
    let pools = crew.map(&shapes, |&(rows, cols)| {
        let families =
            ["longest", "colours", "sealed"].into_iter().filter_map(Family::named).collect();
        let no = Constraints {
            rows: rows..=rows,
            cols: cols..=cols,
            families,
            answer: Some(false),
            ..Constraints::NONE
        };
        let is_searched = |maze: &Maze| Style::TEXTBOOK.nodes(maze, 1).is_none();
        let mut mazes: Vec<_> =
            Generator::any(seed, &no).take(HEAVY_TRIED).filter(is_searched).collect();
        mazes.sort_by_key(|maze| maze.area() - maze.open_cells());
        let candidate = |maze| Some(Candidate::new(maze, Cost::of(&maze, cap)?));
        mazes
            .into_iter()
            .take_while(|_| crew.goes_on())
            .filter_map(candidate)
            .take(HEAVY_KEPT)
            .collect::<Vec<_>>()
    });
    pools.into_iter().flatten().collect()
}

/// What the suite holds so far.
pub(super) struct Selection {
    mazes: HashSet<Maze>,
    /// How many cases are NO and how many YES.
    pub answers: [usize; 2],
    pub cost: Cost,
    breadth: Breadth,
}

impl Selection {
    pub fn new() -> Selection {
        Selection {
            mazes: HashSet::new(),
            answers: [0; 2],
            cost: Cost::flat(0),
            breadth: Breadth::default(),
        }
    }

    pub fn has(&self, maze: &Maze) -> bool {
        self.mazes.contains(maze)
    }

    /// Counts a case that is in the suite for some other reason than breadth.
    pub fn add(&mut self, maze: Maze, cost: &Cost) {
        self.mazes.insert(maze);
        self.answers[usize::from(answer(&maze))] += 1;
        self.cost = self.cost.plus(cost);
    }

    /// Takes the best of `pool` until each answer has its quota or the nodes are spent. A gain only
    /// ever falls, so one that still tops the heap when worked out again is the best.
    pub fn choose(&mut self, pool: &[Candidate], quota: [usize; 2], nodes: u64) -> Vec<Maze> {
        let numbers: Vec<Vec<usize>> = pool
            .iter()
            .map(|c| c.traits.iter().map(|&t| self.breadth.number(t)).collect())
            .collect();
        let mut heap: BinaryHeap<_> =
            numbers.iter().map(|traits| self.breadth.gain(traits)).zip(0..).collect();
        let mut chosen = Vec::new();
        while let Some((_, index)) = heap.pop() {
            let entry = (self.breadth.gain(&numbers[index]), index);
            let Candidate { maze, yes, cost, .. } = &pool[index];
            if self.answers[usize::from(*yes)] >= quota[usize::from(*yes)] {
                continue;
            } else if heap.peek().is_some_and(|&top| top > entry) {
                heap.push(entry);
            } else if !self.has(maze) && self.cost.plus(cost).worst() <= nodes {
                self.add(*maze, cost);
                self.breadth.cover(&numbers[index]);
                chosen.push(*maze);
            }
        }
        chosen
    }
}

/// The traits met so far, by number: how often each is covered, and what once more is worth.
#[derive(Default)]
struct Breadth {
    numbers: HashMap<Trait, usize>,
    covered: Vec<(Trait, u64)>,
    worth: Vec<u64>,
}

impl Breadth {
    fn number(&mut self, met: Trait) -> usize {
        *self.numbers.entry(met).or_insert_with(|| {
            self.covered.push((met, 0));
            self.worth.push(met.worth(0));
            self.worth.len() - 1
        })
    }

    fn gain(&self, traits: &[usize]) -> u64 {
        traits.iter().map(|&number| self.worth[number]).sum()
    }

    fn cover(&mut self, traits: &[usize]) {
        for &number in traits {
            let (met, times) = &mut self.covered[number];
            *times += 1;
            self.worth[number] = met.worth(*times);
        }
    }
}
