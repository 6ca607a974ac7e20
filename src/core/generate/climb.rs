//! Hill climbing towards the mazes that cost a solver most.

use std::time::{Duration, Instant};

use strum::VariantArray;
use tempter_support::pool::{ENDLESS, Pool, stop_if};

use super::boards;
use super::rng::Rng;
use crate::maze::grid::{self, bit};
use crate::maze::{LONGEST_WALK, MAX_SIDE, Maze, Symmetry};
use crate::solve::contest::Style;
use crate::solve::{Cuts, Pruned};

/// A climb starts on a nearly open board: at most this many sixteenths are walls.
const MOST_WALLS_AT_FIRST: usize = 2;

/// Several changes in one step can cross a dip.
const MOST_CHANGES_PER_STEP: usize = 3;

/// How T is moved with each change: mostly not at all.
const TIME_SHIFTS: [isize; 6] = [-1, 0, 0, 0, 1, 2];

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CountedSolver {
    Pruned,
    Textbook,
}

impl CountedSolver {
    fn nodes(self, maze: &Maze) -> u64 {
        match self {
            CountedSolver::Textbook => Style::TEXTBOOK.all_nodes(maze),
            CountedSolver::Pruned => {
                let mut solver = Pruned::new(Cuts::ALL);
                solver.solve(maze);
                solver.nodes
            }
        }
    }

    /// A step against the textbook search takes a thousand times as long, so its climbs are short.
    fn steps_per_climb(self) -> usize {
        match self {
            CountedSolver::Pruned => 2000,
            CountedSolver::Textbook => 100,
        }
    }
}

/// The costliest maze of one climb.
#[derive(Clone, Copy, PartialEq)]
pub struct Summit {
    pub maze: Maze,
    pub cost: u64,
}

pub struct Slowest {
    pub seed: u64,
    pub climbs: u64,
    /// The costliest first.
    pub summits: Vec<Summit>,
}

/// Climbs for `time`, and keeps the `count` highest summits.
pub fn slowest(
    solver: CountedSolver,
    seed: u64,
    time: Duration,
    count: usize,
    pool: Pool,
) -> Slowest {
    let began = Instant::now();
    let mut found = Slowest { seed, climbs: 0, summits: Vec::new() };
    let work = |index| {
        climb(&mut Rng::new(seed, index), solver.steps_per_climb(), |maze| solver.nodes(maze))
    };
    pool.run(ENDLESS, work, |summit| {
        found.climbs += 1;
        if !found.summits.contains(&summit) {
            let place = found.summits.partition_point(|other| other.cost >= summit.cost);
            found.summits.insert(place, summit);
            found.summits.truncate(count);
        }
        let share = began.elapsed().div_duration_f64(time);
        pool.progress.report(share, found.climbs);
        stop_if(share >= 1.0)
    });
    found
}

/// Tries `steps` small changes to a large maze, and keeps each that does not lower `cost`.
pub(super) fn climb(rng: &mut Rng, steps: usize, cost: impl Fn(&Maze) -> u64) -> Summit {
    let maze = first_maze(rng);
    climb_from(maze, rng, steps, cost)
}

pub fn climb_from(maze: Maze, rng: &mut Rng, steps: usize, cost: impl Fn(&Maze) -> u64) -> Summit {
    let mut best = Summit { maze, cost: cost(&maze) };
    for _ in 0..steps {
        let Some(maze) = step(rng, best.maze).filter(|&maze| maze != best.maze) else { continue };
        let next = Summit { maze, cost: cost(&maze) };
        if next.cost >= best.cost {
            best = next;
        }
    }
    best
}

fn first_maze(rng: &mut Rng) -> Maze {
    loop {
        if let Some(board) = boards::sparse(rng, (MAX_SIDE, MAX_SIDE), MOST_WALLS_AT_FIRST)
            && let Some(maze) = with_time_near(rng, board, LONGEST_WALK)
        {
            return maze;
        }
    }
}

fn step(rng: &mut Rng, mut maze: Maze) -> Option<Maze> {
    for _ in 0..rng.between(1, MOST_CHANGES_PER_STEP) {
        maze = changed(rng, maze)?;
    }
    Some(maze)
}

#[derive(Clone, Copy, strum::VariantArray)]
enum Mutation {
    MoveStart,
    MoveDoor,
    AddWall,
    RemoveWall,
    MoveWall,
    Mirror,
    TimeOnly,
}

fn changed(rng: &mut Rng, maze: Maze) -> Option<Maze> {
    let (mut start, mut door) = maze.ends();
    let mut open = maze.open();
    let cell = rng.member(grid::ALL)?;
    let wall = rng.member(maze.walls()).map_or(0, bit);
    match rng.pick(Mutation::VARIANTS) {
        Mutation::MoveStart => start = cell,
        Mutation::MoveDoor => door = cell,
        Mutation::AddWall => open &= !bit(cell),
        Mutation::RemoveWall => open |= wall,
        Mutation::MoveWall => open = open & !bit(cell) | wall,
        Mutation::Mirror => return Some(maze.image(rng.pick(&Symmetry::ALL))),
        Mutation::TimeOnly => {}
    }
    with_time_near(rng, boards::board(maze.shape(), open, start, door)?, maze.time())
}

/// The board with a T near `time` that the textbook cuts let through.
fn with_time_near(rng: &mut Rng, board: Maze, time: usize) -> Option<Maze> {
    // One more, since only every other T has the right parity.
    let most = time.saturating_add_signed(rng.pick(&TIME_SHIFTS)) + 1;
    board.with_time(boards::plausible(&board).iter().take_while(|&time| time <= most).last()?)
}
