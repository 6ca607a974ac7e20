//! The mazes that a suite is chosen from. *Light* ones are cheap for every classic search, and
//! *heavy* ones use a large part of the budget.

use std::ops::{Range, RangeInclusive};

use tempter_core::generate::{Constraints, Family, Generator, Seed, Stream};
use tempter_core::maze::{self, LONGEST_WALK, MAX_SIDE, Maze, Shape};
use tempter_core::solve::answer;
use tempter_core::solve::contest::Style;
use tempter_core::solve::cost::{Cost, light_cost};
use tempter_support::pool::Pool;
use tempter_support::progress::{Cancelled, Progress};

use super::extract;
use super::features::Feature;

/// These blocks hold some 60,000 mazes, which is enough for even the rare features to occur.
const LIGHT_BLOCKS: u64 = 240;

/// Counting the nodes of an expensive maze takes long, so only a few of each kind are tried.
const TRIED_PER_KIND: usize = 250;
const KEPT_PER_KIND: usize = 4;

/// The values of T that get heavy mazes of their own. Shorter ones are light anyway, and a longer
/// NO costs more than a suite can afford.
const HEAVY_YES_TIMES: RangeInclusive<usize> = 16..=LONGEST_WALK;
const HEAVY_NO_TIMES: RangeInclusive<usize> = 18..=28;

/// For these values of T a walk is long but still cheap, so twice as many mazes are kept.
const CHEAP_LONG_TIMES: Range<usize> = 22..30;

/// A heavy maze must cost more than this. Cheaper ones are common among the light mazes.
const MIN_HEAVY_NODES: u64 = 1000;

/// A YES with this T or more may cost as many nodes as any heavy maze. Each step less halves that,
/// up to [`MAX_HALVINGS`] times. A NO always gets the smallest amount.
const FULL_BUDGET_TIME: usize = 30;
const MAX_HALVINGS: usize = 4;

/// On a smaller board an open NO is light.
const MIN_OPEN_NO_CELLS: usize = 20;

pub(super) struct Candidate {
    pub maze: Maze,
    pub is_yes: bool,
    pub cost: Box<Cost>,
    pub features: Vec<Feature>,
}

impl Candidate {
    pub fn new(maze: Maze, cost: Cost) -> Candidate {
        let is_yes = answer(&maze);
        Candidate { maze, is_yes, cost: Box::new(cost), features: extract::features(&maze, is_yes) }
    }
}

/// Mazes that are cheap for every classic search: the light ones, and those that parity settles.
pub(super) fn light(seed: Seed, pool: Pool) -> Result<Vec<Candidate>, Cancelled> {
    let generator = Generator::default_mix(seed);
    let blocks: Vec<u64> = (0..LIGHT_BLOCKS).collect();
    let lists = pool.map(&blocks, |&block| {
        let mut candidates = Vec::new();
        for maze in generator.block(block) {
            // `light_cost` ignores parity, so also accept a maze that parity settles in one node.
            let cost = light_cost(&maze).map(Cost::same_for_all).or_else(|| Cost::up_to(&maze, 1));
            if let Some(cost) = cost {
                candidates.push(Candidate::new(maze, cost));
            }
        }
        candidates
    })?;
    Ok(lists.into_iter().flatten().collect())
}

/// Long walks and near misses on large boards, which cost no classic search more than `max_nodes`.
pub(super) fn heavy(seed: Seed, max_nodes: u64, pool: Pool) -> Result<Vec<Candidate>, Cancelled> {
    // Each kind is a T and an answer.
    let mut kinds = Vec::new();
    for time in HEAVY_YES_TIMES.rev() {
        // From stream 2 on, the longest walks come from the atlas.
        if seed.stream == Stream::One || time <= FULL_BUDGET_TIME {
            kinds.push((time, true));
        }
    }
    kinds.extend(HEAVY_NO_TIMES.map(|time| (time, false)));
    let lists = pool.map(&kinds, |&kind| heavy_of_kind(seed, kind, max_nodes, pool.progress))?;
    Ok(lists.into_iter().flatten().collect())
}

fn heavy_of_kind(
    seed: Seed,
    (time, is_yes): (usize, bool),
    max_nodes: u64,
    progress: &dyn Progress,
) -> Vec<Candidate> {
    use Family::*;
    let constraints = Constraints {
        rows: MAX_SIDE - 1..=MAX_SIDE,
        cols: MAX_SIDE - 1..=MAX_SIDE,
        time: time..=time,
        families: vec![Full, Planted, Longest, Colours, Bottleneck],
        answer: Some(is_yes),
    };
    let steps_short = FULL_BUDGET_TIME.saturating_sub(time);
    let halvings = if is_yes { steps_short.min(MAX_HALVINGS) } else { MAX_HALVINGS };
    let max_nodes = max_nodes >> halvings;
    let is_cheap_and_long = is_yes && CHEAP_LONG_TIMES.contains(&time);
    let wanted = if is_cheap_and_long { 2 * KEPT_PER_KIND } else { KEPT_PER_KIND };

    let mut kept = Vec::new();
    for maze in Generator::unchecked(seed, &constraints).mazes().take(TRIED_PER_KIND) {
        if kept.len() == wanted || progress.is_cancelled() {
            break;
        }
        let Some(cost) = Cost::up_to(&maze, max_nodes) else { continue };
        if cost.worst() > MIN_HEAVY_NODES {
            let mut candidate = Candidate::new(maze, cost);
            if is_yes {
                candidate.features.extend(extract::long_searches(&maze));
            }
            kept.push(candidate);
        }
    }
    kept
}

/// An *open NO* has hardly any walls, and yet no textbook cut settles it. For each large shape, this
/// keeps those with the fewest walls.
pub(super) fn open_no(seed: Seed, max_nodes: u64, pool: Pool) -> Result<Vec<Candidate>, Cancelled> {
    let mut shapes = maze::shapes();
    shapes.retain(|(rows, cols)| rows * cols >= MIN_OPEN_NO_CELLS);
    let lists =
        pool.map(&shapes, |&shape| open_no_of_shape(seed, shape, max_nodes, pool.progress))?;
    Ok(lists.into_iter().flatten().collect())
}

fn open_no_of_shape(
    seed: Seed,
    shape: Shape,
    max_nodes: u64,
    progress: &dyn Progress,
) -> Vec<Candidate> {
    let constraints = Constraints {
        families: vec![Family::Longest, Family::Colours, Family::Sealed],
        answer: Some(false),
        ..Constraints::of_shape(shape)
    };
    let generator = Generator::unchecked(seed, &constraints);
    let mut mazes: Vec<Maze> = generator.mazes().take(TRIED_PER_KIND).collect();
    mazes.retain(|maze| !Style::TEXTBOOK.settles_at_once(maze));
    mazes.sort_by_key(Maze::wall_count);

    let mut kept = Vec::new();
    for maze in mazes {
        if kept.len() == KEPT_PER_KIND || progress.is_cancelled() {
            break;
        }
        if let Some(cost) = Cost::up_to(&maze, max_nodes) {
            kept.push(Candidate::new(maze, cost));
        }
    }
    kept
}
