//! What stream 2 takes from the atlas: the ends of every measure, every T, and long searches.

use std::collections::HashMap;

use tempter_core::generate::atlas::{self, Priced, SEARCH_MARKS};
use tempter_core::generate::measures::{Answer, Measure};
use tempter_core::generate::rng::Rng;
use tempter_core::maze::{Maze, Symmetry};
use tempter_core::solve::cost::{Cost, cost_bound};
use tempter_support::pool::Pool;
use tempter_support::progress::Cancelled;

use super::candidates::Candidate;
use super::select::Selection;
use super::traits::{Goal, Trait, forced_choices};

/// Shorter walks are among the light mazes.
const LEAST_LONG_WALK: usize = 24;

/// An extreme maze, and its value for each goal that it could meet.
struct Measured {
    maze: Maze,
    values: Vec<(Goal, u32)>,
}

/// The mazes that have the least or the greatest value of some measure, with traits that say so.
pub(super) fn extremes(rng: &mut Rng, pool: Pool) -> Result<Vec<Candidate>, Cancelled> {
    let mut mazes = Vec::new();
    for maze in atlas::EXTREMES.iter() {
        mazes.push(maze.image(rng.pick(Symmetry::KEEPING_ENDS)));
    }
    rng.shuffle(&mut mazes);
    let measures = Measure::all();
    let measured = pool.map(&mazes, |maze| measured(*maze, &measures))?;
    let mut ranges: HashMap<Goal, (u32, u32)> = HashMap::new();
    for &(goal, value) in measured.iter().flat_map(|it| &it.values) {
        let (least, greatest) = ranges.entry(goal).or_insert((value, value));
        (*least, *greatest) = (value.min(*least), value.max(*greatest));
    }

    // A solution may measure from either end, so each maze is also offered with its ends swapped.
    let candidates = pool.map(&measured, |Measured { maze, values }| {
        [(*maze, false), (maze.image(Symmetry::SWAP_ENDS), true)].map(|(maze, from_door)| {
            let mut candidate = Candidate::new(maze, Cost::same_for_all(cost_bound(&maze)));
            for &(goal, value) in values {
                let from_door = from_door && goal.measure.depends_on_the_start();
                let (least, greatest) = ranges[&goal];
                candidate.traits.extend((value == least).then_some(Trait::Least(goal, from_door)));
                candidate
                    .traits
                    .extend((value == greatest).then_some(Trait::Greatest(goal, from_door)));
            }
            candidate
        })
    })?;
    Ok(candidates.into_iter().flatten().collect())
}

fn measured(maze: Maze, measures: &[Measure]) -> Measured {
    let answers = Answer::all_of(&maze);
    let mut values = Vec::new();
    for &measure in measures {
        if let Some(value) = measure.of(&maze) {
            values.extend(answers.iter().map(|&answer| (Goal { measure, answer }, value)));
        }
    }
    Measured { maze, values }
}

/// Long walks that leave a search no choice, none costlier than `nodes` in any classic form.
pub(super) fn forced(rng: &mut Rng, nodes: u64, pool: Pool) -> Result<Vec<Candidate>, Cancelled> {
    let walks = atlas::forced_walks(rng, nodes);
    let mazes: Vec<Maze> = walks.into_iter().flat_map(|it| it.mazes).collect();
    pool.map(&mazes, |maze| {
        let mut candidate = Candidate::new(*maze, Cost::of(maze));
        candidate.traits.extend(forced_choices(maze));
        candidate
    })
}

/// Adds a YES of each long T, if one costs at most `nodes`.
pub(super) fn long_walks(rng: &mut Rng, nodes: u64, chosen: &mut Selection) -> Vec<Maze> {
    let mut walks: Vec<Maze> =
        atlas::walk_of_each_length(rng, nodes).into_iter().flat_map(|it| it.mazes).collect();
    walks.retain(|maze| maze.time() >= LEAST_LONG_WALK);
    for &maze in &walks {
        chosen.take(&Candidate::new(maze, Cost::of(&maze)));
    }
    walks
}

/// Adds the longest search with this answer that costs at most `nodes` in all.
pub(super) fn long_search(
    rng: &mut Rng,
    is_yes: bool,
    nodes: u64,
    chosen: &mut Selection,
) -> Option<Priced> {
    for mark in SEARCH_MARKS.into_iter().rev() {
        let mut searches = atlas::searches_past(mark, is_yes);
        searches.retain(|it| it.most <= nodes);
        rng.shuffle(&mut searches);
        for search in searches {
            let search = search.turned(rng).both_ways();
            let costs: Vec<Cost> = search.mazes.iter().map(Cost::of).collect();
            if costs.iter().fold(Cost::ZERO, Cost::plus).worst() <= nodes {
                for (&maze, cost) in search.mazes.iter().zip(costs) {
                    chosen.take(&Candidate::new(maze, cost));
                }
                return Some(search);
            }
        }
    }
    None
}
