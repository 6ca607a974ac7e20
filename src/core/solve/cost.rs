//! What mazes cost contestants' searches, and how many nodes fit in a time limit.
//!
//! Costs are in nodes, never seconds, so the same seed gives the same data on every machine.

use std::time::Duration;

use super::census::{Census, NODES_WORTH_COUNTING};
use super::contest::{Style, UNLIMITED};
use crate::maze::Maze;
use crate::maze::grid::{Cell, STEPS, bit};

/// Compiled code does at least this many nodes in a second, even on a slow judge...
const SLOW_JUDGE_RATE: u128 = 33_000_000;
/// ...and at most this many on a fast one.
const FAST_JUDGE_RATE: u128 = 200_000_000;

/// A right solution is asked for only a third of the limit.
const SAFETY_FACTOR: u128 = 3;

/// A maze is *light* if no search that stops at step T needs more nodes than this.
const LIGHT_NODES: u64 = 4000;

const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// The nodes that pass `limit` with ease, even on a slow judge.
pub fn passing_nodes(limit: Duration) -> u64 {
    (limit.as_nanos() * SLOW_JUDGE_RATE / (SAFETY_FACTOR * NANOS_PER_SECOND)) as u64
}

/// The nodes that take all of `limit`, even on a fast judge.
pub fn failing_nodes(limit: Duration) -> u64 {
    (limit.as_nanos() * FAST_JUDGE_RATE / NANOS_PER_SECOND) as u64
}

/// The forms of a search: each order of the directions, from either end.
const FORMS: usize = 2 * Style::ORDERS;

/// Nodes for each form of a search, which is the classic one unless a style is named.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost([u64; FORMS]);

impl Cost {
    pub const ZERO: Cost = Cost::same_for_all(0);

    pub const fn same_for_all(nodes: u64) -> Cost {
        Cost([nodes; FORMS])
    }

    /// `None` if some form needs more than `cap`.
    pub fn up_to(maze: &Maze, cap: u64) -> Option<Cost> {
        Cost::in_style(Style::CLASSIC, maze, cap)
    }

    pub fn in_style(style: Style, maze: &Maze, cap: u64) -> Option<Cost> {
        if style.cuts_at_the_root(maze) {
            return Some(Cost::same_for_all(1));
        }
        if cap <= NODES_WORTH_COUNTING {
            // One short run refuses most mazes sooner than a count can.
            style.nodes(maze, cap)?;
        }
        let mut cost = Cost::ZERO;
        for (from_door, orders) in [false, true].into_iter().zip(cost.0.chunks_mut(Style::ORDERS)) {
            let style = Style { from_door, ..style };
            orders.copy_from_slice(&Census::of(style, maze, &Style::ALL_ORDERS, cap)?);
        }
        Some(cost)
    }

    pub fn of(maze: &Maze) -> Cost {
        Cost::up_to(maze, UNLIMITED).expect("there is no cap")
    }

    pub fn plus(self, other: &Cost) -> Cost {
        Cost(std::array::from_fn(|form| self.0[form] + other.0[form]))
    }

    pub fn worst(&self) -> u64 {
        self.0.into_iter().max().unwrap_or(0)
    }

    pub fn least(&self) -> u64 {
        self.0.into_iter().min().unwrap_or(0)
    }

    pub fn of_form(&self, order: usize, from_door: bool) -> u64 {
        self.0[usize::from(from_door) * Style::ORDERS + order]
    }

    /// What all 16 images of the maze cost together.
    ///
    /// To turn the maze is to turn the order of the directions. That leads from any order to just
    /// those in which the opposite of the first direction has the same place.
    pub fn with_all_images(&self) -> Cost {
        let class = |form: usize| {
            let steps = Style { order: form % Style::ORDERS, ..Style::CLASSIC }.steps();
            steps.iter().position(|&step| step == -steps[0])
        };
        let alike = |form| (0..FORMS).filter(move |&other| class(other) == class(form));
        Cost(std::array::from_fn(|form| alike(form).map(|other| self.0[other]).sum()))
    }
}

/// The search that tries every walk of up to T steps. Any that stops at step T tries only some.
const EVERY_WALK: Style = Style { parity_cut: false, stops_at_first_walk: false, ..Style::CLASSIC };

/// The walks of up to T steps from S, wherever they end.
pub fn walks_within_time(maze: &Maze) -> u64 {
    EVERY_WALK.all_nodes(maze)
}

/// A quick bound on the cost of any search that stops at step T: all the walks from either end.
pub fn cost_bound(maze: &Maze) -> u64 {
    bound_up_to(maze, UNLIMITED).expect("there is no cap")
}

/// That bound, if the maze is light.
pub fn light_cost(maze: &Maze) -> Option<u64> {
    let (start, door) = maze.ends();
    Some(light_walks(maze, start)?.max(light_walks(maze, door)?))
}

/// The nodes of [`EVERY_WALK`] from `first`, if they are few. A suite asks this of 60,000 mazes, so it
/// goes breadth first, where no branch depends on the walls.
fn light_walks(maze: &Maze, first: Cell) -> Option<u64> {
    const ROOM: usize = LIGHT_NODES as usize + STEPS.len();
    let (mut ends, mut free) = ([first; ROOM], [0; ROOM]);
    free[0] = maze.open() & !bit(first);
    let (mut done, mut count) = (0, 1);
    for _ in 0..maze.time() {
        let longest = done..count;
        done = count;
        for walk in longest {
            for step in STEPS {
                let next = ends[walk].wrapping_add_signed(step);
                (ends[count], free[count]) = (next, free[walk] & !bit(next));
                count += usize::from(free[walk] & bit(next) != 0);
            }
            if count > LIGHT_NODES as usize {
                return None;
            }
        }
    }
    Some(count as u64)
}

fn bound_up_to(maze: &Maze, cap: u64) -> Option<u64> {
    let from_door = Style { from_door: true, ..EVERY_WALK };
    Some(EVERY_WALK.nodes(maze, cap)?.max(from_door.nodes(maze, cap)?))
}

/// Whether every classic search ends within `nodes`.
pub fn is_affordable(maze: &Maze, nodes: u64) -> bool {
    bound_up_to(maze, nodes).is_some() || Cost::up_to(maze, nodes).is_some()
}

/// Whether one search needs `nodes` or more for a whole input. Counting stops there.
pub fn takes_at_least(style: Style, cases: &[Maze], nodes: u64) -> bool {
    let mut total = 0;
    for maze in cases {
        let Some(more) = style.nodes(maze, nodes - total) else { return true };
        total += more;
        if total >= nodes {
            return true;
        }
    }
    false
}
