//! Counts the nodes of a contestant's search without running it.
//!
//! A search that stops at its first walk goes down that walk, and on the way runs to the end of each
//! branch that it prefers and that has no walk. A right solver says which branches those are. The
//! nodes of a whole branch are the walks that it holds, which `frontier` counts, and they are the
//! same in every order of the directions.

use rustc_hash::FxHashMap;

use super::answer;
use super::contest::{Style, UNLIMITED};
use super::frontier::count::Walks;
use crate::maze::grid::{self, Cell, STEPS, bit};
use crate::maze::{LONGEST_WALK, MAX_SIDE, Maze};

/// A branch with fewer cells or steps than these is quicker to walk through than to sweep.
const CELLS_WORTH_SWEEPING: u32 = 23;
const STEPS_WORTH_SWEEPING: i32 = 13;

/// A smaller branch is quicker to repeat than to remember.
const CELLS_WORTH_REMEMBERING: u32 = 12;

/// A search of more nodes than this is quicker to count than to run.
pub(super) const NODES_WORTH_COUNTING: u64 = 20_000;

impl Style {
    /// What [`Style::solve`] would count. It takes about a millisecond, however long the search.
    pub fn nodes(self, maze: &Maze, budget: u64) -> Option<u64> {
        if budget <= NODES_WORTH_COUNTING || !Census::can_count(self) {
            return self.solve(maze, budget).map(|searched| searched.nodes);
        }
        self.nodes(maze, NODES_WORTH_COUNTING)
            .or_else(|| Some(Census::of(self, maze, &[self.order], budget)?[self.order]))
    }

    /// The nodes of the whole search, however many they are.
    pub fn all_nodes(self, maze: &Maze) -> u64 {
        self.nodes(maze, UNLIMITED).unwrap_or(UNLIMITED)
    }

    /// The same for this style in each order of the directions.
    pub fn nodes_in_each_order(self, maze: &Maze) -> [u64; Style::ORDERS] {
        Census::of(self, maze, &Style::ALL_ORDERS, UNLIMITED).expect("there is no cap")
    }

