//! Makes a failing input as small as it can. It knows nothing of why the input fails.

use super::rng::Rng;
use super::{BLOCK, Constraints, Generator, Seed, small};
use crate::maze::grid::{self, Cell, bit};
use crate::maze::{Maze, Shape, Symmetry};

/// Shapes of up to this many cells are searched in full.
const EXHAUSTIVE_CELLS: usize = 8;

/// Larger ones get this many mazes from the generator.
const SAMPLED_MAZES: usize = 4 * BLOCK;

/// A failure that needs several cases is looked for again among shapes of up to this many cells.
const TINY_CELLS: usize = 6;

/// A failure most often lies in the last case, or in the last two.
const LIKELY_TAILS: [usize; 2] = [1, 2];

/// Random pairs to try for each two tiny shapes, where a try takes microseconds.
const CHEAP_PAIR_TRIES: usize = 4000;

/// Decides whether inputs fail. A closure `FnMut(&[Maze]) -> bool` is one.
pub trait Predicate {
    fn fails(&mut self, cases: &[Maze]) -> bool;

    /// The first of these that fails as the only case. Where a call is expensive, many can be
    /// tried at once.
    fn first_failing(&mut self, mut candidates: impl Iterator<Item = Maze>) -> Option<Maze> {
        candidates.find(|&maze| self.fails(&[maze]))
    }

    /// How many random pairs to try for each two tiny shapes.
    fn pair_tries(&self) -> usize {
        CHEAP_PAIR_TRIES
    }
}

impl<F: FnMut(&[Maze]) -> bool> Predicate for F {
    fn fails(&mut self, cases: &[Maze]) -> bool {
        self(cases)
    }
}

/// Shrinks the list of cases, then each maze. `cases` must fail, and so does the result.
pub fn shrink(cases: &[Maze], predicate: &mut impl Predicate) -> Vec<Maze> {
    let fewer = fewer_cases(cases, predicate);
    simpler_cases(fewer, predicate)
}

/// A small maze for which `still_fails` holds, as it should for `maze`. Smaller means fewer cells,
/// then a lower T, then more walls.
///
/// ```
/// let maze = "4 4 6  S...  .X..  ....  ...D".parse()?;
/// let small = tempter::shrink_maze(maze, |maze| maze.time() > 2 && tempter::solve(maze).is_some());
/// assert_eq!((small.rows(), small.cols(), small.time()), (2, 2, 3));
/// # Ok::<(), tempter::ParseError>(())
/// ```
pub fn shrink_maze(maze: Maze, mut still_fails: impl FnMut(&Maze) -> bool) -> Maze {
    shrink(&[maze], &mut |cases: &[Maze]| still_fails(&cases[0]))[0]
}

/// The first half of [`shrink`]: drops ever shorter runs of cases.
pub fn fewer_cases(cases: &[Maze], predicate: &mut impl Predicate) -> Vec<Maze> {
    for length in LIKELY_TAILS {
        if length < cases.len() && predicate.fails(&cases[cases.len() - length..]) {
            return fewer_cases(&cases[cases.len() - length..], predicate);
        }
    }
    let mut cases = cases.to_vec();
    let mut run = cases.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut from = 0;
        while from < cases.len() {
            let rest = [&cases[..from], &cases[cases.len().min(from + run)..]].concat();
            if !rest.is_empty() && predicate.fails(&rest) {
                cases = rest;
            } else {
                from += run;
            }
        }
    }
    cases
}

/// The second half of [`shrink`]. Small steps get stuck, so they alternate with a look for a fresh
/// failure among smaller inputs.
pub fn simpler_cases(cases: Vec<Maze>, predicate: &mut impl Predicate) -> Vec<Maze> {
    let single = match cases[..] {
        [maze] => Some(maze),
        _ => predicate.first_failing(small::shapes(TINY_CELLS).flat_map(small::mazes)),
    };
    if let Some(maze) = single {
        let maze = descend(maze, predicate);
        return match predicate.first_failing(smaller_mazes(maze)) {
            Some(fresh) => vec![descend(fresh, predicate)],
            None => vec![maze],
        };
    }
    let cases = descend_together(cases, predicate);
    match smaller_pair(&cases, predicate) {
        Some(pair) => descend_together(pair.to_vec(), predicate),
        None => cases,
    }
}

fn descend(mut maze: Maze, predicate: &mut impl Predicate) -> Maze {
    while let Some(smaller) = predicate.first_failing(one_step_simpler(maze).into_iter()) {
        maze = smaller;
    }
    maze
}

/// Mazes of every shape that has fewer cells than `maze`, smallest first.
pub fn smaller_mazes(maze: Maze) -> impl Iterator<Item = Maze> {
    small::shapes(maze.area() - 1).flat_map(candidates_of_shape)
}

fn candidates_of_shape(shape @ (rows, cols): Shape) -> Vec<Maze> {
    if rows * cols <= EXHAUSTIVE_CELLS {
        return small::mazes(shape).collect();
    }
    Generator::unchecked(Seed::first(0), &Constraints::of_shape(shape))
        .mazes()
        .take(SAMPLED_MAZES)
        .collect()
}

fn descend_together(mut cases: Vec<Maze>, predicate: &mut impl Predicate) -> Vec<Maze> {
    while let Some(smaller) = with_one_case_simpler(&cases, predicate) {
        cases = smaller;
    }
    cases
}

