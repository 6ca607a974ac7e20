//! The batches that every run completes, however little time it has. The docs call them the core.
//!
//! They are cheap enough for every classic search in any language, so running out of time on one is
//! a failure. The exception is a walk that is too long for that, which comes as a heavy batch.

use tempter_core::generate::rng::{FOR_THE_ATLAS, Rng};
use tempter_core::generate::{atlas, small};
use tempter_core::maze::{Maze, Symmetry, Times};
use tempter_core::solve::cost::cost_bound;

use super::plan::{BATCH_CASES, NODES_TO_READ_A_CASE, Plan, Purpose, Strategy, TINY_CELLS};

/// The most nodes that a search needs for a tiny maze.
const NODES_OF_A_TINY_MAZE: u64 = 20;

/// A board that is cheap with any T, for testing the values of T that no walk can have.
const SMALL_BOARD: &str = "3 3 1 S.. ... .D.";

/// Enough nodes to find the cheapest walk that covers the whole board.
const NODES_FOR_ANY_LENGTH: u64 = 500_000;

pub(super) struct Batch {
    pub purpose: Purpose,
    pub cases: Vec<Maze>,
}

/// The fixed batches that follow the tiny mazes.
pub(super) struct Remaining {
    pub batches: Vec<Batch>,
    /// Some YES among them takes the textbook search this many nodes, whatever its order.
    pub longest_search: u64,
}

/// The batches of all tiny mazes. `budget` is the most nodes for one batch.
pub(super) fn tiny(budget: u64) -> Vec<Batch> {
    let mut batches = Vec::new();
    for shape in small::shapes(TINY_CELLS) {
        let with_nodes = small::mazes(shape).map(|maze| (maze, NODES_OF_A_TINY_MAZE));
        batches.extend(into_batches(Purpose::Tiny, with_nodes, budget));
    }
    batches
}

/// The other fixed batches, the cheapest first.
pub(super) fn remaining(plan: &Plan, slowdown: u32) -> Remaining {
    let (rng, budget) = (&mut Rng::new(plan.seed.number, FOR_THE_ATLAS), plan.budget);
    let mut batches = Vec::new();
    for batch in plan.fixed_generated_batches() {
        let purpose = Purpose::Generated(batch.strategy);
        batches.push(Batch { purpose, cases: plan.cases(batch) });
    }
    batches.extend(into_batches(Purpose::Extremes, extremes(rng, slowdown), budget));

    let nodes = budget.saturating_sub(NODES_TO_READ_A_CASE);
    let walks = atlas::walk_of_each_length(rng, nodes);
    let searches = atlas::long_searches(rng, nodes);
    for (purpose, mazes) in [(Purpose::EachLength, &walks), (Purpose::LongSearches, &searches)] {
        let with_nodes = mazes.iter().flat_map(|it| it.mazes.iter().map(|&maze| (maze, it.most)));
        batches.extend(into_batches(purpose, with_nodes, budget));
    }
    // The lengths that have no affordable walk.
    let purpose = Purpose::Generated(Strategy::LongWalks);
    for walk in atlas::walk_of_each_length(rng, NODES_FOR_ANY_LENGTH) {
        if walks.iter().all(|affordable| affordable.mazes[0].time() != walk.mazes[0].time()) {
            batches.push(Batch { purpose, cases: walk.mazes });
        }
    }
    let yes = searches.iter().filter(|it| it.is_yes());
    Remaining { batches, longest_search: yes.map(|it| it.least).max().unwrap_or(0) }
}

/// The extreme boards, and a small board with every T. Each maze comes with its cost in nodes.
fn extremes(rng: &mut Rng, slowdown: u32) -> Vec<(Maze, u64)> {
    let mut with_nodes = Vec::new();
    for maze in atlas::extreme_cases(&[Symmetry::IDENTITY]) {
        // A slower language gets only two orientations: one with S and D in place, and one with
        // them swapped.
        let two = [rng.pick(Symmetry::KEEPING_ENDS), rng.pick(Symmetry::SWAPPING_ENDS)];
        let images = if slowdown > 1 { &two[..] } else { &Symmetry::ALL };
        let nodes = cost_bound(&maze);
        with_nodes.extend(images.iter().map(|&symmetry| (maze.image(symmetry), nodes)));
    }
    let small: Maze = SMALL_BOARD.parse().expect("it is a maze");
    let with_each_time = Times::ALL.iter().filter_map(|time| small.with_time(time));
    with_nodes.extend(with_each_time.map(|maze| (maze, cost_bound(&maze))));
    with_nodes
}

/// Divides mazes, each given with its nodes, into batches of at most `budget` nodes. A maze that
/// needs more than that alone is left out.
fn into_batches(
    purpose: Purpose,
    mazes: impl IntoIterator<Item = (Maze, u64)>,
    budget: u64,
) -> Vec<Batch> {
    let mut batches: Vec<Batch> = Vec::new();
    let mut left = 0;
    for (maze, nodes) in mazes {
        let nodes = nodes + NODES_TO_READ_A_CASE;
        if nodes > budget {
            continue;
        }
        if let Some(batch) = batches.last_mut()
            && nodes <= left
            && batch.cases.len() < BATCH_CASES
        {
            batch.cases.push(maze);
        } else {
            batches.push(Batch { purpose, cases: vec![maze] });
            left = budget;
        }
        left -= nodes;
    }
    batches
}
