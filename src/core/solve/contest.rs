//! The depth-first searches that contestants write, to count what a maze costs them.
//!
//! All of them answer correctly. Judge data is calibrated on their node counts, which unlike a
//! clock are the same everywhere. A node is a cell entered, the start included.

use crate::maze::Maze;
use crate::maze::grid::{self, Cell, STEPS, bit};

/// A budget of nodes that no search uses up.
pub const UNLIMITED: u64 = u64::MAX;

/// A search that ran to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Searched {
    pub is_yes: bool,
    pub nodes: u64,
}

/// The choices that differ from one contestant to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// Which of the 24 orders of the directions.
    pub order: usize,
    pub from_door: bool,
    /// Whether the search goes on after it meets the door too early.
    pub crosses_door: bool,
    /// Says NO when T is at least the open cells plus this many: 0 is tight and 1 is common.
    pub free_cell_cut: Option<usize>,
    pub distance_cut: bool,
    pub parity_cut: bool,
    /// Turns back where the door, or enough cells for the steps left, can no longer be reached.
    pub flood_fill_cut: bool,
    pub stops_at_depth: bool,
    pub stops_at_first_walk: bool,
}

impl Style {
    pub const ORDERS: usize = 24;

    pub(super) const ALL_ORDERS: [usize; Style::ORDERS] = {
        let (mut all, mut order) = ([0; Style::ORDERS], 0);
        while order < Style::ORDERS {
            all[order] = order;
            order += 1;
        }
        all
    };

    /// What tutorials teach: the three cuts, and no needless work.
    pub const TEXTBOOK: Style = Style {
        order: 0,
        from_door: false,
        crosses_door: false,
        free_cell_cut: Some(0),
        distance_cut: true,
        parity_cut: true,
        flood_fill_cut: false,
        stops_at_depth: true,
        stops_at_first_walk: true,
    };

    /// The least that a solution must do to be accepted. Crossing the door only ever adds nodes,
    /// so this form also bounds the one that stops there.
    pub const CLASSIC: Style =
        Style { crosses_door: true, free_cell_cut: None, distance_cut: false, ..Style::TEXTBOOK };

    /// The steps in this style's order.
    pub fn steps(self) -> [i8; 4] {
        let mut steps = STEPS;
        for (first, choice) in
            [self.order / 6, self.order / 2 % 3, self.order % 2].into_iter().enumerate()
        {
            steps[first..=first + choice].rotate_right(1);
        }
        steps
    }

    /// The cell that the search starts from, and the one that it looks for.
    pub(super) fn ends(self, maze: &Maze) -> (Cell, Cell) {
        let (start, door) = maze.ends();
        if self.from_door { (door, start) } else { (start, door) }
    }

    pub(super) fn cuts_at_the_root(self, maze: &Maze) -> bool {
        self.free_cell_cut.is_some_and(|spare| maze.time() >= maze.open_cells() + spare)
            || self.parity_cut && maze.distance() % 2 != maze.time() % 2
    }

    /// The fewest steps left with which the search still moves on from each cell.
    pub(super) fn needs(self, door: Cell) -> [i32; 64] {
        std::array::from_fn(|cell| match cell as Cell {
            cell if cell == door && !self.crosses_door => i32::MAX,
            cell if cell != door && self.distance_cut => grid::distance(cell, door) as i32,
            _ if self.stops_at_depth => 1,
            _ => i32::MIN,
        })
    }

    /// Runs the search. `None` if it takes more than `budget` nodes.
    pub fn solve(self, maze: &Maze, budget: u64) -> Option<Searched> {
        if self.cuts_at_the_root(maze) {
            return Some(Searched { is_yes: false, nodes: 1 });
        }
        let (start, door) = self.ends(maze);
        let mut search = Search {
            style: self,
            steps: self.steps(),
            needs: self.needs(door),
            door,
            budget,
            nodes: 0,
            found: false,
        };
        search.enter(start, maze.open() & !bit(start), maze.time() as i32);
        (search.nodes <= budget).then_some(Searched { is_yes: search.found, nodes: search.nodes })
    }
}

struct Search {
    style: Style,
    steps: [i8; 4],
    needs: [i32; 64],
    door: Cell,
    budget: u64,
    nodes: u64,
    found: bool,
}

impl Search {
    /// Returns true when the search is over.
    #[inline(always)]
    fn enter(&mut self, at: Cell, free: u64, left: i32) -> bool {
        self.nodes += 1;
        if left == 0 && at == self.door {
            self.found = true;
            return self.style.stops_at_first_walk;
        }
        left >= self.needs[usize::from(at % 64)] && self.leave(at, free, left)
    }

    fn has_room(&self, at: Cell, free: u64, left: i32) -> bool {
        let reached = grid::flood(bit(at), free & !bit(self.door));
        // The dog's own cell is counted in the door's place.
        grid::beside(reached) & bit(self.door) != 0 && reached.count_ones() as i32 >= left
    }

    fn leave(&mut self, at: Cell, free: u64, left: i32) -> bool {
        if self.nodes > self.budget {
            return true;
        }
        if self.style.flood_fill_cut && !self.has_room(at, free, left) {
            return false;
        }
        // One loop over the open directions mispredicts less than a test for each.
        let target = |index: Cell| at.wrapping_add_signed(self.steps[usize::from(index)]);
        let open = (0..4).map(|index| (free >> (target(index) % 64) & 1) << index).sum();
        for index in grid::cells(open) {
            let next = at.wrapping_add_signed(self.steps[usize::from(index % 4)]);
            if self.enter(next, free & !bit(next), left - 1) {
                return true;
            }
        }
        false
    }
}
