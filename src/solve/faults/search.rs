//! One contest-style search, and every slip that can be made in it.
//!
//! With no slip it is a right solution. Each slip changes the line where it is really made.

use super::{Mistake, Reply};
use crate::maze::grid::{self, Cell, bit};
use crate::maze::{MAX_TIME, Maze};
use crate::solve::contest::Style;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slip {
    WithinTime,
    AtLeastTime,
    StartNotMarked,
    DoorCrossed,
    DoorErased,
    StopAtDoor,
    NoMarks,
    NoUnmark,
    CellTimeMemo,
    Mask32,
    WrapRight,
    SwappedBounds,
    LastRowExcluded,
    FirstColumnExcluded,
    MissingDirection,
    DiagonalStep,
    FirstBranchOnly,
    ResultOverwritten,
    MarkBeforeBounds,
    SkippedHeader,
    FoundNotReset,
    WallsNotReset,
    MarksNotReset,
    StaleBorder,
}

/// Choices that make no difference in a right solution, but change what some slips do.
#[derive(Clone, Copy, Default)]
pub(crate) struct Habits {
    /// A cell is tested and marked by the call that enters it, after the cuts.
    marks_late: bool,
    /// The door is marked like any other cell.
    marks_door: bool,
    /// Whatever is not `X` can be entered, even where no maze has been read into the array.
    tests_for_walls: bool,
}

impl Slip {
    /// The habits that matter to this slip.
    pub(super) fn habits(self) -> Vec<Habits> {
        let plain = Habits::default();
        let (late, door) =
            (Habits { marks_late: true, ..plain }, Habits { marks_door: true, ..plain });
        match self {
            Slip::NoUnmark => vec![plain, late, door, Habits { marks_late: true, ..door }],
            Slip::MarksNotReset => vec![plain, late],
            Slip::SwappedBounds | Slip::StaleBorder => {
                vec![plain, Habits { tests_for_walls: true, ..plain }]
            }
            _ => vec![plain],
        }
    }
}

/// The program's global variables, which outlive a case.
pub(super) struct Program {
    mistake: Mistake,
    style: Style,
    habits: Habits,
    steps: [i8; 4],
    /// The cells of the grid array that hold no wall.
    grid: u64,
    marks: u64,
    found: bool,
    walls: usize,
    /// The cells that have been entered at each second.
    tried: [u64; MAX_TIME + 1],
    /// Whether the last call ended at a cut.
    was_cut: bool,
    budget: u64,
    nodes: u64,
}

impl Program {
    pub fn new(mistake: Mistake, style: Style, habits: Habits, budget: u64) -> Program {
        Program {
            mistake,
            style,
            habits,
            steps: style.steps(),
            grid: if habits.tests_for_walls { u64::MAX } else { 0 },
            marks: 0,
            found: false,
            walls: 0,
            tried: [0; _],
            was_cut: false,
            budget,
            nodes: 0,
        }
    }

    fn has(&self, slip: Slip) -> bool {
        matches!(self.mistake, Mistake::Search(made) if made == slip)
    }

    pub fn reply(&mut self, maze: &Maze) -> Reply {
        self.read(maze);
        let maze = &if self.style.from_door { maze.image(8) } else { *maze };
        let (start, door) = maze.ends();
        let free = maze.area().saturating_sub(self.walls);
        let too_long = self.style.free_cell_cut.is_some_and(|spare| maze.time() >= free + spare);
        if too_long && self.has(Slip::SkippedHeader) {
            return Reply::Hang;
        }
        if too_long
            || self.habits.marks_late && self.marks & bit(start) != 0
            || self.style.parity_cut && grid::distance(start, door) as usize % 2 != maze.time() % 2
            || matches!(self.mistake, Mistake::RootCut(cut) if cut(maze))
        {
            return Reply::Answer(self.found);
        }
        if !self.has(Slip::StartNotMarked) {
            self.marks |= self.mark(maze, start);
        }
        let outcome = self.search(maze, start, 0);
        if !outcome.is_ok_and(|found| found) {
            self.marks &= !self.mark(maze, start);
        }
        match outcome {
            Ok(found) => self.found |= found,
            Err(Reply::Undecided) if self.found => {}
            Err(reply) => {
                self.marks = 0;
                return reply;
            }
        }
        Reply::Answer(self.found)
    }

    fn read(&mut self, maze: &Maze) {
        self.grid = self.grid & !maze.walls() | maze.open();
        self.found &= self.has(Slip::FoundNotReset);
        self.marks = if self.has(Slip::MarksNotReset) { self.marks } else { 0 };
        self.walls = if self.has(Slip::WallsNotReset) { self.walls } else { 0 };
        self.walls += maze.area() - maze.open_cells();
        (self.tried, self.nodes) = ([0; _], 0);
    }

