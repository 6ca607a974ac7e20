//! Works out the traits of a maze.

use rustc_hash::FxHashSet;
use tempter_core::generate::choices::{Forced, forced};
use tempter_core::maze::grid::{self, Cell, STEPS, bit};
use tempter_core::maze::{LARGE_BOARD_CELLS, MAX_TIME, MIN_TIME, Maze, Symmetry};
use tempter_core::solve::contest::Style;
use tempter_core::solve::{answer, few_walks, frontier};

use super::{Direction, Trait, WalkEnd};

// Mistakes lie near a bound, so all values past these count as one.
const MOST_MISSING_CELLS: i8 = 3;
const MOST_SPARE_CELLS: i8 = 4;
const MOST_MISSING_STEPS: i8 = 3;
const MOST_DETOUR: i8 = 7;
const FAR_APART: i8 = 3;
/// Values of T on each side of the maze's own.
const NEARBY_TIMES: usize = 4;

/// A walk nearly fills its board if the open cells exceed its steps by no more than this.
const NEARLY_FULL: i8 = 2;
/// A board is open with no more walls than this.
const MOST_WALLS_OF_OPEN_BOARD: i8 = 2;
/// A long walk has at least this many steps, on a large board.
const LONG_WALK_STEPS: usize = 24;

/// Nodes after which a program might give up or guess.
const LONG_SEARCH_MARKS: [u64; 5] = [10_000, 30_000, 100_000, 300_000, 1_000_000];

/// A limit on the moves tried is often for long walks only, so each band of this many values of T
/// counts by itself.
const TIMES_IN_A_BAND: usize = 3;

/// About this many, which saves a set from growing.
const TRAITS_OF_A_STEP: usize = 9;

/// The facts of a maze as the small numbers that traits hold.
#[derive(Clone, Copy)]
struct Numbers {
    rows: i8,
    cols: i8,
    time: i8,
    open: i8,
    walls: i8,
    distance: i8,
    size: i8,
}

impl Numbers {
    fn of(maze: &Maze) -> Numbers {
        Numbers {
            rows: maze.rows() as i8,
            cols: maze.cols() as i8,
            time: maze.time() as i8,
            open: maze.open_cells() as i8,
            walls: maze.wall_count() as i8,
            distance: maze.distance() as i8,
            size: (maze.area() / 10) as i8,
        }
    }
}

pub(crate) fn traits(maze: &Maze, yes: bool) -> Vec<Trait> {
    let nodes = Style::TEXTBOOK.all_nodes(maze);
    let mut all = of_any_maze(maze, yes, nodes);
    // Whatever else a maze has is wasted if the textbook cuts settle it with no search.
    if nodes > 1 {
        all.extend(of_the_ends(maze, yes));
        all.extend(if yes { of_a_yes(maze) } else { of_a_no(maze) });
    }
    all
}

fn of_any_maze(maze: &Maze, yes: bool, nodes: u64) -> Vec<Trait> {
    let Numbers { rows, cols, time, open, walls, distance, size } = Numbers::of(maze);
    let spare = (open - 1 - time).clamp(-MOST_MISSING_CELLS, MOST_SPARE_CELLS);
    let detour = time - distance;
    let window = (1 << (2 * NEARBY_TIMES + 1)) - 1;
    // The lowest bit stands for T less `NEARBY_TIMES`.
    let nearby = ((frontier::times(maze).bits() << NEARBY_TIMES) >> maze.time()) & window;
    let mut all = vec![
        Trait::Shape { yes, rows, cols },
        Trait::Time { yes, time },
        Trait::SpareCells { yes, size, spare, parity: detour % 2 },
        Trait::Detour { yes, size, steps: detour.clamp(-MOST_MISSING_STEPS, MOST_DETOUR) },
        Trait::Walls { yes, count: walls },
        Trait::NearbyTimes { size, feasible: nearby as u16 },
        Trait::Thoroughness { yes, size, log_nodes: nodes.ilog2() as i8 },
    ];
    if [MIN_TIME, MAX_TIME].contains(&maze.time()) {
        all.push(Trait::TimeAtBound { yes, time, size });
    }
    all
}

fn of_the_ends(maze: &Maze, yes: bool) -> [Trait; 4] {
    let (start, door) = maze.ends();
    let ((start_row, start_col), (door_row, door_col)) = (maze.start(), maze.door());
    let (down, right) = (door_row as i8 - start_row as i8, door_col as i8 - start_col as i8);
    let exits = |cell| (grid::beside(bit(cell)) & maze.open()).count_ones() as i8;
    let distance = (maze.distance() as i8).min(FAR_APART);
    [
        Trait::EndAt { yes, end: WalkEnd::Start, cell: start },
        Trait::EndAt { yes, end: WalkEnd::Door, cell: door },
        Trait::DoorOffset { yes, down, right },
        Trait::Exits { yes, of_start: exits(start), of_door: exits(door), distance },
    ]
}

