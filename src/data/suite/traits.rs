//! What a maze tests, in terms that name no mistake.
//!
//! A suite that has each trait a few times over catches mistakes that nobody listed. A solver that
//! cannot take some step fails the maze whose every walk takes that step; one that walks through
//! some wall fails the maze that only that wall keeps from being YES.

use std::collections::BTreeSet;

use crate::maze::grid::{self, Cell, STEPS, bit};
use crate::maze::{MAX_TIME, MIN_TIME, Maze};
use crate::solve::contest::Style;
use crate::solve::{answer, frontier};

/// The numbers are cells, steps, lengths and the like; only their equality matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Trait(Kind, [i8; 4]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Shape,
    Time,
    TimeBound,
    /// How many open cells a walk of T steps leaves over.
    Spare,
    /// How many steps T has beyond the distance.
    Detour,
    Walls,
    End,
    Offset,
    Neighbours,
    /// Which nearby values of T have a walk.
    Nearby,
    /// The magnitude of the textbook search's nodes.
    Effort,
    /// The same for one order of the directions, on a costly YES.
    LongSearch,
    /// A NO that takes a search although the board has hardly any walls.
    Roomy,
    /// A wall without which the answer is YES.
    KeyWall,
    /// A side on which one more row or column makes the answer YES.
    KeySide,
    // The rest hold of every walk in the maze.
    Step,
    Cell,
    Turn,
    Run,
    Pattern,
    Passes,
    Strays,
    FewWalks,
}

impl Trait {
    fn new<const N: usize>(kind: Kind, numbers: [i8; N]) -> Trait {
        Trait(kind, std::array::from_fn(|index| numbers.get(index).copied().unwrap_or(i8::MIN)))
    }

    /// What one more case with this trait is worth, if `times` have it already: a quarter as much
    /// the second time, a ninth the third. What a suite promises comes first, but only once.
    pub fn worth(self, times: u64) -> u64 {
        (self.weight(times == 0) << 20) / (times + 1).pow(2)
    }

    fn weight(self, is_new: bool) -> u64 {
        match self.0 {
            Kind::Shape | Kind::Time | Kind::TimeBound if is_new => 1000,
            Kind::Shape | Kind::Time | Kind::TimeBound => 8,
            Kind::Run
            | Kind::Roomy
            | Kind::Effort
            | Kind::LongSearch
            | Kind::KeySide
            | Kind::Strays => 20,
            Kind::Step
            | Kind::Spare
            | Kind::Detour
            | Kind::Nearby
            | Kind::Passes
            | Kind::FewWalks => 8,
            Kind::Walls | Kind::End | Kind::Neighbours | Kind::KeyWall => 4,
            Kind::Offset | Kind::Cell | Kind::Turn | Kind::Pattern => 2,
        }
    }
}

/// A maze with more walks than this is taken to force nothing.
const FEW_WALKS: usize = 24;
const WALK_NODES: u32 = 20_000;

pub(super) fn traits(maze: &Maze, yes: bool) -> Vec<Trait> {
    let ((start, door), times) = (maze.ends(), frontier::times(maze));
    let [rows, cols, time, open] =
        [maze.rows(), maze.cols(), maze.time(), maze.open_cells()].map(|n| n as i8);
    let (a, size, distance) =
        (i8::from(yes), (maze.area() / 10) as i8, grid::distance(start, door) as i8);
    let degree = |cell| (grid::beside(bit(cell)) & maze.open()).count_ones() as i8;
    let nearby = (times.bits() << 4 >> time & 0x1FF) as i16;
    let nodes = Style::TEXTBOOK.nodes(maze, u64::MAX).unwrap_or(1);
    let mut all = vec![
        Trait::new(Kind::Shape, [a, rows, cols]),
        Trait::new(Kind::Time, [a, time]),
        Trait::new(Kind::Spare, [a, size, (open - 1 - time).clamp(-3, 4), (time - distance) % 2]),
        Trait::new(Kind::Detour, [a, size, (time - distance).clamp(-3, 7)]),
        Trait::new(Kind::Walls, [a, rows * cols - open]),
        Trait::new(Kind::Nearby, [size, (nearby / 32) as i8, (nearby % 32) as i8]),
        Trait::new(Kind::Effort, [a, nodes.ilog2() as i8, size]),
    ];
    if [MIN_TIME, MAX_TIME].contains(&maze.time()) {
        all.push(Trait::new(Kind::TimeBound, [a, time, size]));
    }
    // Whatever else a maze has is wasted if the textbook cuts settle it with no search.
    if nodes == 1 {
        return all;
    }
    let ((r0, c0), (r1, c1)) = (maze.start(), maze.door());
    all.extend([
        Trait::new(Kind::End, [a, 0, start as i8]),
        Trait::new(Kind::End, [a, 1, door as i8]),
        Trait::new(Kind::Offset, [a, r1 as i8 - r0 as i8, c1 as i8 - c0 as i8]),
        Trait::new(Kind::Neighbours, [a, degree(start), degree(door), distance.min(3)]),
    ]);
    if yes {
        all.extend((open - time <= 2).then(|| Trait::new(Kind::Spare, [rows, cols, open - time])));
        all.extend(
            (open == rows * cols && open - time <= 2)
                .then(|| Trait::new(Kind::Shape, [2, rows, cols])),
        );
        let is_near_full = maze.area() >= 30 && time >= 24;
        let ends =
            [(2, start), (3, door)].map(|(end, cell)| Trait::new(Kind::End, [a, end, cell as i8]));
        all.extend(ends.into_iter().filter(|_| is_near_full));
        all.extend(forced(maze));
    } else {
        let walls = rows * cols - open;
        all.extend((walls..=2).map(|most| Trait::new(Kind::Roomy, [rows, cols, most])));
        all.extend(near_misses(maze));
    }
    all
}

