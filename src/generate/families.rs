//! The kinds of maze, each named for its purpose.
//!
//! A family draws a board, and gives the values of T that serve its purpose there. Shares of cells
//! are in sixteenths. Each family has as many walls as still leave its kind of maze likely.

use super::boards::{self, all, last_few, placed, plausible, scattered, sparse};
use super::rng::Rng;
use crate::maze::grid::{self, bit};
use crate::maze::{MIN_SIDE, MIN_TIME, Maze, Shape, Symmetry, Times};
use crate::solve::frontier;

/// Users know a family by its variant's name in kebab case. The order is part of the stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Family {
    Uniform,
    Planted,
    Full,
    Shortest,
    Longest,
    FreeCells,
    Gaps,
    DeadEnds,
    Bottleneck,
    Split,
    Sealed,
    Colours,
    Parity,
    Corners,
    Narrow,
    Adjacent,
}

pub(super) struct Aim {
    pub board: Maze,
    pub times: Times,
}

impl Family {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its share of the default mix. Those that are always YES weigh most, since only a YES can
    /// expose a wrong cut.
    pub(super) fn weight(self) -> usize {
        use Family::*;
        match self {
            Planted => 6,
            Full => 4,
            Longest | FreeCells => 3,
            Uniform | Shortest | Gaps | DeadEnds | Bottleneck | Colours | Corners | Adjacent => 2,
            Split | Sealed | Parity | Narrow => 1,
        }
    }

    /// `None` if this draw missed. Only a family that builds its board around T needs `allowed`.
    pub(super) fn draw(self, rng: &mut Rng, shape: Shape, allowed: Times) -> Option<Aim> {
        match self {
            Family::Uniform => uniform(rng, shape),
            Family::Planted => planted(rng, shape, allowed),
            Family::Full => full(rng, shape, allowed),
            Family::Shortest => shortest(rng, shape),
            Family::Longest => longest(rng, shape),
            Family::FreeCells => free_cells(rng, shape),
            Family::Gaps => gaps(rng, shape),
            Family::DeadEnds => dead_ends(rng, shape),
            Family::Bottleneck => bottleneck(rng, shape),
            Family::Split => split(rng, shape),
            Family::Sealed => sealed(rng, shape),
            Family::Colours => colours(rng, shape),
            Family::Parity => parity(rng, shape),
            Family::Corners => corners(rng, shape),
            Family::Narrow => narrow(rng, shape),
            Family::Adjacent => adjacent(rng, shape),
        }
    }
}

/// Any T that the textbook cuts let through.
fn in_need_of_a_search(board: Maze) -> Option<Aim> {
    Some(Aim { board, times: plausible(&board) })
}

/// How far T lies past the last length that has a walk: mostly on it or one pair of steps beyond,
/// and seldom inside or of the other parity.
const STEPS_PAST_THE_EDGE: [isize; 9] = [0, 0, 0, 2, 2, 2, -2, 1, -1];

fn uniform(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    const MOST_WALLS: usize = 8;
    Some(Aim { board: sparse(rng, shape, MOST_WALLS)?, times: Times::ALL })
}

fn planted(rng: &mut Rng, shape @ (rows, cols): Shape, allowed: Times) -> Option<Aim> {
    const MOST_WALLS: usize = 15;
    let steps = rng.time(allowed & Times::between(MIN_TIME, rows * cols - 1))?;
    let walk = boards::walk(rng, shape, steps)?;
    let board = walk.with_open(walk.open() | scattered(rng, MOST_WALLS));
    Some(Aim { board, times: Times::only(steps) })
}

fn full(rng: &mut Rng, shape @ (rows, cols): Shape, allowed: Times) -> Option<Aim> {
    const MOST_UNUSED_CELLS: usize = 5;
    /// The unused cells are mostly walled, so that the walk needs every open cell.
    const ODDS_OF_SPARE_CELLS: usize = 3;
    let most = rows * cols - 1;
    let steps = rng.time(allowed & Times::between(most.saturating_sub(MOST_UNUSED_CELLS), most))?;
    let walk = boards::walk(rng, shape, steps)?;
    let spare = if rng.one_in(ODDS_OF_SPARE_CELLS) { rng.word() } else { 0 };
    Some(Aim { board: walk.with_open(walk.open() | spare), times: Times::only(steps) })
}

fn shortest(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    const MOST_WALLS: usize = 6;
    let board = sparse(rng, shape, MOST_WALLS)?;
    let time = board.shortest()?.saturating_add_signed(-rng.pick(&STEPS_PAST_THE_EDGE));
    Some(Aim { board, times: Times::only(time) })
}

fn longest(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    const MOST_WALLS: usize = 5;
    let board = sparse(rng, shape, MOST_WALLS)?;
    let time =
        frontier::times(&board).last()?.saturating_add_signed(rng.pick(&STEPS_PAST_THE_EDGE));
    Some(Aim { board, times: Times::only(time) })
}