    /// An error ends the whole search with that reply.
    fn search(&mut self, maze: &Maze, at: Cell, second: usize) -> Result<bool, Reply> {
        self.nodes += 1;
        if self.nodes > self.budget {
            return Err(Reply::Undecided);
        }
        let (door, time) = (maze.ends().1, maze.time());
        if at == door {
            let early = second < time && self.has(Slip::WithinTime);
            if second == time || early || second > time && self.has(Slip::AtLeastTime) {
                return Ok(true);
            } else if self.has(Slip::StopAtDoor) {
                return Err(Reply::Answer(false));
            } else if self.has(Slip::DoorErased) {
                self.grid &= !bit(door);
            }
            if !self.style.crosses_door && !self.has(Slip::DoorCrossed) {
                return Ok(false);
            }
        }
        self.was_cut = !self.has(Slip::AtLeastTime) && self.gives_up(maze, at, second);
        if self.was_cut {
            return Ok(false);
        }
        let mut found = false;
        for step in self.steps {
            let Some(next) = self.neighbour(maze, at, step)? else { continue };
            let is_unmarked =
                self.has(Slip::NoMarks) || next == door && self.has(Slip::DoorCrossed);
            let mark = if is_unmarked { 0 } else { self.mark(maze, next) };
            if self.grid & bit(next) == 0 || self.marks & mark != 0 {
                continue;
            }
            self.marks |= mark;
            found = self.search(maze, next, second + 1)?;
            if found && !self.has(Slip::ResultOverwritten) || self.has(Slip::FirstBranchOnly) {
                break;
            }
            let was_marked = match next == door {
                true => self.habits.marks_door,
                false => !(self.habits.marks_late && self.was_cut),
            };
            if !(self.has(Slip::NoUnmark) && was_marked) {
                self.marks &= !mark;
            }
        }
        self.was_cut = false;
        Ok(found)
    }

    fn gives_up(&mut self, maze: &Maze, at: Cell, second: usize) -> bool {
        let (door, left) = (maze.ends().1, maze.time() - second);
        if left == 0 || self.style.distance_cut && grid::distance(at, door) as usize > left {
            return true;
        }
        match self.mistake {
            Mistake::Cut(cut) => {
                Maze::from_bits(maze.shape(), maze.open() & !self.marks, at, door, left)
                    .is_some_and(|position| cut(&position))
            }
            Mistake::Search(Slip::CellTimeMemo) => {
                let before = self.tried[second];
                self.tried[second] |= bit(at);
                self.tried[second] == before
            }
            _ => false,
        }
    }

    /// The cell's bit among the marks.
    fn mark(&self, maze: &Maze, cell: Cell) -> u64 {
        let (row, col) = grid::row_col(cell);
        if self.has(Slip::Mask32) { 1 << ((row * maze.cols() + col) % 32) } else { bit(cell) }
    }

    /// Where a step leads, if it passes the bounds check.
    fn neighbour(&self, maze: &Maze, at: Cell, step: i8) -> Result<Option<Cell>, Reply> {
        let (rows, cols) = (maze.rows() as i8, maze.cols() as i8);
        let (row, col) = ((at / 8) as i8 + step / 8, (at % 8) as i8 + step % 8);
        let inside = |rows, cols| (0..rows).contains(&row) && (0..cols).contains(&col);
        let cell = |row: i8, col: i8| (row * 8 + col) as Cell;
        let is_last_step = step == self.steps[3];
        let allowed = match self.mistake {
            Mistake::Search(Slip::WrapRight) if col == cols && row + 1 < rows => {
                return Ok(Some(cell(row + 1, 0)));
            }
            Mistake::Search(Slip::DiagonalStep) if is_last_step => {
                let (row, col) = (row + step % 8, col + step / 8);
                return Ok(
                    ((0..rows).contains(&row) && (0..cols).contains(&col)).then(|| cell(row, col))
                );
            }
            Mistake::Search(Slip::MarkBeforeBounds) if !(0..rows).contains(&row) => {
                return Err(Reply::Crash);
            }
            Mistake::Search(Slip::SwappedBounds) => {
                inside(cols, rows) && (inside(rows, cols) || self.habits.tests_for_walls)
            }
            Mistake::Search(Slip::LastRowExcluded) => inside(rows - 1, cols),
            Mistake::Search(Slip::FirstColumnExcluded) => inside(rows, cols) && col > 0,
            Mistake::Search(Slip::MissingDirection) => inside(rows, cols) && !is_last_step,
            Mistake::Search(Slip::StaleBorder) => inside(rows + 1, cols + 1),
            _ => inside(rows, cols),
        };
        Ok(allowed.then(|| cell(row, col)))
    }
}
