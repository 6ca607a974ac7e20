//! One contest-style search, and every mistake that can be made in it.
//!
//! With no mistake it is a right solution. Each fault changes the line where it is really made.

use super::catalogue::{Fault, Mistake, definition};
use super::reply::Reply;
use crate::maze::grid::{self, Cell, bit};
use crate::maze::{MAX_TIME, Maze, Shape, Symmetry};
use crate::solve::contest::Style;

/// Choices that make no difference in a right solution, but change what some faults do.
#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    /// A cell is checked and marked by the call that enters it, after the cuts.
    marks_late: bool,
    /// The door is marked like any other cell.
    marks_door: bool,
    /// Whatever is not `X` can be entered, even where no maze has been read into the array.
    tests_for_walls: bool,
    /// A cut at the root prints NO itself, without a look at the flag.
    says_no_at_once: bool,
}

impl Habits {
    pub fn that_matter_to(fault: Fault) -> Vec<Habits> {
        let plain = Habits::default();
        let late = Habits { marks_late: true, ..plain };
        let door = Habits { marks_door: true, ..plain };
        let walls = Habits { tests_for_walls: true, ..plain };
        match fault {
            Fault::NoUnmark => vec![plain, late, door, Habits { marks_late: true, ..door }],
            Fault::MarksNotReset | Fault::LastRowExcluded | Fault::FirstColumnExcluded => {
                vec![plain, late]
            }
            Fault::SwappedBounds => vec![plain, late, walls, Habits { marks_late: true, ..walls }],
            Fault::StaleBorder => vec![plain, walls],
            Fault::FoundNotReset => vec![plain, Habits { says_no_at_once: true, ..plain }],
            _ => vec![plain],
        }
    }
}

/// Why a search ended without returning.
enum Abort {
    OutOfNodes,
    StoppedAtDoor,
    Crash,
}

/// The simulated program, with its global variables, which outlive a case.
pub(super) struct Simulation {
    fault: Fault,
    pub mistake: Mistake,
    pub style: Style,
    habits: Habits,
    steps: [i8; 4],
    /// The most nodes for one case.
    pub budget: u64,
    nodes: u64,
    /// The cells of the grid array that hold no wall.
    grid: u64,
    marks: u64,
    found: bool,
    walls: usize,
    /// The cells that have been entered at each second.
    tried: [u64; MAX_TIME + 1],
    /// Whether the last call ended at a cut.
    was_cut: bool,
    /// What the bounds check lets through, which depends on the shape alone.
    moves: Moves,
}

/// For each cell of a board of some shape, where each of the four steps leads.
struct Moves {
    shape: Shape,
    /// A cell is worked out when it is first left.
    known: u64,
    from: [[Move; 4]; 64],
}

#[derive(Clone, Copy, Default)]
struct Move {
    to: Cell,
    crashes: bool,
    /// The cell as a set, which is empty if the step fails the bounds check.
    cell: u64,
    /// What entering it tests and sets among the marks.
    mark: u64,
}

impl Simulation {
    pub fn new(fault: Fault, style: Style, habits: Habits, budget: u64) -> Simulation {
        Simulation {
            fault,
            mistake: definition(fault).mistake,
            style,
            habits,
            steps: style.steps(),
            budget,
            nodes: 0,
            grid: if habits.tests_for_walls { u64::MAX } else { 0 },
            marks: 0,
            found: false,
            walls: 0,
            tried: [0; _],
            was_cut: false,
            moves: Moves { shape: (0, 0), known: 0, from: [[Move::default(); 4]; 64] },
        }
    }

    fn has(&self, fault: Fault) -> bool {
        self.fault == fault
    }

