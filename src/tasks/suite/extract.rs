//! Finds the features of a maze.

use rustc_hash::FxHashSet;
use tempter_core::generate::choices::{Forced, forced};
use tempter_core::maze::grid::{self, Cell, STEPS, bit};
use tempter_core::maze::{LARGE_BOARD_CELLS, MAX_TIME, MIN_TIME, Maze, Symmetry};
use tempter_core::solve::contest::Style;
use tempter_core::solve::{answer, few_walks, frontier};

use super::features::{Direction, Feature, WalkEnd};

// Mistakes show near a bound, so all values beyond these limits count as the same.
const MAX_MISSING_CELLS: i8 = 3;
const MAX_SPARE_CELLS: i8 = 4;
const MAX_MISSING_STEPS: i8 = 3;
const MAX_DETOUR: i8 = 7;
const MAX_DISTANCE: i8 = 3;

/// How many values of T on each side of the maze's own are checked for a walk.
const NEARBY_TIMES: usize = 4;

/// A walk nearly fills its board if the open cells exceed its steps by no more than this.
const NEARLY_FULL: i8 = 2;
/// A board is open with no more walls than this.
const MAX_WALLS_OF_OPEN_BOARD: i8 = 2;
/// A long walk has at least this many steps, on a large board.
const LONG_WALK_STEPS: usize = 24;

/// Numbers of nodes after which a program might give up or guess.
const LONG_SEARCH_MARKS: [u64; 5] = [10_000, 30_000, 100_000, 300_000, 1_000_000];

/// A program often limits the moves that it tries only on long walks. So the values of T are split
/// into bands of this width, and a feature counts separately in each.
const TIMES_IN_A_BAND: usize = 3;

/// Roughly how many features one step of a walk has. It is only used to reserve memory.
const FEATURES_PER_STEP: usize = 9;

/// The `size` that features hold.
fn size_class(maze: &Maze) -> i8 {
    (maze.area() / 10) as i8
}

pub(super) fn features(maze: &Maze, yes: bool) -> Vec<Feature> {
    let nodes = Style::TEXTBOOK.all_nodes(maze);
    let mut all = of_any_maze(maze, yes, nodes);
    // If the textbook cuts settle a maze with no search, its other features test nothing.
    if nodes > 1 {
        all.extend(of_the_ends(maze, yes));
        all.extend(if yes { of_a_yes(maze) } else { of_a_no(maze) });
    }
    all
}

fn of_any_maze(maze: &Maze, yes: bool, nodes: u64) -> Vec<Feature> {
    let [rows, cols, time, open, walls] =
        [maze.rows(), maze.cols(), maze.time(), maze.open_cells(), maze.wall_count()]
            .map(|it| it as i8);
    let size = size_class(maze);
    let spare = (open - 1 - time).clamp(-MAX_MISSING_CELLS, MAX_SPARE_CELLS);
    let detour = time - maze.distance() as i8;
    let window = (1 << (2 * NEARBY_TIMES + 1)) - 1;
    // The lowest bit stands for T minus `NEARBY_TIMES`.
    let nearby = ((frontier::times(maze).bits() << NEARBY_TIMES) >> maze.time()) & window;
    let mut all = vec![
        Feature::Shape { yes, rows, cols },
        Feature::Time { yes, time },
        Feature::SpareCells { yes, size, spare, parity: detour % 2 },
        Feature::Detour { yes, size, steps: detour.clamp(-MAX_MISSING_STEPS, MAX_DETOUR) },
        Feature::Walls { yes, count: walls },
        Feature::NearbyTimes { size, feasible: nearby as u16 },
        Feature::SearchSize { yes, size, log_nodes: nodes.ilog2() as i8 },
    ];
    if [MIN_TIME, MAX_TIME].contains(&maze.time()) {
        all.push(Feature::TimeAtBound { yes, time, size });
    }
    all
}

fn of_the_ends(maze: &Maze, yes: bool) -> [Feature; 4] {
    let (start, door) = maze.ends();
    let ((start_row, start_col), (door_row, door_col)) = (maze.start(), maze.door());
    let (down, right) = (door_row as i8 - start_row as i8, door_col as i8 - start_col as i8);
    let exits = |cell| (grid::beside(bit(cell)) & maze.open()).count_ones() as i8;
    let distance = (maze.distance() as i8).min(MAX_DISTANCE);
    [
        Feature::EndAt { yes, end: WalkEnd::Start, cell: start },
        Feature::EndAt { yes, end: WalkEnd::Door, cell: door },
        Feature::DoorOffset { yes, down, right },
        Feature::Exits { yes, of_start: exits(start), of_door: exits(door), distance },
    ]
}

