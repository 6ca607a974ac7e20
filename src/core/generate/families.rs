//! The kinds of maze, each named for its purpose.
//!
//! A family draws a board, and gives the values of T that serve its purpose there. Shares of cells
//! are in sixteenths. Each family has as many walls as still leave its kind of maze likely.

use super::boards::{self, all, last_few, placed, plausible, scattered, sparse};
use super::rng::Rng;
use super::{Stream, atlas, patterns};
use crate::maze::grid::{self, bit};
use crate::maze::{MIN_SIDE, MIN_TIME, Maze, Shape, Symmetry, Times};
use crate::solve::frontier;

/// A way of drawing mazes, aimed at one kind of mistake.
// The command line names a family by its variant in kebab case. The order is part of the streams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Family {
    /// Size, walls and T drawn uniformly.
    Uniform,
    /// A planted walk with walls around it, so always YES.
    Planted,
    /// A walk that fills the board, so always YES.
    Full,
    /// T on or next to the shortest walk.
    Shortest,
    /// T on or next to the longest walk.
    Longest,
    /// T on or next to the number of free cells.
    FreeCells,
    /// T in a gap between feasible lengths, so always NO.
    Gaps,
    /// Corridors with dead ends.
    DeadEnds,
    /// Two regions joined by a narrow gap.
    Bottleneck,
    /// Two regions with no way between them.
    Split,
    /// A door or a start walled in, so always NO.
    Sealed,
    /// Walls on one chessboard colour, and a long T.
    Colours,
    /// T of the wrong parity, so always NO.
    Parity,
    /// S and D in corners and on edges.
    Corners,
    /// Boards two cells wide.
    Narrow,
    /// S beside D, so that a walk must go round.
    Adjacent,
    /// One winding corridor, or a spiral.
    Snakes,
    /// A spine with teeth.
    Combs,
    /// Branching corridors with one walk only.
    Trees,
    /// Many open cells that touch no other.
    Scattered,
    /// Walls that touch no other.
    Pillars,
    /// At or near the end of some measure of a board, such as the length of its shortest walk.
    Extreme,
}

pub(super) struct Aim {
    pub board: Maze,
    pub times: Times,
}

#[doc(hidden)]
impl Family {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its share of the default mix. Those that are always YES weigh most, since only a YES can
    /// expose a wrong cut.
    pub fn weight(self, stream: Stream) -> usize {
        use Family::*;
        match self {
            Planted => 6,
            Full => 4,
            Longest | FreeCells => 3,
            Uniform | Shortest | Gaps | DeadEnds | Bottleneck | Colours | Corners | Adjacent => 2,
            Split | Sealed | Parity | Narrow => 1,
            Snakes | Combs | Trees | Scattered | Pillars | Extreme if stream == Stream::One => 0,
            Snakes | Combs | Trees | Scattered | Pillars => 1,
            Extreme => 8,
        }
    }

    /// `None` if this draw missed. Only a family that builds its board around T needs `allowed`.
    /// `Extreme` picks a shape of its own.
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
            Family::Snakes => snakes(rng, shape),
            Family::Combs => combs(rng, shape),
            Family::Trees => trees(rng, shape),
            Family::Scattered => scattered_cells(rng, shape),
            Family::Pillars => pillars(rng, shape),
            Family::Extreme => extreme(rng),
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
    near_the_shortest(rng, board)
}

fn near_the_shortest(rng: &mut Rng, board: Maze) -> Option<Aim> {
    let time = board.shortest()?.saturating_add_signed(-rng.pick(&STEPS_PAST_THE_EDGE));
    Some(Aim { board, times: Times::only(time) })
}

fn longest(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    const MOST_WALLS: usize = 5;
    let board = sparse(rng, shape, MOST_WALLS)?;
    near_the_longest(rng, board)
}