fn free_cells(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    const MOST_WALLS: usize = 4;
    /// A T past the free cells is settled at once, so it is the rarer case.
    const ODDS_OF_TOO_LONG: usize = 3;
    let board = sparse(rng, shape, MOST_WALLS)?;
    let open = board.open_cells();
    let last = if rng.one_in(ODDS_OF_TOO_LONG) { open + 1 } else { open - 1 };
    let times = Times::between(open - 2, last) & Times::with_parity_of(board.distance());
    Some(Aim { board, times })
}

/// A ring has a short way round and a long one, and little between.
fn gaps(rng: &mut Rng, shape @ (rows, cols): Shape) -> Option<Aim> {
    const MOST_OTHER_OPEN_CELLS: usize = 6;
    // The ring is large: it starts in the top left quarter, and ends in the bottom third.
    let (top, left) = (rng.below(rows / 2), rng.below(cols / 2));
    let bottom = (rows - 1 - rng.below(rows / 3 + 1)).max(top);
    let ring = boards::rim(boards::rectangle((top, left), (bottom, cols - 1)));
    let others = rng.between(0, MOST_OTHER_OPEN_CELLS);
    let open = ring | rng.scatter(others);
    let board = placed(rng, shape, open, ring, open)?.image(rng.pick(Symmetry::FLIPS));
    let feasible = frontier::times(&board);
    let times = Times::between(feasible.first()?, feasible.last()?) & plausible(&board) & !feasible;
    Some(Aim { board, times })
}

fn dead_ends(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    /// A tree has one walk only, so some walls are opened again.
    const MOST_OPENINGS: usize = 7;
    let root = rng.member(all(shape))?;
    let openings = rng.between(0, MOST_OPENINGS);
    let open = boards::corridors(rng, shape, root) | rng.scatter(openings);
    in_need_of_a_search(placed(rng, shape, open, open, open)?)
}

/// On a board that a barrier divides, more walls would blur the two regions.
const MOST_WALLS_BESIDE_A_BARRIER: usize = 1;

fn bottleneck(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    /// With two gaps, a walk can cross the barrier and come back.
    const ODDS_OF_TWO_GAPS: usize = 3;
    let barrier = boards::barrier(rng, shape);
    let (gap, second_gap) = (rng.member(barrier)?, rng.member(barrier)?);
    let mut open = scattered(rng, MOST_WALLS_BESIDE_A_BARRIER) & !barrier | bit(gap);
    if rng.one_in(ODDS_OF_TWO_GAPS) {
        open |= bit(second_gap);
    }
    in_need_of_a_search(placed(rng, shape, open, open, open)?)
}

fn split(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    let open = !boards::barrier(rng, shape) & scattered(rng, MOST_WALLS_BESIDE_A_BARRIER);
    in_need_of_a_search(placed(rng, shape, open, open, open)?)
}

fn sealed(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    const MOST_WALLS: usize = 2;
    let door = bit(rng.member(all(shape))?);
    let open = scattered(rng, MOST_WALLS) & !grid::beside(door);
    let board = placed(rng, shape, open, open & !door, door)?;
    in_need_of_a_search(board.image(rng.pick(&[Symmetry::IDENTITY, Symmetry::SWAP_ENDS])))
}

fn colours(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    const MOST_WALLS: usize = 6;
    /// A lack of one colour shows only in the longest walks.
    const LONGEST_TIMES: usize = 3;
    let density = rng.between(1, MOST_WALLS);
    let walls = rng.scatter(density) & rng.pick(&[grid::EVEN, grid::ALL & !grid::EVEN]);
    let board = boards::anywhere(rng, shape, !walls)?;
    Some(Aim { board, times: last_few(plausible(&board), LONGEST_TIMES) })
}

fn parity(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    const MOST_WALLS: usize = 3;
    let board = sparse(rng, shape, MOST_WALLS)?;
    let wrong_parity = !Times::with_parity_of(board.distance());
    Some(Aim { board, times: Times::between(MIN_TIME, board.open_cells()) & wrong_parity })
}

fn corners(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    const MOST_WALLS: usize = 5;
    let places = [boards::corners(shape), boards::rim(all(shape))];
    let open = scattered(rng, MOST_WALLS);
    let (starts, doors) = (rng.pick(&places), rng.pick(&places));
    in_need_of_a_search(placed(rng, shape, open, starts, doors)?)
}

fn narrow(rng: &mut Rng, shape @ (rows, cols): Shape) -> Option<Aim> {
    const MOST_WALLS: usize = 3;
    if rows.min(cols) > MIN_SIDE {
        return None;
    }
    in_need_of_a_search(sparse(rng, shape, MOST_WALLS)?)
}

fn adjacent(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    const MOST_WALLS: usize = 6;
    let open = scattered(rng, MOST_WALLS);
    let start = bit(rng.member(all(shape))?);
    in_need_of_a_search(placed(rng, shape, open, start, grid::beside(start))?)
}