    pub fn reply(&mut self, maze: &Maze) -> Reply {
        self.read(maze);
        let maze = &if self.style.from_door { maze.image(Symmetry::SWAP_ENDS) } else { *maze };
        if self.is_too_long(maze) && self.has(Fault::SkippedHeader) {
            return Reply::Hang;
        }
        if self.gives_up_at_once(maze) {
            return Reply::Answer(self.found && !self.habits.says_no_at_once);
        }

        let (start, _) = maze.ends();
        if !self.has(Fault::StartNotMarked) {
            self.marks |= self.mark(maze, start);
        }
        let searched = self.search(maze, start, 0);
        if !matches!(searched, Ok(true)) {
            self.marks &= !self.mark(maze, start);
        }
        match searched {
            Ok(found) => self.found |= found,
            // The flag was left set, so the rest of the search could not change the answer.
            Err(Abort::OutOfNodes) if self.found => {}
            Err(abort) => {
                self.marks = 0;
                return match abort {
                    Abort::OutOfNodes => Reply::Undecided,
                    Abort::StoppedAtDoor => Reply::Answer(false),
                    Abort::Crash => Reply::Crash,
                };
            }
        }
        Reply::Answer(self.found)
    }

    fn read(&mut self, maze: &Maze) {
        if !self.has(Fault::FoundNotReset) {
            self.found = false;
        }
        if !self.has(Fault::MarksNotReset) {
            self.marks = 0;
        }
        if !self.has(Fault::WallsNotReset) {
            self.walls = 0;
        }
        self.tried = [0; _];
        self.nodes = 0;
        if self.moves.shape != maze.shape() {
            (self.moves.shape, self.moves.known) = (maze.shape(), 0);
        }
        self.grid = self.grid & !maze.walls() | maze.open();
        self.walls += maze.wall_count();
    }

    /// The free-cell cut, which goes by the program's own count of the walls.
    fn is_too_long(&self, maze: &Maze) -> bool {
        let free = maze.area().saturating_sub(self.walls);
        self.style.free_cell_cut.is_some_and(|spare| maze.time() >= free + spare)
    }

    fn gives_up_at_once(&self, maze: &Maze) -> bool {
        let (start, _) = maze.ends();
        let (start_row, start_col) = grid::row_col(start);
        self.is_too_long(maze)
            || self.habits.marks_late && self.marks & bit(start) != 0
            || self.habits.marks_late
                && !self.passes_bounds_check(maze, start_row as i8, start_col as i8)
            || self.style.parity_cut && maze.distance() % 2 != maze.time() % 2
            || matches!(self.mistake, Mistake::RootCut(cut) if cut(maze))
    }

    #[inline(always)]
    fn search(&mut self, maze: &Maze, at: Cell, second: usize) -> Result<bool, Abort> {
        self.nodes += 1;
        if self.nodes > self.budget {
            return Err(Abort::OutOfNodes);
        }
        let (_, door) = maze.ends();
        if at == door {
            if self.accepts_arrival(second, maze.time()) {
                return Ok(true);
            }
            if self.has(Fault::StopAtDoor) {
                return Err(Abort::StoppedAtDoor);
            }
            if self.has(Fault::DoorErased) {
                self.grid &= !bit(door);
            }
            if !self.style.crosses_door && !self.has(Fault::DoorCrossed) {
                return Ok(false);
            }
        }
        self.was_cut = !self.has(Fault::AtLeastTime) && self.gives_up(maze, at, second);
        if self.was_cut {
            return Ok(false);
        }
        self.move_on(maze, at, second)
    }

    fn move_on(&mut self, maze: &Maze, at: Cell, second: usize) -> Result<bool, Abort> {
        let (_, door) = maze.ends();
        let unmarked = if self.has(Fault::DoorCrossed) { bit(door) } else { 0 };
        self.learn_moves(maze, at);
        let from = usize::from(at % 64);
        let is_tried = |program: &Self, index: usize| {
            let Move { crashes, cell, mark, .. } = program.moves.from[from][index];
            crashes | (program.grid & cell != 0) & (program.marks & mark & !unmarked == 0)
        };
        // One loop over the open directions mispredicts less than a test for each. A search can
        // shut a direction, so each is tested again, but it never opens one.
        let mut open = 0;
        for index in 0..4 {
            open |= u64::from(is_tried(self, index)) << index;
        }
        let mut found = false;
        for index in grid::cells(open).map(|index| usize::from(index % 4)) {
            let Move { to: next, crashes, mark, .. } = self.moves.from[from][index];
            if crashes {
                return Err(Abort::Crash);
            } else if !is_tried(self, index) {
                continue;
            }
            let mark = mark & !unmarked;
            self.marks |= mark;
            found = self.search(maze, next, second + 1)?;
            if found && !self.has(Fault::ResultOverwritten) || self.has(Fault::FirstBranchOnly) {
                break;
            }
            if !self.has(Fault::NoUnmark) || !self.really_marked(next == door) {
                self.marks &= !mark;
            }
        }
        self.was_cut = false;
        Ok(found)
    }

