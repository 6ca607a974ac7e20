//! The problem's bounds, and a maze that cannot break them.

pub(crate) mod grid;
pub(crate) mod text;
mod times;
mod walk;

use std::fmt;

use grid::{Cell, bit};
pub(crate) use times::Times;
pub use walk::Walk;

pub(crate) const MIN_SIDE: usize = 2;
pub(crate) const MAX_SIDE: usize = 6;
pub(crate) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
pub(crate) const MIN_TIME: usize = 1;
pub(crate) const MAX_TIME: usize = 49;

/// Every (rows, cols), fewest cells first.
pub(crate) fn shapes() -> Vec<(usize, usize)> {
    let sides = || MIN_SIDE..=MAX_SIDE;
    let mut all: Vec<_> = sides().flat_map(|rows| sides().map(move |cols| (rows, cols))).collect();
    all.sort_by_key(|(rows, cols)| rows * cols);
    all
}

/// One valid case: 2 to 6 rows and columns, one start, one door, and a time from 1 to 49.
///
/// Cells are `(row, col)`, counted from 0 at the top left. `Display` writes the case as judge
/// input without the closing `0 0 0`, and [`str::parse`] reads it back.
///
/// ```
/// use tempter::Maze;
///
/// let maze = Maze::new((2, 3), (0, 0), (1, 2), [(0, 2)], 3)?;
/// assert_eq!(maze.to_string(), "2 3 3\nS.X\n..D\n");
/// assert_eq!(maze, "2 3 3  S.X  ..D".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Maze {
    open: u64,
    rows: u8,
    cols: u8,
    start: Cell,
    door: Cell,
    time: u8,
}

/// The reason why [`Maze::new`] refused its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidMaze(String);

impl fmt::Display for InvalidMaze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for InvalidMaze {}

/// Checks the header's `index`-th number: N, M or T.
pub(crate) fn check_bound(index: usize, value: usize) -> Result<(), String> {
    let (name, min, max) = [
        ("N (rows)", MIN_SIDE, MAX_SIDE),
        ("M (columns)", MIN_SIDE, MAX_SIDE),
        ("T (time)", MIN_TIME, MAX_TIME),
    ][index];
    match value {
        _ if (min..=max).contains(&value) => Ok(()),
        usize::MAX => Err(format!("{name} is far too large: it must be from {min} to {max}")),
        _ => Err(format!("{name} is {value}, but must be from {min} to {max}")),
    }
}

impl Maze {
    /// Builds a maze of the given `(rows, cols)`.
    ///
    /// # Errors
    /// If a bound is broken, a cell is off the board, or the start, the door and the walls overlap.
    pub fn new(
        (rows, cols): (usize, usize),
        start: (usize, usize),
        door: (usize, usize),
        walls: impl IntoIterator<Item = (usize, usize)>,
        time: usize,
    ) -> Result<Maze, InvalidMaze> {
        for (index, value) in [rows, cols, time].into_iter().enumerate() {
            check_bound(index, value).map_err(InvalidMaze)?;
        }
        let cell = |(row, col)| match row < rows && col < cols {
            true => Ok(grid::cell(row, col)),
            false => Err(InvalidMaze(format!("({row}, {col}) is off the {rows}x{cols} board"))),
        };
        let (start, door, mut open) = (cell(start)?, cell(door)?, grid::ALL);
        for wall in walls {
            open &= !bit(cell(wall)?);
        }
        Maze::from_bits((rows, cols), open, start, door, time)
            .filter(|maze| maze.open & !open == 0)
            .ok_or_else(|| InvalidMaze("the start, the door and the walls overlap".into()))
    }

    /// The one place where a maze is made. `open` is cut to the board and gains both ends.
    #[inline]
    pub(crate) fn from_bits(
        (rows, cols): (usize, usize),
        open: u64,
        start: Cell,
        door: Cell,
        time: usize,
    ) -> Option<Maze> {
        let sides = MIN_SIDE..=MAX_SIDE;
        if !(sides.contains(&rows) && sides.contains(&cols) && start.max(door) < 64) {
            return None;
        }
        let (board, ends) = (grid::board(rows, cols), bit(start) | bit(door));
        let (open, rows, cols) = (open & board | ends, rows as u8, cols as u8);
        let maze = Maze { open, rows, cols, start, door, time: MIN_TIME as u8 };
        maze.with_time(time).filter(|_| start != door && ends & !board == 0)
    }

    /// N, from 2 to 6.
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// M, from 2 to 6.
    pub fn cols(&self) -> usize {
        self.cols.into()
    }

    /// T, from 1 to 49: the exact number of steps to take.
    pub fn time(&self) -> usize {
        self.time.into()
    }

    /// The cell of `S`.
    pub fn start(&self) -> (usize, usize) {
        grid::row_col(self.start)
    }

    /// The cell of `D`.
    pub fn door(&self) -> (usize, usize) {
        grid::row_col(self.door)
    }