fn near_the_longest(rng: &mut Rng, board: Maze) -> Option<Aim> {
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

/// A pattern is mostly left as it is, and otherwise gets this many sixteenths of its walls opened.
const OPENINGS_IN_A_PATTERN: [usize; 4] = [0, 0, 1, 2];

fn with_openings(rng: &mut Rng, board: Maze) -> Maze {
    let openings = rng.pick(&OPENINGS_IN_A_PATTERN);
    board.with_open(board.open() | rng.scatter(openings))
}

fn snakes(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    /// Most snakes are soon stuck, so the longest of a few is taken.
    const TRIES: usize = 3;
    const ODDS_OF_A_SPIRAL: usize = 3;
    let (tail, is_spiral) = (rng.member(boards::rim(all(shape)))?, rng.one_in(ODDS_OF_A_SPIRAL));
    let snakes = (0..TRIES).map(|_| patterns::snake(rng, shape, tail, is_spiral));
    let snake = snakes.max_by_key(|snake| snake.cells.count_ones())?;
    let board = with_openings(rng, boards::board(shape, snake.cells, tail, snake.head)?);
    let swap = rng.pick(&[Symmetry::IDENTITY, Symmetry::SWAP_ENDS]);
    near_the_shortest(rng, board.image(swap))
}

fn combs(rng: &mut Rng, (rows, cols): Shape) -> Option<Aim> {
    let (shape, turn) =
        rng.pick(&[((rows, cols), Symmetry::IDENTITY), ((cols, rows), Symmetry::TRANSPOSE)]);
    let open = patterns::comb(rng, shape);
    let board = placed(rng, shape, open, open, open)?;
    let board = with_openings(rng, board).image(turn);
    near_the_longest(rng, board)
}

fn trees(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    let root = rng.member(all(shape))?;
    let open = boards::corridors(rng, shape, root);
    let places = [open, open & !grid::beside_two(open)];
    let (starts, doors) = (rng.pick(&places), rng.pick(&places));
    let board = placed(rng, shape, open, starts, doors)?;
    near_the_shortest(rng, board)
}

fn scattered_cells(rng: &mut Rng, shape @ (rows, cols): Shape) -> Option<Aim> {
    let steps = rng.between(MIN_TIME, rows * cols / 3);
    let walk = boards::walk(rng, shape, steps)?;
    // Cells of one colour pack most closely.
    let colours = rng.pick(&[grid::ALL, grid::EVEN, !grid::EVEN]);
    let room = all(shape) & colours & !walk.open() & !grid::beside(walk.open());
    let board = walk.with_open(walk.open() | patterns::apart(rng, room, false));
    near_the_longest(rng, board)
}

fn pillars(rng: &mut Rng, shape: Shape) -> Option<Aim> {
    const ODDS_OF_CORNER_TO_CORNER: usize = 3;
    let room = all(shape) & !rng.pick(&[0, boards::rim(all(shape))]);
    let is_roomy = !rng.one_in(ODDS_OF_CORNER_TO_CORNER);
    let open = !patterns::apart(rng, room, is_roomy);
    in_need_of_a_search(placed(rng, shape, open, open, open)?)
}

/// A maze of the atlas, or one near it, since the end of a measure that is not listed may lie there.
fn extreme(rng: &mut Rng) -> Option<Aim> {
    #[derive(Clone, Copy)]
    enum Tweak {
        Nothing,
        Time,
        Ends,
        OneCell,
    }
    use Tweak::*;
    let maze = rng.pick(&atlas::EXTREMES).image(rng.pick(&Symmetry::ALL));
    let board = match rng.pick(&[Nothing, Nothing, Nothing, Time, Ends, OneCell]) {
        Nothing => return Some(Aim { board: maze, times: Times::only(maze.time()) }),
        Time => return in_need_of_a_search(maze),
        Ends => placed(rng, maze.shape(), maze.open(), maze.open(), maze.open())?,
        OneCell => maze.with_open(maze.open() ^ bit(rng.member(grid::ALL)?)),
    };
    near_the_longest(rng, board)
}
