//! Timing cases that are drawn for each seed, and priced as they are drawn.
//!
//! A maze comes with its rotations and reflections, so that no order of the directions is lucky.

use std::collections::HashSet;
use std::time::Duration;

use super::{Demands, Profile, TimingCases};
use crate::generate::boards;
use crate::generate::rng::{FOR_TIMING, Rng};
use crate::maze::grid::{self, bit};
use crate::maze::{MAX_SIDE, Maze, Shape, Symmetry, Times};
use crate::solve::contest::{Style, UNLIMITED};
use crate::solve::cost::Cost;
use crate::solve::faults::Fault;

const LARGEST: Shape = (MAX_SIDE, MAX_SIDE);

/// Under a long limit the cases repeat: past this many mazes, or if this many draws give no new one.
const MOST_MAZES: usize = 40;
const MOST_DRAWS: usize = 300;

/// How to make cases that one slow search cannot pass.
struct TimingFamily {
    draw: fn(&mut Rng) -> Option<Maze>,
    /// The costliest of this many draws is taken, so that few cases are needed.
    draws: usize,
    images: &'static [Symmetry],
    /// What all the images cost the slow search, in its luckiest form. `None` refuses the maze.
    worth: fn(&Maze) -> Option<u64>,
}

pub(super) fn timing_cases(seed: u64, profile: Profile, demands: Demands) -> Vec<TimingCases> {
    let Demands { wide, narrow, for_early_exit } = demands;
    let rng = &mut Rng::new(seed, FOR_TIMING);
    let mut all = Vec::new();
    let mut add = |fault, cases| all.push(TimingCases { fault, cases });
    match profile {
        Profile::Classic => {
            add(Fault::NoParity, WRONG_PARITY.fill(rng, wide));
            add(Fault::NoDepthStop, DOOR_NEARBY.fill(rng, narrow));
            let is_little = for_early_exit < WORTH_OF_MANY_WALKS;
            let many_walks = if is_little { MANY_WALKS_IN_PAIRS } else { MANY_WALKS };
            add(Fault::NoEarlyExit, many_walks.fill(rng, for_early_exit));
        }
        Profile::Hard => {
            // The sealed doors take a search without parity at least as long as the textbook one.
            add(Fault::NoParity, WRONG_PARITY.fill(rng, narrow));
            let rooms = SEALED_ROOM.fill(rng, narrow);
            let doors = SEALED_DOOR.fill(rng, wide - narrow);
            let mut starts = SEALED_DOOR.fill(rng, narrow);
            starts.iter_mut().for_each(|maze| *maze = maze.image(Symmetry::SWAP_ENDS));
            add(Fault::TextbookOnly, [rooms, doors, starts].concat());
        }
    }
    all
}

impl TimingFamily {
    fn fill(&self, rng: &mut Rng, nodes: u64) -> Vec<Maze> {
        let (mut groups, mut cases, mut total) = (Vec::new(), Vec::new(), 0);
        while total < nodes && groups.len() < MOST_MAZES {
            let Some(group) = self.costliest(rng, &cases) else { break };
            cases.extend(&group.images);
            total += group.worth;
            groups.push(group);
        }
        for group in groups.iter().cycle() {
            if total >= nodes {
                break;
            }
            cases.extend(&group.images);
            total += group.worth;
        }
        cases
    }

    fn costliest(&self, rng: &mut Rng, taken: &[Maze]) -> Option<PricedImages> {
        let drawn = (0..MOST_DRAWS).filter_map(|_| (self.draw)(rng));
        let groups = drawn.filter(|maze| !taken.contains(maze)).filter_map(|maze| self.group(maze));
        groups.take(self.draws).max_by_key(|group| group.worth / group.images.len() as u64)
    }

    fn group(&self, maze: Maze) -> Option<PricedImages> {
        let mut images = Vec::new();
        for &symmetry in self.images {
            if !images.contains(&maze.image(symmetry)) {
                images.push(maze.image(symmetry));
            }
        }
        // A symmetric maze has each of its images equally often.
        let worth = (self.worth)(&maze)? * images.len() as u64 / self.images.len() as u64;
        Some(PricedImages { images, worth })
    }
}

struct PricedImages {
    images: Vec<Maze>,
    worth: u64,
}

fn worth_from_either_end(style: Style, maze: &Maze) -> Option<u64> {
    Some(Cost::in_style(style, maze, UNLIMITED)?.with_all_images().least())
}

/// For a NO, whose search is the same on each image.
fn worth_from_the_start(maze: &Maze) -> Option<u64> {
    Some(Style::TEXTBOOK.all_nodes(maze) * Symmetry::KEEPING_ENDS.len() as u64)
}

/// `board` with one of its `count` longest values of T among `times`.
fn with_long_time(rng: &mut Rng, board: Maze, times: Times, count: usize) -> Option<Maze> {
    let times = times & Times::between(board.distance(), board.open_cells() - 1);
    board.with_time(rng.time(boards::last_few(times, count))?)
}

const WRONG_PARITY: TimingFamily = TimingFamily {
    draw: |rng| {
        const LONGEST_TIMES: usize = 3;
        let rim = boards::rim(grid::ALL);
        let board = boards::placed(rng, LARGEST, grid::ALL, rim, grid::ALL)?;
        with_long_time(rng, board, !Times::with_parity_of(board.distance()), LONGEST_TIMES)
    },
    draws: 4,
    images: &Symmetry::ALL,
    worth: |maze| worth_from_either_end(Fault::NoParity.style(), maze),
};