    /// Whether the cell is on the board and no wall. The start and the door are open.
    pub fn is_open(&self, (row, col): (usize, usize)) -> bool {
        row < self.rows() && col < self.cols() && self.open & bit(grid::cell(row, col)) != 0
    }

    /// How many cells are not walls, the start and the door included.
    pub fn open_cells(&self) -> usize {
        self.open.count_ones() as usize
    }

    pub(crate) fn shape(&self) -> (usize, usize) {
        (self.rows(), self.cols())
    }

    pub(crate) fn area(&self) -> usize {
        self.rows() * self.cols()
    }

    pub(crate) fn open(&self) -> u64 {
        self.open
    }

    pub(crate) fn walls(&self) -> u64 {
        grid::board(self.rows(), self.cols()) & !self.open
    }

    /// The start and the door.
    pub(crate) fn ends(&self) -> (Cell, Cell) {
        (self.start, self.door)
    }

    /// The Manhattan distance from the start to the door.
    pub(crate) fn distance(&self) -> usize {
        grid::distance(self.start, self.door) as usize
    }

    /// The length of the shortest walk, by breadth-first search.
    pub(crate) fn shortest(&self) -> Option<usize> {
        let grow = |&seen: &u64| Some(seen | grid::beside(seen) & self.open);
        let mut rings = std::iter::successors(Some(bit(self.start)), grow).take(self.open_cells());
        rings.position(|seen| seen & bit(self.door) != 0)
    }

    /// The character that stands for a cell in judge input.
    pub(crate) fn symbol(&self, cell: (usize, usize)) -> char {
        match cell {
            _ if cell == self.start() => 'S',
            _ if cell == self.door() => 'D',
            _ if self.is_open(cell) => '.',
            _ => 'X',
        }
    }

    #[inline]
    pub(crate) fn with_time(self, time: usize) -> Option<Maze> {
        (MIN_TIME..=MAX_TIME).contains(&time).then_some(Maze { time: time as u8, ..self })
    }

    /// The same maze with other walls; the start and the door stay open.
    pub(crate) fn with_open(self, open: u64) -> Maze {
        let board = grid::board(self.rows(), self.cols());
        Maze { open: open & board | bit(self.start) | bit(self.door), ..self }
    }

    /// How many images a maze has, itself included.
    pub(crate) const IMAGES: usize = 16;

    /// A maze with the same answer. The bits of `index` say whether to flip the rows, flip the
    /// columns, transpose, and swap S with D.
    pub(crate) fn image(self, index: usize) -> Maze {
        let (rows, cols) = self.shape();
        let [flip_rows, flip_cols, transpose, swap] = [1, 2, 4, 8].map(|flag| index & flag != 0);
        let moved = |cell| {
            let (row, col) = grid::row_col(cell);
            let row = if flip_rows { rows - 1 - row } else { row };
            let col = if flip_cols { cols - 1 - col } else { col };
            if transpose { grid::cell(col, row) } else { grid::cell(row, col) }
        };
        let open = grid::cells(self.open).map(|cell| bit(moved(cell))).sum();
        let (rows, cols) = if transpose { (self.cols, self.rows) } else { (self.rows, self.cols) };
        let (start, door) = if swap { (self.door, self.start) } else { self.ends() };
        Maze { open, rows, cols, start: moved(start), door: moved(door), time: self.time }
    }
}

/// Reads a maze written on one line, with `/` for each line break.
#[cfg(test)]
pub(crate) fn maze(text: &str) -> Maze {
    text.replace('/', "\n").parse().unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_refuses_what_the_rules_refuse() {
        let refusal = |shape, door, wall, time| {
            Maze::new(shape, (0, 0), door, [wall], time).unwrap_err().to_string()
        };
        assert!(refusal((1, 3), (0, 1), (0, 2), 1).starts_with("N (rows) is 1"));
        assert!(refusal((2, 7), (0, 1), (0, 2), 1).starts_with("M (columns) is 7"));
        assert!(refusal((2, 3), (0, 1), (0, 2), 50).starts_with("T (time) is 50"));
        assert!(refusal((2, 3), (2, 1), (0, 2), 1).contains("(2, 1) is off"));
        assert!(refusal((2, 3), (0, 1), (0, 3), 1).contains("(0, 3) is off"));
        assert!(refusal((2, 3), (0, 0), (0, 2), 1).contains("overlap"));
        assert!(refusal((2, 3), (0, 1), (0, 1), 1).contains("overlap"));
    }

    #[test]
    fn an_asymmetric_maze_has_sixteen_images() {
        let original = maze("2 3 4/S.X/.D.");
        let images: std::collections::HashSet<_> =
            (0..Maze::IMAGES).map(|index| original.image(index)).collect();
        assert_eq!(images.len(), 16);
        assert_eq!(original.image(0), original);
        assert_eq!(original.image(4 + 8), maze("3 2 4/D./.S/X."));
        assert_eq!(original.image(1 + 2), maze("2 3 4/.D./X.S"));
    }

    #[test]
    fn a_maze_is_cheap_to_copy() {
        assert_eq!(size_of::<Maze>(), 16);
    }
}