/// The orders of the directions in which the textbook search takes long to find this maze's walk.
pub(super) fn long_searches(maze: &Maze) -> Vec<Trait> {
    let mut all = Vec::new();
    for order in 0..Style::ORDERS {
        let nodes = Style { order, ..Style::TEXTBOOK }.nodes(maze, u64::MAX).unwrap_or(0);
        let passed = [10_000, 30_000, 100_000, 300_000, 1_000_000]
            .into_iter()
            .take_while(|&mark| nodes > mark);
        all.extend(
            (0..).zip(passed).map(|(level, _)| Trait::new(Kind::LongSearch, [order as i8, level])),
        );
    }
    all
}

fn near_misses(maze: &Maze) -> impl Iterator<Item = Trait> {
    let walls =
        grid::cells(maze.walls()).filter(|&wall| answer(&maze.with_open(maze.open() | bit(wall))));
    // Images put each side at the bottom in turn.
    let sides = [0, 1, 4, 6].into_iter().filter(|&side| {
        let (image, (rows, cols)) = (maze.image(side), maze.image(side).shape());
        let ((start, door), open) = (image.ends(), !image.walls());
        Maze::from_bits((rows + 1, cols), open, start, door, image.time())
            .is_some_and(|wider| answer(&wider))
    });
    let walls = walls.map(|wall| Trait::new(Kind::KeyWall, [wall as i8]));
    walls.chain(sides.map(|side| Trait::new(Kind::KeySide, [side as i8, (maze.area() / 10) as i8])))
}

/// What all the maze's walks have in common, if they are few.
fn forced(maze: &Maze) -> BTreeSet<Trait> {
    let (mut walks, mut nodes) = (Vec::new(), 0);
    let (start, _) = maze.ends();
    if !list_walks(maze, &mut vec![start], maze.open() & !bit(start), &mut walks, &mut nodes) {
        return BTreeSet::new();
    }
    let mut common =
        walks.iter().map(|walk| of_walk(maze, walk)).reduce(|a, b| &a & &b).unwrap_or_default();
    common.insert(Trait::new(Kind::FewWalks, [maze.time() as i8, i8::from(walks.len() == 1)]));
    common
}

/// Returns false if there are too many, or they take too long to list.
fn list_walks(
    maze: &Maze,
    walk: &mut Vec<Cell>,
    free: u64,
    walks: &mut Vec<Vec<Cell>>,
    nodes: &mut u32,
) -> bool {
    let (at, door, left) = (walk[walk.len() - 1], maze.ends().1, maze.time() + 1 - walk.len());
    *nodes += 1;
    if at == door || grid::distance(at, door) as usize > left {
        walks.extend((at == door && left == 0).then(|| walk.clone()));
        return walks.len() <= FEW_WALKS && *nodes <= WALK_NODES;
    }
    grid::cells(grid::beside(bit(at)) & free).all(|next| {
        walk.push(next);
        let goes_on = list_walks(maze, walk, free & !bit(next), walks, nodes);
        walk.pop();
        goes_on
    })
}

fn of_walk(maze: &Maze, walk: &[Cell]) -> BTreeSet<Trait> {
    let (start, door) = maze.ends();
    let steps: Vec<i8> = walk.windows(2).map(|pair| pair[1] as i8 - pair[0] as i8).collect();
    let far_corner = grid::cell(maze.rows() - 1, maze.cols() - 1) as i8;
    let mut all = BTreeSet::new();
    for (second, (&cell, &step)) in walk.iter().zip(&steps).enumerate() {
        let (place, rest) = (cell as i8, &steps[second..]);
        let role = i8::from(second == 0) + 2 * i8::from(rest.len() == 1);
        let run = rest.iter().take_while(|&&next| next == step).count() as i8;
        let (away, ahead) = (grid::distance(cell, door) as i8, grid::distance(start, door) as i8);
        all.extend([
            // Bounds go wrong at either end, so a cell counts from both corners.
            Trait::new(Kind::Step, [0, place, step]),
            Trait::new(Kind::Step, [1, far_corner - place, step]),
            Trait::new(Kind::Turn, [place, step, 0, role]),
            Trait::new(Kind::Cell, [far_corner, place]),
            Trait::new(Kind::Run, [step, run]),
            Trait::new(Kind::Strays, [0, away]),
            Trait::new(Kind::Strays, [1, away - ahead]),
        ]);
        all.extend(rest.first_chunk().map(|&[a, b]| Trait::new(Kind::Turn, [place, a, b])));
        all.extend(rest.first_chunk().map(|&four| Trait::new::<4>(Kind::Pattern, four)));
        for (end, is_next) in [(start, second == 1), (door, rest.len() == 1)] {
            let side = end as i8 - place;
            all.extend(
                (STEPS.contains(&side) && !is_next)
                    .then(|| Trait::new(Kind::Passes, [i8::from(end == door), side, step])),
            );
        }
    }
    all
}
