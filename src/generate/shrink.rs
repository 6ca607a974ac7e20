//! Makes a failing input as small as it can. It knows nothing of why the input fails.

use crate::generate::rng::Rng;
use crate::generate::{Constraints, Generator, small};
use crate::maze::Maze;
use crate::maze::grid::{self, Cell, bit};

/// Shapes of up to this many cells are searched in full.
const EXHAUSTIVE_CELLS: usize = 8;

/// Larger ones get this many blocks from the generator.
const SAMPLED_BLOCKS: u64 = 4;

/// A failure that needs several cases is looked for again among shapes of up to this many cells.
const TINY_CELLS: usize = 6;

/// Decides whether inputs fail. A closure `FnMut(&[Maze]) -> bool` is one.
pub(crate) trait Judge {
    fn fails(&mut self, cases: &[Maze]) -> bool;

    /// The first of these that fails as the only case. A judge for which a call is dear can try
    /// many at once.
    fn first_failing(&mut self, mut candidates: impl Iterator<Item = Maze>) -> Option<Maze> {
        candidates.find(|&maze| self.fails(&[maze]))
    }

    /// How many random pairs to try for each two tiny shapes.
    fn pairs(&self) -> usize {
        4000
    }
}

impl<F: FnMut(&[Maze]) -> bool> Judge for F {
    fn fails(&mut self, cases: &[Maze]) -> bool {
        self(cases)
    }
}

/// Shrinks the list of cases, then each maze. `cases` must fail, and so does the result.
pub(crate) fn shrink(cases: &[Maze], judge: &mut impl Judge) -> Vec<Maze> {
    let mut cases = fewer_cases(cases.to_vec(), judge);
    // Small steps get stuck, so they alternate with a look for a fresh failure among smaller inputs.
    if cases.len() > 1 {
        let tiny = small::shapes(TINY_CELLS).flat_map(small::mazes);
        cases = judge.first_failing(tiny).map_or(cases, |maze| vec![maze]);
    }
    if let [maze] = cases[..] {
        let maze = descend(maze, judge);
        let fresh = small::shapes(maze.area() - 1).flat_map(of_shape);
        return vec![judge.first_failing(fresh).map_or(maze, |maze| descend(maze, judge))];
    }
    descend_together(&mut cases, judge);
    if let Some(pair) = smaller_pair(&cases, judge) {
        cases = pair.to_vec();
        descend_together(&mut cases, judge);
    }
    cases
}

/// Drops ever shorter runs of cases.
fn fewer_cases(mut cases: Vec<Maze>, judge: &mut impl Judge) -> Vec<Maze> {
    // The failure most often lies in the last case, or in the last two.
    for tail in
        (1..=2).filter_map(|length| cases.len().checked_sub(length).filter(|&rest| rest > 0))
    {
        if judge.fails(&cases[tail..]) {
            return fewer_cases(cases.split_off(tail), judge);
        }
    }
    let mut run = cases.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut from = 0;
        while from < cases.len() {
            let rest = [&cases[..from], &cases[cases.len().min(from + run)..]].concat();
            if !rest.is_empty() && judge.fails(&rest) { cases = rest } else { from += run }
        }
    }
    cases
}

fn descend(mut maze: Maze, judge: &mut impl Judge) -> Maze {
    while let Some(smaller) = judge.first_failing(simpler(maze).into_iter()) {
        maze = smaller;
    }
    maze
}

fn of_shape((rows, cols): (usize, usize)) -> Box<dyn Iterator<Item = Maze>> {
    if rows * cols <= EXHAUSTIVE_CELLS {
        return Box::new(small::mazes((rows, cols)));
    }
    let generator = Generator::any(
        0,
        &Constraints { rows: rows..=rows, cols: cols..=cols, ..Constraints::NONE },
    );
    Box::new((0..SAMPLED_BLOCKS).flat_map(move |index| generator.block(index)))
}

fn descend_together(cases: &mut Vec<Maze>, judge: &mut impl Judge) {
    let replaced = |cases: &[Maze], index: usize, maze| {
        [&cases[..index], &[maze], &cases[index + 1..]].concat()
    };
    while let Some(smaller) = (0..cases.len())
        .flat_map(|index| simpler(cases[index]).into_iter().map(move |maze| (index, maze)))
        .map(|(index, maze)| replaced(cases, index, maze))
        .find(|candidate| judge.fails(candidate))
    {
        *cases = smaller;
    }
}

