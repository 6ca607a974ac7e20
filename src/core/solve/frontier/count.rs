//! Counts the walks from a cell that may end anywhere, by the same sweep.
//!
//! The far end may be put on any cell, so there is one layer of states from before it is placed and
//! one from after. A state's value is how many partial walks reach it, by their *weight*: one for
//! each cell, plus a toll for the last cell but one.

use std::cell::RefCell;

use super::tables::{COMPLETE, DEAD, DOWN, EMPTY, LEFT, RIGHT, STATES, State, Step, TABLES, UP};
use crate::maze::grid::{self, Cell, bit};
use crate::maze::{MAX_CELLS, MAX_SIDE};

/// No toll is more than the distance between two corners.
const MOST_HEAVIER: usize = 2 * MAX_SIDE;
const WEIGHTS: usize = MAX_CELLS + MOST_HEAVIER;

/// The sums wrap, which is harmless: no cell has 2^32 walks. There is room past the last weight, so
/// that every addition has the same length and needs no loop.
type Counts = [u32; WEIGHTS + MOST_HEAVIER];

/// The walks of one step or more whose steps and toll come to at most `most`.
pub struct Walks<'a> {
    pub start: Cell,
    /// The cells that can be entered.
    pub free: u64,
    /// Those that cannot be left again.
    pub stops: u64,
    pub toll: &'a dyn Fn(Cell) -> usize,
    pub most: usize,
}

impl Walks<'_> {
    pub fn count(&self) -> u64 {
        // Fresh layers would take longer to allocate than to fill.
        thread_local!(static LAYERS: RefCell<[[CountLayer; 2]; 2]> = RefCell::default());
        LAYERS.with_borrow_mut(|[now, next]| self.sweep(now, next))
    }

    /// The layers are empty before and after.
    fn sweep<'a>(
        &self,
        mut now: &'a mut [CountLayer; 2],
        mut next: &'a mut [CountLayer; 2],
    ) -> u64 {
        let open = self.free | bit(self.start);
        // There are fewest states when the start comes late.
        let is_upwards = grid::row_col(self.start).0 < MAX_SIDE / 2;
        let (forwards, first_row) = if is_upwards { (-8, MAX_SIDE - 1) } else { (8, 0) };

        let mut nothing_yet = [0; _];
        nothing_yet[0] = 1;
        now[0].add(EMPTY, &nothing_yet, 0);
        let mut total = 0;
        for (row, col) in (0..MAX_SIDE).flat_map(|row| (0..MAX_SIDE).map(move |col| (row, col))) {
            let cell = grid::cell(first_row.abs_diff(row), col);
            if open & bit(cell) == 0 {
                continue;
            }
            let neighbour = |side| {
                cell.wrapping_add_signed(match side {
                    DOWN => forwards,
                    UP => -forwards,
                    LEFT => -1,
                    _ => 1,
                })
            };
            let is_shut = |side| open & bit(neighbour(side)) == 0;
            let blocked = u8::from(is_shut(DOWN)) * DOWN + u8::from(is_shut(RIGHT)) * RIGHT;
            let fits = |step: &&Step| step.to != DEAD && step.sides & blocked == 0;
            let (is_start, is_stop) = (cell == self.start, self.stops & bit(cell) != 0);
            let [as_middle, as_end] = &TABLES.moves[col];

            for has_far_end in [0, 1] {
                for (state, counts) in now[has_far_end].live.iter().zip(&now[has_far_end].counts) {
                    let table = if is_start { as_end } else { as_middle };
                    for step in table[usize::from(*state)].iter().filter(fits) {
                        if !(step.uses_cell && is_stop) {
                            next[has_far_end].add(step.to, counts, step.uses_cell.into());
                        }
                    }
                    if has_far_end == 0 && !is_start {
                        for step in as_end[usize::from(*state)].iter().filter(fits) {
                            next[1].add(step.to, counts, 1 + (self.toll)(neighbour(step.sides)));
                        }
                    }
                }
                now[has_far_end].clear();
            }
            if let Some(counts) = next[1].get(COMPLETE) {
                // A walk has one cell more than it has steps.
                total += counts.iter().take(self.most + 2).map(|&n| u64::from(n)).sum::<u64>();
            }
            std::mem::swap(&mut now, &mut next);
        }
        now.iter_mut().for_each(CountLayer::clear);
        total
    }
}

struct CountLayer {
    live: Vec<State>,
    /// Those of each live state, and zeros past them.
    counts: Vec<Counts>,
    /// For each state, its place in `live` counted from 1, or 0.
    places: Vec<u16>,
}

impl Default for CountLayer {
    fn default() -> CountLayer {
        CountLayer { live: Vec::new(), counts: vec![[0; _]; STATES], places: vec![0; STATES] }
    }
}

impl CountLayer {
    fn get(&self, state: State) -> Option<&Counts> {
        let place = self.places[usize::from(state)].checked_sub(1)?;
        Some(&self.counts[usize::from(place)])
    }

    /// Adds partial walks that have become `heavier`.
    #[inline(always)]
    fn add(&mut self, state: State, counts: &Counts, heavier: usize) {
        let place = &mut self.places[usize::from(state)];
        if *place == 0 {
            self.live.push(state);
            *place = self.live.len() as u16;
        }
        add_up(&mut self.counts[usize::from(*place) - 1][heavier..heavier + WEIGHTS], counts);
    }

    fn clear(&mut self) {
        self.counts[..self.live.len()].as_flattened_mut().fill(0);
        for state in self.live.drain(..) {
            self.places[usize::from(state)] = 0;
        }
    }
}

#[inline]
fn add_up(sums: &mut [u32], counts: &Counts) {
    for (sum, count) in sums.iter_mut().zip(counts) {
        *sum = sum.wrapping_add(*count);
    }
}
