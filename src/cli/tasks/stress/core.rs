//! The batches that every run completes, however little time it has.
//!
//! Every classic search can afford them in its language, so to run out of time on one is a failure.
//! Only a walk that is too long for that comes as a heavy batch.

use tempter_core::generate::rng::{FOR_THE_ATLAS, Rng};
use tempter_core::generate::{atlas, small};
use tempter_core::maze::{Maze, Symmetry, Times};
use tempter_core::solve::cost::cost_bound;

use super::plan::{BATCH_CASES, NODES_TO_READ_A_CASE, Plan, Purpose, Strategy};

/// Every maze of up to this many cells comes first.
pub(crate) const TINY_CELLS: usize = 6;

/// No tiny maze takes more.
const NODES_OF_A_TINY_MAZE: u64 = 20;

/// A board that is cheap with any T, for the values that no walk has.
const SMALL_BOARD: &str = "3 3 1 S.. ... .D.";

/// Enough for the cheapest walk over the whole board.
const NODES_FOR_ANY_LENGTH: u64 = 500_000;

pub(super) struct Batch {
    pub purpose: Purpose,
    pub cases: Vec<Maze>,
}

pub(super) struct Rest {
    pub batches: Vec<Batch>,
    /// Some YES among them takes the textbook search this many nodes, whatever its order.
    pub longest_search: u64,
}

/// `budget` is the most nodes for one batch.
pub(super) fn tiny(budget: u64) -> Vec<Batch> {
    let mut batches = Vec::new();
    for shape in small::shapes(TINY_CELLS) {
        let priced = small::mazes(shape).map(|maze| (maze, NODES_OF_A_TINY_MAZE));
        batches.extend(packed(Purpose::Tiny, priced, budget));
    }
    batches
}

/// What follows the tiny mazes, cheapest first.
pub(super) fn rest(plan: &Plan, slowdown: u32) -> Rest {
    let (rng, budget) = (&mut Rng::new(plan.seed.number, FOR_THE_ATLAS), plan.budget);
    let mut batches = Vec::new();
    for batch in plan.batches_for_the_core() {
        batches
            .push(Batch { purpose: Purpose::Generated(batch.strategy), cases: plan.cases(batch) });
    }
    batches.extend(packed(Purpose::Extremes, extremes(rng, slowdown).into_iter(), budget));

    let nodes = budget.saturating_sub(NODES_TO_READ_A_CASE);
    let walks = atlas::walk_of_each_length(rng, nodes);
    let searches = atlas::long_searches(rng, nodes);
    for (purpose, mazes) in [(Purpose::EachLength, &walks), (Purpose::LongSearches, &searches)] {
        let priced = mazes.iter().flat_map(|it| it.mazes.iter().map(|&maze| (maze, it.most)));
        batches.extend(packed(purpose, priced, budget));
    }
    for walk in atlas::walk_of_each_length(rng, NODES_FOR_ANY_LENGTH) {
        if walks.iter().all(|affordable| affordable.mazes[0].time() != walk.mazes[0].time()) {
            batches.push(Batch {
                purpose: Purpose::Generated(Strategy::LongWalks),
                cases: walk.mazes,
            });
        }
    }
    let yes = searches.iter().filter(|it| it.is_yes());
    Rest { batches, longest_search: yes.map(|it| it.least).max().unwrap_or(0) }
}

/// The extreme boards and every T, each with its nodes.
fn extremes(rng: &mut Rng, slowdown: u32) -> Vec<(Maze, u64)> {
    let mut priced = Vec::new();
    for maze in atlas::extreme_cases(&[Symmetry::IDENTITY]) {
        // A slower language gets one orientation from each end.
        let two = [rng.pick(Symmetry::KEEPING_ENDS), rng.pick(Symmetry::SWAPPING_ENDS)];
        let images = if slowdown > 1 { &two[..] } else { &Symmetry::ALL };
        let nodes = cost_bound(&maze);
        priced.extend(images.iter().map(|&symmetry| (maze.image(symmetry), nodes)));
    }
    let small: Maze = SMALL_BOARD.parse().expect("it is a maze");
    let with_each_time = Times::ALL.iter().filter_map(|time| small.with_time(time));
    priced.extend(with_each_time.map(|maze| (maze, cost_bound(&maze))));
    priced
}

/// Deals mazes, each with its nodes, into batches. One that no batch can afford is left out.
fn packed(purpose: Purpose, mazes: impl Iterator<Item = (Maze, u64)>, budget: u64) -> Vec<Batch> {
    let mut batches: Vec<Batch> = Vec::new();
    let mut left = 0;
    for (maze, nodes) in mazes {
        let nodes = nodes + NODES_TO_READ_A_CASE;
        match batches.last_mut() {
            _ if nodes > budget => continue,
            Some(batch) if nodes <= left && batch.cases.len() < BATCH_CASES => {
                batch.cases.push(maze)
            }
            _ => {
                batches.push(Batch { purpose, cases: vec![maze] });
                left = budget;
            }
        }
        left -= nodes;
    }
    batches
}