    /// Whether the cuts give the answer at the start, with no search.
    pub fn settles_at_once(self, maze: &Maze) -> bool {
        self.nodes(maze, 1).is_some()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CensusNode {
    at: Cell,
    free: u64,
    left: i32,
}

impl CensusNode {
    fn after(self, next: Cell) -> CensusNode {
        CensusNode { at: next, free: self.free & !bit(next), left: self.left - 1 }
    }
}

pub(super) struct Census {
    style: Style,
    door: Cell,
    needs: [i32; 64],
    cap: u64,
    known: FxHashMap<CensusNode, u64>,
    /// For each order, its steps and its nodes so far.
    steps: [[i8; 4]; Style::ORDERS],
    nodes: [u64; Style::ORDERS],
}

impl Census {
    /// A search that stops for nothing still turns back at each walk, which a sweep cannot see.
    /// Nor can it see what a flood fill would.
    pub fn can_count(style: Style) -> bool {
        (style.stops_at_depth || style.stops_at_first_walk) && !style.flood_fill_cut
    }

    /// The nodes of `style` in each of `orders`, by order. `None` if one needs more than `cap`.
    pub fn of(
        style: Style,
        maze: &Maze,
        orders: &[usize],
        cap: u64,
    ) -> Option<[u64; Style::ORDERS]> {
        let (start, door) = style.ends(maze);
        let mut census = Census {
            style,
            door,
            needs: style.needs(door),
            cap,
            known: FxHashMap::default(),
            steps: std::array::from_fn(|order| Style { order, ..style }.steps()),
            nodes: [0; _],
        };
        let root =
            CensusNode { at: start, free: maze.open() & !bit(start), left: maze.time() as i32 };
        if style.cuts_at_the_root(maze) {
            census.charge(orders, 1)?;
        } else if style.stops_at_first_walk && census.has_walk(root) {
            census.follow_first_walks(root, orders)?;
        } else {
            let nodes = census.whole_branch(root);
            census.charge(orders, nodes)?;
        }
        Some(census.nodes)
    }

    fn charge(&mut self, orders: &[usize], nodes: u64) -> Option<()> {
        for &order in orders {
            self.nodes[order] += nodes;
        }
        orders.iter().all(|&order| self.nodes[order] <= self.cap).then_some(())
    }

    /// `node` has a walk, and the search in each of `orders` has come to it.
    fn follow_first_walks(&mut self, node: CensusNode, orders: &[usize]) -> Option<()> {
        self.charge(orders, 1)?;
        if node.left == 0 {
            return Some(());
        }
        let after = |step| node.after(node.at.wrapping_add_signed(step));
        let moves = grid::beside(bit(node.at)) & node.free;
        let mut good_moves = moves;
        if moves.count_ones() > 1 {
            let good = grid::cells(moves).filter(|&next| self.has_walk(node.after(next)));
            good_moves = good.map(bit).sum();
        }

        // For each of `STEPS`, the orders that try it before they are done with this node.
        let mut tried_by: [OrderList; 4] = Default::default();
        for &order in orders {
            for step in self.steps[order] {
                let index = STEPS.iter().position(|&other| other == step)?;
                tried_by[index].push(order);
                if good_moves & bit(after(step).at) != 0 {
                    break;
                }
            }
        }
        // The branches with no walk come first, since they are what may pass the cap.
        for (step, orders) in STEPS.into_iter().zip(&tried_by) {
            if orders.len > 0 && moves & !good_moves & bit(after(step).at) != 0 {
                let nodes = self.whole_branch(after(step));
                self.charge(orders.all(), nodes)?;
            }
        }
        for (step, orders) in STEPS.into_iter().zip(&tried_by) {
            if orders.len > 0 && good_moves & bit(after(step).at) != 0 {
                self.follow_first_walks(after(step), orders.all())?;
            }
        }
        Some(())
    }

    fn has_walk(&self, CensusNode { at, free, left }: CensusNode) -> bool {
        if at == self.door {
            return left == 0;
        }
        let rest = Maze::from_bits((MAX_SIDE, MAX_SIDE), free, at, self.door, left as usize);
        rest.is_some_and(|rest| answer(&rest))
    }

    fn moves_on(&self, node: CensusNode) -> bool {
        node.left >= self.needs[usize::from(node.at % 64)]
    }

    /// The nodes of a branch that is searched to its end, its first one included.
    fn whole_branch(&mut self, node: CensusNode) -> u64 {
        if !self.moves_on(node) {
            return 1;
        }
        let node = CensusNode { free: grid::flood(bit(node.at), node.free) & node.free, ..node };
        let cells = node.free.count_ones();
        if cells < CELLS_WORTH_REMEMBERING {
            return 1 + self.walk_through(node);
        }
        if let Some(&nodes) = self.known.get(&node) {
            return nodes;
        }
        let most = if self.style.stops_at_depth || self.style.distance_cut {
            node.left
        } else {
            LONGEST_WALK as i32
        };
        let mut nodes = 1;
        if cells >= CELLS_WORTH_SWEEPING && most >= STEPS_WORTH_SWEEPING {
            nodes += self.sweep(node, most as usize);
        } else {
            for next in grid::cells(grid::beside(bit(node.at)) & node.free) {
                nodes += self.whole_branch(node.after(next));
            }
        }
        self.known.insert(node, nodes);
        nodes
    }

    /// The nodes below one from which the search moves on.
    fn walk_through(&self, node: CensusNode) -> u64 {
        let mut nodes = 0;
        for next in grid::cells(grid::beside(bit(node.at)) & node.free) {
            nodes += 1;
            if self.moves_on(node.after(next)) {
                nodes += self.walk_through(node.after(next));
            }
        }
        nodes
    }

    /// The same. Steps taken plus steps needed never fall along a walk, so the search enters a
    /// walk's last cell just if it would move on from the one before.
    fn sweep(&self, node: CensusNode, most: usize) -> u64 {
        let stops = if self.style.crosses_door { 0 } else { bit(self.door) };
        let toll = |cell: Cell| match self.style.distance_cut {
            true => (grid::distance(cell, self.door) as usize).saturating_sub(1),
            false => 0,
        };
        Walks { start: node.at, free: node.free, stops, toll: &toll, most }.count()
    }
}

#[derive(Default)]
struct OrderList {
    orders: [usize; Style::ORDERS],
    len: usize,
}

impl OrderList {
    fn push(&mut self, order: usize) {
        self.orders[self.len] = order;
        self.len += 1;
    }

    fn all(&self) -> &[usize] {
        &self.orders[..self.len]
    }
}