    #[inline(always)]
    fn learn_moves(&mut self, maze: &Maze, at: Cell) {
        if self.moves.known & bit(at) != 0 {
            return;
        }
        self.moves.known |= bit(at);
        self.moves.from[usize::from(at)] =
            self.steps.map(|step| match self.neighbour(maze, at, step) {
                Ok(Some(to)) if self.has(Fault::NoMarks) => {
                    Move { to, cell: bit(to), ..Move::default() }
                }
                Ok(Some(to)) => {
                    Move { to, crashes: false, cell: bit(to), mark: self.mark(maze, to) }
                }
                Ok(None) => Move::default(),
                Err(_) => Move { crashes: true, ..Move::default() },
            });
    }

    fn accepts_arrival(&self, second: usize, time: usize) -> bool {
        match self.fault {
            Fault::WithinTime => second <= time,
            Fault::AtLeastTime => second >= time,
            _ => second == time,
        }
    }

    /// Whether a program with these habits would have marked the cell that it has just left.
    fn really_marked(&self, is_door: bool) -> bool {
        if is_door { self.habits.marks_door } else { !(self.habits.marks_late && self.was_cut) }
    }

    #[inline(always)]
    fn gives_up(&mut self, maze: &Maze, at: Cell, second: usize) -> bool {
        let (_, door) = maze.ends();
        let left = maze.time() - second;
        if left == 0 || self.style.distance_cut && grid::distance(at, door) as usize > left {
            return true;
        }
        if self.has(Fault::CellTimeMemo) {
            let was_tried = self.tried[second] & bit(at) != 0;
            self.tried[second] |= bit(at);
            return was_tried;
        }
        let Mistake::NodeCut(cut) = self.mistake else { return false };
        let position = Maze::from_bits(maze.shape(), maze.open() & !self.marks, at, door, left);
        position.is_some_and(|position| cut(&position))
    }

    /// The cell's bit among the marks.
    fn mark(&self, maze: &Maze, cell: Cell) -> u64 {
        if !self.has(Fault::Mask32) {
            return bit(cell);
        }
        let (row, col) = grid::row_col(cell);
        1 << ((row * maze.cols() + col) % u32::BITS as usize)
    }

    /// Where a step leads, if it passes the bounds check.
    fn neighbour(&self, maze: &Maze, at: Cell, step: i8) -> Result<Option<Cell>, Abort> {
        let (rows, cols) = (maze.rows() as i8, maze.cols() as i8);
        let (down, right) = grid::row_col_of_step(step);
        let (from_row, from_col) = grid::row_col(at);
        let (mut row, mut col) = (from_row as i8 + down, from_col as i8 + right);
        let is_last_direction = step == self.steps[self.steps.len() - 1];
        match self.fault {
            Fault::WrapRight if col == cols => (row, col) = (row + 1, 0),
            Fault::DiagonalStep if is_last_direction => (row, col) = (row + right, col + down),
            Fault::MarkBeforeBounds if !(0..rows).contains(&row) => return Err(Abort::Crash),
            _ => {}
        }

        let is_missing = self.has(Fault::MissingDirection) && is_last_direction;
        let is_allowed = !is_missing && self.passes_bounds_check(maze, row, col);
        Ok(is_allowed.then(|| grid::cell(row as usize, col as usize)))
    }

    fn passes_bounds_check(&self, maze: &Maze, row: i8, col: i8) -> bool {
        let (rows, cols) = (maze.rows() as i8, maze.cols() as i8);
        let is_within = |rows, cols| (0..rows).contains(&row) && (0..cols).contains(&col);
        match self.fault {
            Fault::SwappedBounds => {
                is_within(cols, rows) && (is_within(rows, cols) || self.habits.tests_for_walls)
            }
            Fault::LastRowExcluded => is_within(rows - 1, cols),
            Fault::FirstColumnExcluded => is_within(rows, cols) && col > 0,
            Fault::StaleBorder => is_within(rows + 1, cols + 1),
            _ => is_within(rows, cols),
        }
    }
}
