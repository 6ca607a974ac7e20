//! What a suite takes from the atlas of stored mazes, from stream 2 on: the least and the greatest
//! value of every measure, a walk for every T, and long searches.

use std::collections::HashMap;

use tempter_core::generate::atlas::{self, SEARCH_MARKS};
use tempter_core::generate::measures::{Answer, Measure};
use tempter_core::generate::rng::Rng;
use tempter_core::maze::{Maze, Symmetry};
use tempter_core::solve::cost::{Cost, cost_bound};
use tempter_support::pool::Pool;
use tempter_support::progress::Cancelled;

use super::candidates::Candidate;
use super::extract;
use super::features::{Feature, Goal};
use super::select::Selection;

/// Shorter walks are among the light mazes.
const MIN_LONG_WALK_STEPS: usize = 24;

/// An extreme maze, with the value of each measure under each kind of answer that the maze has.
struct Measured {
    maze: Maze,
    values: Vec<(Goal, u32)>,
}

/// The mazes that have the least or the greatest value of some measure, with features that say so.
pub(super) fn extremes(rng: &mut Rng, pool: Pool) -> Result<Vec<Candidate>, Cancelled> {
    let mut mazes = Vec::new();
    for maze in atlas::EXTREMES.iter() {
        mazes.push(maze.image(rng.pick(Symmetry::KEEPING_ENDS)));
    }
    rng.shuffle(&mut mazes);
    let measures = Measure::all();
    let measured = pool.map(&mazes, |maze| measure_maze(*maze, &measures))?;
    let mut ranges: HashMap<Goal, (u32, u32)> = HashMap::new();
    for &(goal, value) in measured.iter().flat_map(|maze| &maze.values) {
        let (least, greatest) = ranges.entry(goal).or_insert((value, value));
        (*least, *greatest) = (value.min(*least), value.max(*greatest));
    }

    // A solution may measure from either end, so each maze is also offered with its ends swapped.
    let pairs = pool.map(&measured, |measured| {
        [false, true].map(|swap_ends| extreme_candidate(measured, swap_ends, &ranges))
    })?;
    Ok(pairs.into_iter().flatten().collect())
}

/// `ranges` has the least and the greatest value of each goal in the whole atlas.
fn extreme_candidate(
    measured: &Measured,
    swap_ends: bool,
    ranges: &HashMap<Goal, (u32, u32)>,
) -> Candidate {
    let maze = if swap_ends { measured.maze.image(Symmetry::SWAP_ENDS) } else { measured.maze };
    let mut candidate = Candidate::new(maze, Cost::same_for_all(cost_bound(&maze)));
    for &(goal, value) in &measured.values {
        let from_door = swap_ends && goal.measure.depends_on_the_start();
        let (least, greatest) = ranges[&goal];
        if value == least {
            candidate.features.push(Feature::Least { goal, from_door });
        }
        if value == greatest {
            candidate.features.push(Feature::Greatest { goal, from_door });
        }
    }
    candidate
}

fn measure_maze(maze: Maze, measures: &[Measure]) -> Measured {
    let answers = Answer::all_of(&maze);
    let mut values = Vec::new();
    for &measure in measures {
        if let Some(value) = measure.of(&maze) {
            values.extend(answers.iter().map(|&answer| (Goal { measure, answer }, value)));
        }
    }
    Measured { maze, values }
}

/// Long walks that a greedy search misses, and that cost no classic search more than `nodes`.
pub(super) fn forced_walks(
    rng: &mut Rng,
    nodes: u64,
    pool: Pool,
) -> Result<Vec<Candidate>, Cancelled> {
    let walks = atlas::forced_walks(rng, nodes);
    let mazes: Vec<Maze> = walks.into_iter().flat_map(|walk| walk.mazes).collect();
    pool.map(&mazes, |maze| {
        let mut candidate = Candidate::new(*maze, Cost::of(maze));
        candidate.features.extend(extract::forced_choices(maze));
        candidate
    })
}

/// Adds a YES of each long T, if one costs at most `nodes`.
pub(super) fn add_long_walks(rng: &mut Rng, nodes: u64, chosen: &mut Selection) -> Vec<Maze> {
    let mut walks: Vec<Maze> =
        atlas::walk_of_each_length(rng, nodes).into_iter().flat_map(|walk| walk.mazes).collect();
    walks.retain(|maze| maze.time() >= MIN_LONG_WALK_STEPS);
    for &maze in &walks {
        chosen.take(&Candidate::new(maze, Cost::of(&maze)));
    }
    walks
}

/// A maze that takes long to search, and the same with S and D swapped.
#[derive(Default)]
pub(super) struct LongSearch {
    pub mazes: Vec<Maze>,
    /// The textbook search needs at least this many nodes for one of the mazes.
    pub nodes: u64,
}

/// Adds the longest search with this answer that costs at most `nodes`. If there is none, the result
/// is empty.
pub(super) fn add_long_search(
    rng: &mut Rng,
    is_yes: bool,
    nodes: u64,
    chosen: &mut Selection,
) -> LongSearch {
    for mark in SEARCH_MARKS.into_iter().rev() {
        let mut searches = atlas::searches_past(mark, is_yes);
        searches.retain(|search| search.most <= nodes);
        rng.shuffle(&mut searches);
        for search in searches {
            let search = search.turned(rng).both_ways();
            let costs: Vec<Cost> = search.mazes.iter().map(Cost::of).collect();
            if costs.iter().fold(Cost::ZERO, Cost::plus).worst() <= nodes {
                for (&maze, cost) in search.mazes.iter().zip(costs) {
                    chosen.take(&Candidate::new(maze, cost));
                }
                return LongSearch { mazes: search.mazes, nodes: search.least };
            }
        }
    }
    LongSearch::default()
}
