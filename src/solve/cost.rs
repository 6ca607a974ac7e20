//! What mazes cost contestants' searches, and how many nodes fit in a time limit.
//!
//! Costs are in nodes, never seconds, so the same seed gives the same data on every machine.

use std::collections::HashMap;
use std::time::Duration;

use super::contest::{Style, UNLIMITED};
use crate::maze::{Maze, Symmetry};

/// Compiled code does at least this many nodes in a second, even on a slow judge...
const SLOW_JUDGE_RATE: u128 = 33_000_000;
/// ...and at most this many on a fast one.
const FAST_JUDGE_RATE: u128 = 200_000_000;

/// A right solution is asked for only a third of the limit.
const SAFETY_FACTOR: u128 = 3;

/// A maze is *light* if no search that stops at step T needs more nodes than this.
const LIGHT_NODES: u64 = 4000;

/// A cheaper search is quicker to repeat than to remember.
const NODES_WORTH_REMEMBERING: u64 = 100_000;

const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// The nodes that pass `limit` with ease, even on a slow judge.
pub(crate) fn passing_nodes(limit: Duration) -> u64 {
    (limit.as_nanos() * SLOW_JUDGE_RATE / (SAFETY_FACTOR * NANOS_PER_SECOND)) as u64
}

/// The nodes that take all of `limit`, even on a fast judge.
pub(crate) fn failing_nodes(limit: Duration) -> u64 {
    (limit.as_nanos() * FAST_JUDGE_RATE / NANOS_PER_SECOND) as u64
}

/// The forms of the classic search: each order of the directions, from either end.
const FORMS: usize = 2 * Style::ORDERS;

/// Nodes for each form of the classic search.
#[derive(Clone, Copy)]
pub(crate) struct Cost([u64; FORMS]);

impl Cost {
    pub const ZERO: Cost = Cost::same_for_all(0);

    pub const fn same_for_all(nodes: u64) -> Cost {
        Cost([nodes; FORMS])
    }

    /// `None` if some form needs more than `cap`.
    pub fn up_to(maze: &Maze, cap: u64) -> Option<Cost> {
        let mut cost = Cost::ZERO;
        for (from_door, orders) in [false, true].into_iter().zip(cost.0.chunks_mut(Style::ORDERS)) {
            let style = Style { from_door, ..Style::CLASSIC };
            let first = style.solve(maze, cap)?;
            // A search that finds nothing sees the same nodes in any order.
            orders.fill(first.nodes);
            if first.is_yes {
                for (order, nodes) in orders.iter_mut().enumerate().skip(1) {
                    *nodes = Style { order, ..style }.nodes(maze, cap)?;
                }
            }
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
}

/// If the maze is light, a quick bound on its cost: all the walks of T steps from either end.
pub(crate) fn light_cost(maze: &Maze) -> Option<u64> {
    let from_start = Style { parity_cut: false, stops_at_first_walk: false, ..Style::CLASSIC };
    let from_door = Style { from_door: true, ..from_start };
    Some(from_start.nodes(maze, LIGHT_NODES)?.max(from_door.nodes(maze, LIGHT_NODES)?))
}

/// Whether one search needs `nodes` or more for a whole input. Counting stops there.
pub(crate) fn takes_at_least(style: Style, cases: &[Maze], nodes: u64) -> bool {
    // A search that runs to its end costs the same on each reflection and rotation.
    let mut known = HashMap::new();
    let mut total = 0;
    for maze in cases {
        if let Some(cost) = known.get(maze) {
            total += cost;
        } else {
            let Some(searched) = style.solve(maze, nodes - total) else { return true };
            total += searched.nodes;
            let ran_to_its_end = !(searched.is_yes && style.stops_at_first_walk);
            if ran_to_its_end && searched.nodes > NODES_WORTH_REMEMBERING {
                for &symmetry in Symmetry::KEEPING_ENDS {
                    known.insert(maze.image(symmetry), searched.nodes);
                }
            }
        }
        if total >= nodes {
            return true;
        }
    }
    false
}