fn with_one_case_simpler(cases: &[Maze], predicate: &mut impl Predicate) -> Option<Vec<Maze>> {
    for index in 0..cases.len() {
        let mut candidate = cases.to_vec();
        for maze in one_step_simpler(cases[index]) {
            candidate[index] = maze;
            if predicate.fails(&candidate) {
                return Some(candidate);
            }
        }
    }
    None
}

/// Two tiny mazes that fail together and have fewer cells than `cases`.
fn smaller_pair(cases: &[Maze], predicate: &mut impl Predicate) -> Option<[Maze; 2]> {
    let cells: usize = cases.iter().map(Maze::area).sum();
    let by_shape: Vec<Vec<Maze>> =
        small::shapes(TINY_CELLS).map(|shape| small::mazes(shape).collect()).collect();
    let mut choices = Vec::new();
    for firsts in &by_shape {
        for seconds in &by_shape {
            choices.push((firsts[0].area() + seconds[0].area(), firsts, seconds));
        }
    }
    choices.retain(|&(area, ..)| area < cells);
    choices.sort_by_key(|&(area, ..)| area);

    let mut rng = Rng::new(0, 0);
    for (_, firsts, seconds) in choices {
        for _ in 0..predicate.pair_tries() {
            let pair = [rng.pick(firsts), rng.pick(seconds)];
            if predicate.fails(&pair) {
                return Some(pair);
            }
        }
    }
    None
}

/// Compared field by field: fewer cells, then a lower T, then more walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    cells: usize,
    time: usize,
    open_cells: usize,
}

fn size(maze: &Maze) -> Size {
    Size { cells: maze.area(), time: maze.time(), open_cells: maze.open_cells() }
}

/// The smaller mazes that are one change away, smallest first.
fn one_step_simpler(maze: Maze) -> Vec<Maze> {
    let mut mazes = Vec::new();
    for board in nearby_boards(maze) {
        // Most changes shorten the walks, so T is lowered to match: by a pair of steps at most
        // for a wall or a moved end, and by any amount otherwise.
        let is_small_change = board.area() == maze.area() && board != maze;
        let least_time = if is_small_change { maze.time().saturating_sub(2) } else { 0 };
        mazes.extend((least_time..=maze.time()).filter_map(|time| board.with_time(time)));
    }
    mazes.retain(|other| size(other) < size(&maze));
    mazes.sort_by_key(size);
    mazes.dedup();
    mazes
}

/// The board itself, less a row or a column, with one more wall, or with an end moved by a step.
fn nearby_boards(maze: Maze) -> Vec<Maze> {
    let transposed = |maze: Maze| maze.image(Symmetry::TRANSPOSE);
    let mut boards = vec![maze];
    for row in 0..maze.rows() {
        boards.extend(without_row(maze, row));
    }
    for col in 0..maze.cols() {
        boards.extend(without_row(transposed(maze), col).map(transposed));
    }
    for cell in grid::cells(maze.open()) {
        boards.push(maze.with_open(maze.open() & !bit(cell)));
    }
    let (start, door) = maze.ends();
    for end in [start, door] {
        for next in grid::cells(grid::beside(bit(end)) & maze.open()) {
            let (start, door) = if end == start { (next, door) } else { (start, next) };
            for open in [maze.open(), maze.open() & !bit(end)] {
                boards.extend(Maze::from_bits(maze.shape(), open, start, door, maze.time()));
            }
        }
    }
    boards
}

/// An end in that row moves to the row that takes its place.
fn without_row(maze: Maze, row: usize) -> Option<Maze> {
    let one_row = grid::cell(1, 0);
    let above = bit(grid::cell(row, 0)) - 1;
    let open = maze.open() & above | maze.open() >> one_row & !above;
    let last_unmoved_row = row.min(maze.rows() - 2);
    let moved = |cell: Cell| {
        let (row, _) = grid::row_col(cell);
        if row > last_unmoved_row { cell - one_row } else { cell }
    };
    let (start, door) = maze.ends();
    Maze::from_bits((maze.rows() - 1, maze.cols()), open, moved(start), moved(door), maze.time())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::generate;
    use crate::maze::maze;

    fn shrunk_sizes(cases: &[Maze], mut fails: impl FnMut(&[Maze]) -> bool) -> Vec<Size> {
        shrink(cases, &mut fails).iter().map(size).collect()
    }

    #[test]
    fn one_case_reaches_the_least_size_that_fails() {
        let fails = |cases: &[Maze]| {
            cases.iter().any(|m| m.rows() >= 5 && m.time() >= 7 && m.open_cells() >= 4)
        };
        let cases: Vec<_> = generate(1).take(50).collect();
        assert_eq!(shrunk_sizes(&cases, fails), [Size { cells: 10, time: 7, open_cells: 4 }]);
    }

    #[test]
    fn two_cases_far_apart_are_found_and_shrunk() {
        let mut cases: Vec<_> = generate(1).filter(|maze| maze.time() < 30).take(100).collect();
        cases[20] = maze("4 4 40/S.../..../..../...D");
        cases[70] = maze("3 3 41/S../.../..D");
        let fails = |cases: &[Maze]| cases.iter().filter(|maze| maze.time() >= 40).count() >= 2;
        assert_eq!(shrunk_sizes(&cases, fails), [Size { cells: 4, time: 40, open_cells: 2 }; 2]);
    }
}
