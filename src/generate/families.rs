//! The kinds of maze, each named for its purpose.

use super::boards::{self, Shape, all, last_few, placed, plausible, scattered, sparse};
use crate::generate::rng::Rng;
use crate::maze::grid::{self, bit};
use crate::maze::{Maze, Times};
use crate::solve::frontier;

/// A board and the values of T that serve the purpose, or `None` if this draw missed.
type Aim = Option<(Maze, Times)>;

pub(crate) struct Family {
    pub name: &'static str,
    pub purpose: &'static str,
    /// Its share of the default mix.
    pub(super) weight: usize,
    /// Gets the times allowed, which only those need that build a board around its T.
    pub(super) draw: fn(&mut Rng, Shape, Times) -> Aim,
}

impl Family {
    pub fn named(name: &str) -> Option<&'static Family> {
        FAMILIES.iter().find(|family| family.name == name)
    }
}

impl PartialEq for Family {
    fn eq(&self, other: &Family) -> bool {
        self.name == other.name
    }
}

const fn family(
    name: &'static str,
    weight: usize,
    purpose: &'static str,
    draw: fn(&mut Rng, Shape, Times) -> Aim,
) -> Family {
    Family { name, purpose, weight, draw }
}

pub(crate) static FAMILIES: [Family; 16] = [
    family("uniform", 2, "size, walls and T drawn uniformly", uniform),
    family("planted", 6, "a planted walk with walls around it, so always YES", planted),
    family("full", 4, "a walk that fills the board, up to T = 35, so always YES", full),
    family("shortest", 2, "T on or next to the shortest walk", shortest),
    family("longest", 3, "T on or next to the longest walk", longest),
    family("free-cells", 3, "T on or next to the number of free cells", free_cells),
    family("gaps", 2, "T in a gap between feasible lengths, so always NO", gaps),
    family("dead-ends", 2, "corridors with dead ends", dead_ends),
    family("bottleneck", 2, "two regions joined by a narrow gap", bottleneck),
    family("split", 1, "two regions with no way between them", split),
    family("sealed", 1, "a door or a start walled in, so always NO", sealed),
    family("colours", 2, "walls on one chessboard colour, and a long T", colours),
    family("parity", 1, "T of the wrong parity, so always NO", parity),
    family("corners", 2, "S and D in corners and on edges", corners),
    family("narrow", 1, "boards two cells wide", narrow),
    family("adjacent", 2, "S beside D, so that a walk must go round", adjacent),
];

/// Any T that the textbook cuts let through.
fn searched(board: Maze) -> Aim {
    Some((board, plausible(&board)))
}

/// `edge` itself, a neighbour of the same parity (`edge + 2 * outward`), or seldom one of the other.
fn around(rng: &mut Rng, edge: usize, outward: isize) -> Times {
    let offset = rng.pick(&[0, 0, 0, 2, 2, 2, -2, 1, -1]) * outward;
    Times::only(edge.saturating_add_signed(offset))
}

fn uniform(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    Some((sparse(rng, shape, 8)?, Times::ALL))
}

fn planted(rng: &mut Rng, shape: Shape, allowed: Times) -> Aim {
    let steps = rng.member((allowed & Times::between(1, shape.0 * shape.1 - 1)).bits())?.into();
    let walk = boards::walk(rng, shape, steps)?;
    Some((walk.with_open(walk.open() | scattered(rng, 15)), Times::only(steps)))
}

fn full(rng: &mut Rng, shape: Shape, allowed: Times) -> Aim {
    let most = shape.0 * shape.1 - 1;
    let steps = rng.member((allowed & Times::between(most.saturating_sub(5), most)).bits())?.into();
    let walk = boards::walk(rng, shape, steps)?;
    let spare = if rng.one_in(3) { rng.word() } else { 0 };
    Some((walk.with_open(walk.open() | spare), Times::only(steps)))
}

fn shortest(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    let board = sparse(rng, shape, 6)?;
    Some((board, around(rng, board.shortest()?, -1)))
}