fn of_a_no(maze: &Maze) -> Vec<Feature> {
    use Symmetry as S;
    let [rows, cols, walls] = [maze.rows(), maze.cols(), maze.wall_count()].map(|it| it as i8);
    let mut all = Vec::new();
    for most_walls in walls..=MAX_WALLS_OF_OPEN_BOARD {
        all.push(Feature::OpenNo { rows, cols, most_walls });
    }
    for wall in grid::cells(maze.walls()) {
        if answer(&maze.with_open(maze.open() | bit(wall))) {
            all.push(Feature::KeyWall(wall));
        }
    }
    // These symmetries put each side of the board at the bottom in turn.
    for side in [S::IDENTITY, S::FLIP_ROWS, S::TRANSPOSE, S::TURN_LEFT] {
        if with_one_more_row(maze.image(side)).is_some_and(|larger| answer(&larger)) {
            all.push(Feature::KeySide { side, size: size_class(maze) });
        }
    }
    all
}

fn with_one_more_row(maze: Maze) -> Option<Maze> {
    let (start, door) = maze.ends();
    Maze::from_bits((maze.rows() + 1, maze.cols()), !maze.walls(), start, door, maze.time())
}

fn of_a_yes(maze: &Maze) -> Vec<Feature> {
    let [rows, cols, time, open] =
        [maze.rows(), maze.cols(), maze.time(), maze.open_cells()].map(|it| it as i8);
    let (start, door) = maze.ends();
    let mut all = Vec::new();
    if open - time <= NEARLY_FULL {
        all.push(Feature::NearlyFull { rows, cols, open_minus_time: open - time });
        if maze.wall_count() == 0 {
            all.push(Feature::NearlyFullWithoutWalls { rows, cols });
        }
    }
    if maze.area() >= LARGE_BOARD_CELLS && maze.time() >= LONG_WALK_STEPS {
        all.push(Feature::EndOfLongWalk { end: WalkEnd::Start, cell: start });
        all.push(Feature::EndOfLongWalk { end: WalkEnd::Door, cell: door });
    }
    if let Some(walks) = few_walks(maze) {
        all.push(Feature::FewWalks { time, is_unique: walks.len() == 1 });
        let mut common = of_walk(maze, &walks[0]);
        for walk in &walks[1..] {
            let of_this = of_walk(maze, walk);
            common.retain(|feature| of_this.contains(feature));
        }
        all.extend(common);
    }
    all
}

/// The orders of the directions in which the textbook search takes long to find this maze's walk.
pub(super) fn long_searches(maze: &Maze) -> Vec<Feature> {
    let mut all = Vec::new();
    for (order, nodes) in (0..).zip(Style::TEXTBOOK.nodes_in_each_order(maze)) {
        for (mark, least) in (0..).zip(LONG_SEARCH_MARKS) {
            if nodes > least {
                all.push(Feature::LongSearch { order, mark });
            }
        }
    }
    all
}

/// The preferences of a greedy search that every walk of this maze goes against.
pub(super) fn forced_choices(maze: &Maze) -> Vec<Feature> {
    let band = (maze.time() / TIMES_IN_A_BAND) as u8;
    let mut all = Vec::new();
    for Forced { preference, from_door, moves: most } in forced(maze) {
        for moves in 1..=most as u8 {
            all.push(Feature::PassesOver { preference, moves, from_door, band });
        }
    }
    all
}

fn of_walk(maze: &Maze, walk: &[Cell]) -> FxHashSet<Feature> {
    let (start, door) = maze.ends();
    let far_corner = grid::cell(maze.rows() - 1, maze.cols() - 1);
    let directions: Vec<Direction> =
        walk.windows(2).map(|step| step[1] as i8 - step[0] as i8).collect();
    let mut all =
        FxHashSet::with_capacity_and_hasher(FEATURES_PER_STEP * walk.len(), Default::default());
    for (index, (&from, &direction)) in walk.iter().zip(&directions).enumerate() {
        let rest = &directions[index..];
        let (is_first, is_last) = (index == 0, rest.len() == 1);
        let length = rest.iter().take_while(|&&next| next == direction).count() as i8;
        let to_door = grid::distance(from, door) as i8;
        all.extend([
            Feature::Step { from, direction },
            Feature::StepFromFarCorner { offset: far_corner - from, direction },
            Feature::StepInWalk { from, direction, is_first, is_last },
            Feature::Visits { far_corner, cell: from },
            Feature::StraightRun { direction, length },
            Feature::DistanceToDoor(to_door),
            Feature::Strays(to_door - maze.distance() as i8),
        ]);
        if let Some(&directions) = rest.first_chunk() {
            all.insert(Feature::TwoSteps { from, directions });
        }
        if let Some(&directions) = rest.first_chunk() {
            all.insert(Feature::FourSteps(directions));
        }
        let ends = [(WalkEnd::Start, start, index == 1), (WalkEnd::Door, door, is_last)];
        for (end, cell, is_next_on_the_walk) in ends {
            let side = cell as i8 - from as i8;
            if STEPS.contains(&side) && !is_next_on_the_walk {
                all.insert(Feature::PassesBy { end, side, direction });
            }
        }
    }
    all
}