/// Two tiny mazes that fail together and have fewer cells than `cases`.
fn smaller_pair(cases: &[Maze], judge: &mut impl Judge) -> Option<[Maze; 2]> {
    let cells: usize = cases.iter().map(Maze::area).sum();
    let pools: Vec<Vec<Maze>> =
        small::shapes(TINY_CELLS).map(|shape| small::mazes(shape).collect()).collect();
    let mut pairs: Vec<_> = pools.iter().flat_map(|a| pools.iter().map(move |b| (a, b))).collect();
    pairs.retain(|(a, b)| a[0].area() + b[0].area() < cells);
    pairs.sort_by_key(|(a, b)| a[0].area() + b[0].area());
    let (mut rng, tries) = (Rng::new(0, 0), judge.pairs());
    pairs.into_iter().find_map(|(a, b)| {
        (0..tries).map(|_| [rng.pick(a), rng.pick(b)]).find(|pair| judge.fails(pair))
    })
}

/// Fewer cells, then a lower T, then more walls.
fn size(maze: &Maze) -> (usize, usize, usize) {
    (maze.area(), maze.time(), maze.open_cells())
}

/// The smaller mazes that are one change away, smallest first.
fn simpler(maze: Maze) -> Vec<Maze> {
    let (start, door) = maze.ends();
    let transposed = |maze: Maze| maze.image(4);
    let mut boards = vec![maze];
    boards.extend((0..maze.rows()).filter_map(|row| without_row(maze, row)));
    boards.extend(
        (0..maze.cols()).filter_map(|col| without_row(transposed(maze), col).map(transposed)),
    );
    boards.extend(grid::cells(maze.open()).map(|cell| maze.with_open(maze.open() & !bit(cell))));
    for (end, is_start) in [(start, true), (door, false)] {
        for next in grid::cells(grid::beside(bit(end)) & maze.open()) {
            let (start, door) = if is_start { (next, door) } else { (start, next) };
            let moved = |open| Maze::from_bits(maze.shape(), open, start, door, maze.time());
            boards.extend([maze.open(), maze.open() & !bit(end)].into_iter().filter_map(moved));
        }
    }
    // Most changes shorten the walks, so each is tried with T lowered to match.
    let retimed = |board: Maze| {
        let drop = if board.area() < maze.area() || board == maze { maze.time() } else { 2 };
        (maze.time().saturating_sub(drop)..=maze.time())
            .filter_map(move |time| board.with_time(time))
    };
    let mut mazes: Vec<_> =
        boards.into_iter().flat_map(retimed).filter(|m| size(m) < size(&maze)).collect();
    mazes.sort_by_key(size);
    mazes.dedup();
    mazes
}

/// An end in that row moves to the row that takes its place.
fn without_row(maze: Maze, row: usize) -> Option<Maze> {
    let above = (1 << (8 * row)) - 1;
    let open = maze.open() & above | maze.open() >> 8 & !above;
    let moved =
        |cell: Cell| if grid::row_col(cell).0 > row.min(maze.rows() - 2) { cell - 8 } else { cell };
    let (start, door) = maze.ends();
    Maze::from_bits((maze.rows() - 1, maze.cols()), open, moved(start), moved(door), maze.time())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::generate;
    use crate::maze::maze;

    #[test]
    fn one_case_reaches_the_least_size_that_fails() {
        let mut fails = |cases: &[Maze]| {
            cases.iter().any(|m| m.rows() >= 5 && m.time() >= 7 && m.open_cells() >= 4)
        };
        let cases: Vec<_> = generate(1).take(50).collect();
        assert_eq!(shrink(&cases, &mut fails).iter().map(size).collect::<Vec<_>>(), [(10, 7, 4)]);
    }

    #[test]
    fn two_cases_far_apart_are_found_and_shrunk() {
        let mut cases: Vec<_> = generate(1).filter(|maze| maze.time() < 30).take(100).collect();
        cases[20] = maze("4 4 40/S.../..../..../...D");
        cases[70] = maze("3 3 41/S../.../..D");
        let mut fails = |cases: &[Maze]| cases.iter().filter(|maze| maze.time() >= 40).count() >= 2;
        assert_eq!(
            shrink(&cases, &mut fails).iter().map(size).collect::<Vec<_>>(),
            [(4, 40, 2); 2]
        );
    }
}