fn of_a_no(maze: &Maze) -> Vec<Trait> {
    use Symmetry as S;
    let Numbers { rows, cols, walls, size, .. } = Numbers::of(maze);
    let mut all = Vec::new();
    for most_walls in walls..=MOST_WALLS_OF_OPEN_BOARD {
        all.push(Trait::OpenNo { rows, cols, most_walls });
    }
    for wall in grid::cells(maze.walls()) {
        if answer(&maze.with_open(maze.open() | bit(wall))) {
            all.push(Trait::KeyWall(wall));
        }
    }
    // These put each side at the bottom in turn.
    for side in [S::IDENTITY, S::FLIP_ROWS, S::TRANSPOSE, S::TURN_LEFT] {
        if with_one_more_row(maze.image(side)).is_some_and(|larger| answer(&larger)) {
            all.push(Trait::KeySide { side, size });
        }
    }
    all
}

fn with_one_more_row(maze: Maze) -> Option<Maze> {
    let (start, door) = maze.ends();
    Maze::from_bits((maze.rows() + 1, maze.cols()), !maze.walls(), start, door, maze.time())
}

fn of_a_yes(maze: &Maze) -> Vec<Trait> {
    let Numbers { rows, cols, time, open, walls, .. } = Numbers::of(maze);
    let (start, door) = maze.ends();
    let mut all = Vec::new();
    if open - time <= NEARLY_FULL {
        all.push(Trait::NearlyFull { rows, cols, open_less_time: open - time });
        if walls == 0 {
            all.push(Trait::NearlyFullWithoutWalls { rows, cols });
        }
    }
    if maze.area() >= LARGE_BOARD_CELLS && maze.time() >= LONG_WALK_STEPS {
        all.push(Trait::EndOfLongWalk { end: WalkEnd::Start, cell: start });
        all.push(Trait::EndOfLongWalk { end: WalkEnd::Door, cell: door });
    }
    if let Some(walks) = few_walks(maze) {
        all.push(Trait::FewWalks { time, is_unique: walks.len() == 1 });
        let mut common = of_walk(maze, &walks[0]);
        for walk in &walks[1..] {
            let of_this = of_walk(maze, walk);
            common.retain(|which| of_this.contains(which));
        }
        all.extend(common);
    }
    all
}

/// The orders of the directions in which the textbook search takes long to find this maze's walk.
pub(crate) fn long_searches(maze: &Maze) -> Vec<Trait> {
    let mut all = Vec::new();
    for (order, nodes) in (0..).zip(Style::TEXTBOOK.nodes_in_each_order(maze)) {
        for (mark, least) in (0..).zip(LONG_SEARCH_MARKS) {
            if nodes > least {
                all.push(Trait::LongSearch { order, mark });
            }
        }
    }
    all
}

/// The rules of thumb that every walk of this maze goes against.
pub(crate) fn forced_choices(maze: &Maze) -> Vec<Trait> {
    let band = (maze.time() / TIMES_IN_A_BAND) as u8;
    let mut all = Vec::new();
    for Forced { preference, from_door, moves: most } in forced(maze) {
        for moves in 1..=most as u8 {
            all.push(Trait::PassesOver { preference, moves, from_door, band });
        }
    }
    all
}

fn of_walk(maze: &Maze, walk: &[Cell]) -> FxHashSet<Trait> {
    let (start, door) = maze.ends();
    let far_corner = grid::cell(maze.rows() - 1, maze.cols() - 1);
    let directions: Vec<Direction> =
        walk.windows(2).map(|two| two[1] as i8 - two[0] as i8).collect();
    let mut all =
        FxHashSet::with_capacity_and_hasher(TRAITS_OF_A_STEP * walk.len(), Default::default());
    for (index, (&from, &direction)) in walk.iter().zip(&directions).enumerate() {
        let rest = &directions[index..];
        let (is_first, is_last) = (index == 0, rest.len() == 1);
        let length = rest.iter().take_while(|&&next| next == direction).count() as i8;
        let to_door = grid::distance(from, door) as i8;
        all.extend([
            Trait::Step { from, direction },
            Trait::StepFromFarCorner { offset: far_corner - from, direction },
            Trait::StepInWalk { from, direction, is_first, is_last },
            Trait::Visits { far_corner, cell: from },
            Trait::StraightRun { direction, length },
            Trait::DistanceToDoor(to_door),
            Trait::Strays(to_door - maze.distance() as i8),
        ]);
        if let Some(&directions) = rest.first_chunk() {
            all.insert(Trait::TwoSteps { from, directions });
        }
        if let Some(&directions) = rest.first_chunk() {
            all.insert(Trait::FourSteps(directions));
        }
        let ends = [(WalkEnd::Start, start, index == 1), (WalkEnd::Door, door, is_last)];
        for (end, cell, is_next_on_the_walk) in ends {
            let side = cell as i8 - from as i8;
            if STEPS.contains(&side) && !is_next_on_the_walk {
                all.insert(Trait::PassesBy { end, side, direction });
            }
        }
    }
    all
}