/// There is a walk, and it has a detour, so no cut at the root helps. A search that does not stop at
/// step T is lost as soon as it sets out the wrong way.
const DOOR_NEARBY: TimingFamily = TimingFamily {
    draw: |rng| {
        const DETOUR: usize = 2;
        const FARTHEST_DOOR: usize = 5;
        let rim = boards::rim(grid::ALL);
        let board = boards::placed(rng, LARGEST, grid::ALL, rim, rim)?;
        board.with_time(board.distance() + DETOUR).filter(|_| board.distance() <= FARTHEST_DOOR)
    },
    draws: 8,
    images: &Symmetry::ALL,
    worth: |maze| {
        worth_from_either_end(Style { crosses_door: false, ..Fault::NoDepthStop.style() }, maze)
    },
};

/// A walk is found early in every order, and there are very many more.
const MANY_WALKS: TimingFamily = TimingFamily {
    draw: |rng| {
        const TIMES: (usize, usize) = (23, 30);
        let inside = grid::ALL & !boards::rim(grid::ALL);
        let board = boards::placed(rng, LARGEST, grid::ALL, inside, inside)?;
        board.with_time(rng.time(boards::plausible(&board) & Times::between(TIMES.0, TIMES.1))?)
    },
    draws: 2,
    images: &Symmetry::ALL,
    worth: |maze| {
        let classic = Cost::up_to(maze, MOST_CLASSIC_NODES)?.with_all_images().worst();
        worth_from_either_end(NO_EARLY_EXIT, maze).filter(|&worth| worth >= LEAST_RATIO * classic)
    },
};

/// Roughly, of one maze with all its images. Where less is wanted, they would cost a right search
/// more than it can afford.
const WORTH_OF_MANY_WALKS: u64 = 60_000_000;

/// A search that never stops early is the same in every order, so it needs no rotations.
const MANY_WALKS_IN_PAIRS: TimingFamily = TimingFamily {
    draws: 1,
    images: &[Symmetry::IDENTITY, Symmetry::SWAP_ENDS],
    worth: |maze| {
        let swapped = &maze.image(Symmetry::SWAP_ENDS);
        let classic = Cost::up_to(maze, MOST_CLASSIC_NODES)?;
        let classic = classic.plus(&Cost::up_to(swapped, MOST_CLASSIC_NODES)?).worst();
        let worth = NO_EARLY_EXIT.all_nodes(maze) + NO_EARLY_EXIT.all_nodes(swapped);
        (worth >= LEAST_RATIO * classic).then_some(worth)
    },
    ..MANY_WALKS
};

const NO_EARLY_EXIT: Style = Style { stops_at_first_walk: false, ..Style::TEXTBOOK };

/// These cases cost a right search something too: at most this, and so many times less than the slow.
const MOST_CLASSIC_NODES: u64 = 100_000;
const LEAST_RATIO: u64 = 150;

/// The door is one of `room`, whose neighbours are all walls. Any flood fill sees that at once.
fn sealed(rng: &mut Rng, room: u64) -> Option<Maze> {
    const LONGEST_TIMES: usize = 3;
    let outside = grid::ALL & !room & !grid::beside(room);
    let board = boards::placed(rng, LARGEST, outside | room, outside, room)?;
    with_long_time(rng, board, Times::with_parity_of(board.distance()), LONGEST_TIMES)
}

const SEALED_DOOR: TimingFamily = TimingFamily {
    draw: |rng| sealed(rng, bit(grid::cell(0, 0))),
    draws: 4,
    images: Symmetry::KEEPING_ENDS,
    worth: worth_from_the_start,
};

/// The door has an open neighbour, so a look at the cells beside it shows nothing.
const SEALED_ROOM: TimingFamily = TimingFamily {
    draw: |rng| {
        let (corner, right, below) = (grid::cell(0, 0), grid::cell(0, 1), grid::cell(1, 0));
        let third = rng.pick(&[corner, corner, below]);
        sealed(rng, bit(corner) | bit(right) | bit(third))
    },
    draws: 6,
    images: Symmetry::KEEPING_ENDS,
    worth: worth_from_the_start,
};

/// A search that floods the board at each node, and has no stop at step T of its own, may leave that
/// to a distance which it never finds. Its nodes are few and dear, so these go by number: each takes
/// such a search in C some 20 ms.
const UNREACHABLE_DOORS_PER_SECOND: u128 = 64;

/// The door is walled in and T is short, so any classic search is done at once.
pub fn unreachable_doors(seed: u64, limit: Duration) -> Vec<Maze> {
    const LONGEST_TIME: usize = 7;
    let corner = grid::cell(0, 0);
    let open = grid::ALL & !grid::beside(bit(corner));
    let mut all = Vec::new();
    for start in grid::cells(open & !bit(corner)) {
        let distance = grid::distance(start, corner) as usize;
        for time in (distance..=LONGEST_TIME).step_by(2) {
            let maze = Maze::from_bits(LARGEST, open, start, corner, time).expect("it is a maze");
            all.extend(Symmetry::KEEPING_ENDS.iter().map(|&symmetry| maze.image(symmetry)));
        }
    }
    let mut seen = HashSet::new();
    all.retain(|&maze| seen.insert(maze));
    Rng::new(seed, FOR_TIMING).shuffle(&mut all);
    let count = UNREACHABLE_DOORS_PER_SECOND * limit.as_millis() / 1000;
    all.into_iter().cycle().take(count as usize).collect()
}