fn longest(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    let board = sparse(rng, shape, 5)?;
    Some((board, around(rng, frontier::times(&board).last()?, 1)))
}

fn free_cells(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    let board = sparse(rng, shape, 4)?;
    let open = board.open_cells();
    let near = Times::between(open - 2, if rng.one_in(3) { open + 1 } else { open - 1 });
    Some((board, near & Times::with_parity_of(board.distance())))
}

/// A ring has a short way round and a long one, and little between.
fn gaps(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    let (rows, cols) = shape;
    let corner = (rng.below(rows / 2), rng.below(cols / 2));
    let area = boards::rectangle(
        corner,
        (rows - 1 - rng.below(rows / 3 + 1).min(rows - 1 - corner.0), cols - 1),
    );
    let (ring, noise) = (boards::rim(area), rng.between(0, 6));
    let open = ring | rng.scatter(noise);
    let board = placed(rng, shape, open, ring, open)?.image(rng.below(4));
    let times = frontier::times(&board);
    Some((board, Times::between(times.first()?, times.last()?) & plausible(&board) & !times))
}

fn dead_ends(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    let (root, openings) = (rng.member(all(shape))?, rng.between(0, 7));
    let open = boards::corridors(rng, shape, root) | rng.scatter(openings);
    searched(placed(rng, shape, open, open, open)?)
}

/// A wall from one side of the board to the other, straight or slanted.
fn barrier(rng: &mut Rng, (rows, cols): Shape) -> u64 {
    let (down, across) = rng.pick(&[(1, 0), (0, 1), (1, 1), (1, -1)]);
    let level = |(row, col): Shape| row as isize * down + col as isize * across;
    let through = level((rng.between(1, (rows - 2).max(1)), rng.between(1, (cols - 2).max(1))));
    grid::cells(all((rows, cols)))
        .filter(|&cell| level(grid::row_col(cell)) == through)
        .map(bit)
        .sum()
}

fn bottleneck(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    let wall = barrier(rng, shape);
    let (gap, second) = (bit(rng.member(wall)?), bit(rng.member(wall)?));
    let open = scattered(rng, 1) & !wall | gap | if rng.one_in(3) { second } else { 0 };
    searched(placed(rng, shape, open, open, open)?)
}

fn split(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    let open = !barrier(rng, shape) & scattered(rng, 1);
    searched(placed(rng, shape, open, open, open)?)
}

fn sealed(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    let door = bit(rng.member(all(shape))?);
    let open = scattered(rng, 2) & !grid::beside(door);
    searched(placed(rng, shape, open, open & !door, door)?.image(8 * rng.below(2)))
}

fn colours(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    let density = rng.between(1, 6);
    let walls = rng.scatter(density) & grid::colour(rng.below(2) as u8);
    let board = boards::anywhere(rng, shape, !walls)?;
    Some((board, last_few(plausible(&board), 3)))
}

fn parity(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    let board = sparse(rng, shape, 3)?;
    Some((board, Times::between(1, board.open_cells()) & !Times::with_parity_of(board.distance())))
}

fn corners(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    let (rows, cols) = (shape.0 - 1, shape.1 - 1);
    let corners = [(0, 0), (0, cols), (rows, 0), (rows, cols)].map(|(r, c)| bit(grid::cell(r, c)));
    let places = [corners.iter().sum(), boards::rim(all(shape))];
    let (open, starts, doors) = (scattered(rng, 5), rng.pick(&places), rng.pick(&places));
    searched(placed(rng, shape, open, starts, doors)?)
}

fn narrow(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    (shape.0.min(shape.1) == 2).then(|| searched(sparse(rng, shape, 3)?))?
}

fn adjacent(rng: &mut Rng, shape: Shape, _: Times) -> Aim {
    let (open, start) = (scattered(rng, 6), bit(rng.member(all(shape))?));
    searched(placed(rng, shape, open, start, grid::beside(start))?)
}
