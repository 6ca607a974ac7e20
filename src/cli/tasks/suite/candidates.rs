//! The lists of mazes that a suite is chosen from.

use std::ops::{Range, RangeInclusive};

use tempter_core::generate::{Constraints, Family, Generator, Seed, Stream};
use tempter_core::maze::{self, LONGEST_WALK, MAX_SIDE, Maze, Shape};
use tempter_core::solve::answer;
use tempter_core::solve::contest::Style;
use tempter_core::solve::cost::{Cost, light_cost};
use tempter_support::pool::Pool;
use tempter_support::progress::{Cancelled, Progress};

use super::traits::{Trait, long_searches, traits};

/// Some 60,000 mazes of the default mix, enough for even the rare traits to turn up.
const LIGHT_BLOCKS: u64 = 240;

/// An expensive maze takes long to price, so few are tried for each kind, and fewer kept.
const TRIED_OF_A_KIND: usize = 250;
const KEPT_OF_A_KIND: usize = 4;

/// The values of T that get heavy mazes of their own. Shorter ones are light anyway, and a longer
/// NO costs more than a suite can afford.
const HEAVY_YES_TIMES: RangeInclusive<usize> = 16..=LONGEST_WALK;
const HEAVY_NO_TIMES: RangeInclusive<usize> = 18..=28;

/// Here walks are long and still cheap, so twice as many are kept.
const GOOD_VALUE_TIMES: Range<usize> = 22..30;

/// A maze that costs no more than this has the likes of it among the light ones.
const LEAST_NODES_WORTH_KEEPING: u64 = 1000;

/// Only walks of this many steps are worth the whole cap. Each step less halves it, but only so
/// often; a NO gets the least.
const TIME_WORTH_THE_CAP: usize = 30;
const MOST_HALVINGS: usize = 4;

/// On a smaller board an open NO is light.
const LEAST_OPEN_NO_CELLS: usize = 20;

pub(super) struct Candidate {
    pub maze: Maze,
    pub is_yes: bool,
    pub cost: Box<Cost>,
    pub traits: Vec<Trait>,
}

impl Candidate {
    pub fn new(maze: Maze, cost: Cost) -> Candidate {
        let is_yes = answer(&maze);
        Candidate { maze, is_yes, cost: Box::new(cost), traits: traits(&maze, is_yes) }
    }
}

/// Mazes that are cheap for every classic search: the light ones, and those that parity settles.
pub(super) fn light(seed: Seed, pool: Pool) -> Result<Vec<Candidate>, Cancelled> {
    let generator = Generator::default_mix(seed);
    let blocks: Vec<u64> = (0..LIGHT_BLOCKS).collect();
    let lists = pool.map(&blocks, |&block| {
        let mut candidates = Vec::new();
        for maze in generator.block(block) {
            // The quick bound ignores parity, which settles a maze in one node.
            let cost = light_cost(&maze).map(Cost::same_for_all).or_else(|| Cost::up_to(&maze, 1));
            if let Some(cost) = cost {
                candidates.push(Candidate::new(maze, cost));
            }
        }
        candidates
    })?;
    Ok(lists.into_iter().flatten().collect())
}

#[derive(Clone, Copy)]
struct HeavyKind {
    time: usize,
    is_yes: bool,
}

/// Long walks and near misses on large boards, none costlier than `cap` in any classic form.
pub(super) fn heavy(seed: Seed, cap: u64, pool: Pool) -> Result<Vec<Candidate>, Cancelled> {
    let yes = HEAVY_YES_TIMES.rev().map(|time| HeavyKind { time, is_yes: true });
    // From stream 2 on, the longest walks come from the atlas.
    let yes = yes.filter(|kind| seed.stream == Stream::One || kind.time <= TIME_WORTH_THE_CAP);
    let no = HEAVY_NO_TIMES.map(|time| HeavyKind { time, is_yes: false });
    let kinds: Vec<HeavyKind> = yes.chain(no).collect();
    let lists = pool.map(&kinds, |&kind| heavy_of_a_kind(seed, kind, cap, pool.progress))?;
    Ok(lists.into_iter().flatten().collect())
}

fn heavy_of_a_kind(
    seed: Seed,
    kind: HeavyKind,
    cap: u64,
    progress: &dyn Progress,
) -> Vec<Candidate> {
    use Family::*;
    let HeavyKind { time, is_yes } = kind;
    let constraints = Constraints {
        rows: MAX_SIDE - 1..=MAX_SIDE,
        cols: MAX_SIDE - 1..=MAX_SIDE,
        time: time..=time,
        families: vec![Full, Planted, Longest, Colours, Bottleneck],
        answer: Some(is_yes),
    };
    let cap = kind.share_of(cap);
    let is_good_value = is_yes && GOOD_VALUE_TIMES.contains(&time);
    let wanted = if is_good_value { 2 * KEPT_OF_A_KIND } else { KEPT_OF_A_KIND };

    let mut kept = Vec::new();
    for maze in Generator::unchecked(seed, &constraints).mazes().take(TRIED_OF_A_KIND) {
        if kept.len() == wanted || progress.is_cancelled() {
            break;
        }
        let Some(cost) = Cost::up_to(&maze, cap) else { continue };
        if cost.worst() > LEAST_NODES_WORTH_KEEPING {
            let mut candidate = Candidate::new(maze, cost);
            if is_yes {
                candidate.traits.extend(long_searches(&maze));
            }
            kept.push(candidate);
        }
    }
    kept
}

impl HeavyKind {
    fn share_of(self, cap: u64) -> u64 {
        let steps_short = TIME_WORTH_THE_CAP.saturating_sub(self.time);
        let halvings = if self.is_yes { steps_short.min(MOST_HALVINGS) } else { MOST_HALVINGS };
        cap >> halvings
    }
}

/// An *open NO* has hardly any walls, and yet no textbook cut settles it. Each large shape gets those
/// with the fewest walls.
pub(super) fn open_no(seed: Seed, cap: u64, pool: Pool) -> Result<Vec<Candidate>, Cancelled> {
    let mut shapes = maze::shapes();
    shapes.retain(|(rows, cols)| rows * cols >= LEAST_OPEN_NO_CELLS);
    let lists = pool.map(&shapes, |&shape| open_no_of_shape(seed, shape, cap, pool.progress))?;
    Ok(lists.into_iter().flatten().collect())
}

fn open_no_of_shape(seed: Seed, shape: Shape, cap: u64, progress: &dyn Progress) -> Vec<Candidate> {
    let constraints = Constraints {
        families: vec![Family::Longest, Family::Colours, Family::Sealed],
        answer: Some(false),
        ..Constraints::of_shape(shape)
    };
    let generator = Generator::unchecked(seed, &constraints);
    let mut mazes: Vec<Maze> = generator.mazes().take(TRIED_OF_A_KIND).collect();
    mazes.retain(|maze| !Style::TEXTBOOK.settles_at_once(maze));
    mazes.sort_by_key(Maze::wall_count);

    let mut kept = Vec::new();
    for maze in mazes {
        if kept.len() == KEPT_OF_A_KIND || progress.is_cancelled() {
            break;
        }
        if let Some(cost) = Cost::up_to(&maze, cap) {
            kept.push(Candidate::new(maze, cost));
        }
    }
    kept
}
