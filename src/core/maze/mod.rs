//! The problem: its bounds, a maze that cannot break them, walks, and mazes as text.

mod bounds;
pub mod grid;
mod symmetry;
pub mod text;
mod times;
mod walk;

pub use bounds::*;
use grid::{Cell, bit};
pub use symmetry::Symmetry;
pub use times::Times;
pub use walk::Breach;
pub use walk::{InvalidWalk, Walk, check_walk};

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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InvalidMaze(pub(crate) MazeFlaw);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeFlaw {
    OutOfBounds(OutOfBounds),
    OffBoard { cell: (usize, usize), shape: Shape },
    Overlap,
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
        for (field, value) in Field::ALL.into_iter().zip([rows, cols, time]) {
            field.check(value).map_err(|number| InvalidMaze(MazeFlaw::OutOfBounds(number)))?;
        }
        let cell = |(row, col)| match row < rows && col < cols {
            true => Ok(grid::cell(row, col)),
            false => Err(InvalidMaze(MazeFlaw::OffBoard { cell: (row, col), shape: (rows, cols) })),
        };
        let (start, door, mut open) = (cell(start)?, cell(door)?, grid::ALL);
        for wall in walls {
            open &= !bit(cell(wall)?);
        }
        Maze::from_bits((rows, cols), open, start, door, time)
            .filter(|maze| maze.open & !open == 0)
            .ok_or(InvalidMaze(MazeFlaw::Overlap))
    }

    /// N, from 2 to 6.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// M, from 2 to 6.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols.into()
    }

    /// T, from 1 to 49: the exact number of steps to take.
    #[inline]
    pub fn time(&self) -> usize {
        self.time.into()
    }

    /// The cell of `S`.
    #[inline]
    pub fn start(&self) -> (usize, usize) {
        grid::row_col(self.start)
    }

    /// The cell of `D`.
    #[inline]
    pub fn door(&self) -> (usize, usize) {
        grid::row_col(self.door)
    }

    /// Whether the cell is on the board and no wall. The start and the door are open.
    #[inline]
    pub fn is_open(&self, (row, col): (usize, usize)) -> bool {
        row < self.rows() && col < self.cols() && self.open & bit(grid::cell(row, col)) != 0
    }

    /// How many cells are not walls, the start and the door included.
    #[inline]
    pub fn open_cells(&self) -> usize {
        self.open.count_ones() as usize
    }
}

// For tempter's other crates. These are no part of the API.
#[doc(hidden)]
impl Maze {
    /// The one place where a maze is made. `open` is cut to the board and gains both ends.
    #[inline]
    pub fn from_bits(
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

    #[inline]
    pub fn shape(&self) -> Shape {
        (self.rows(), self.cols())
    }

    #[inline]
    pub fn area(&self) -> usize {
        self.rows() * self.cols()
    }

    #[inline]
    pub fn open(&self) -> u64 {
        self.open
    }

    #[inline]
    pub fn walls(&self) -> u64 {
        grid::board(self.rows(), self.cols()) & !self.open
    }

    /// The start and the door.
    #[inline]
    pub fn ends(&self) -> (Cell, Cell) {
        (self.start, self.door)
    }

    /// The Manhattan distance from the start to the door.
    #[inline]
    pub fn distance(&self) -> usize {
        grid::distance(self.start, self.door) as usize
    }

    /// The length of the shortest walk, by breadth-first search.
    pub fn shortest(&self) -> Option<usize> {
        let grow = |&seen: &u64| Some(seen | grid::beside(seen) & self.open);
        let mut rings = std::iter::successors(Some(bit(self.start)), grow).take(self.open_cells());
        rings.position(|seen| seen & bit(self.door) != 0)
    }

    /// The character that stands for a cell in judge input.
    pub fn symbol(&self, cell: (usize, usize)) -> char {
        match cell {
            _ if cell == self.start() => 'S',
            _ if cell == self.door() => 'D',
            _ if self.is_open(cell) => '.',
            _ => 'X',
        }
    }

    #[inline]
    pub fn with_time(self, time: usize) -> Option<Maze> {
        (MIN_TIME..=MAX_TIME).contains(&time).then_some(Maze { time: time as u8, ..self })
    }

    /// A number that looks random, for choices that must go by the maze alone.
    pub fn fingerprint(&self) -> u64 {
        /// 2^64 over the golden ratio, which spreads similar numbers widely.
        const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
        let Maze { open, rows, cols, start, door, time } = *self;
        let rest = u64::from_le_bytes([start, door, time, rows, cols, 0, 0, 0]);
        (open.wrapping_mul(GOLDEN) ^ rest).wrapping_mul(GOLDEN) >> u32::BITS
    }

    pub fn wall_count(&self) -> usize {
        self.area() - self.open_cells()
    }

    /// The same maze with other walls; the start and the door stay open.
    pub fn with_open(self, open: u64) -> Maze {
        let board = grid::board(self.rows(), self.cols());
        Maze { open: open & board | bit(self.start) | bit(self.door), ..self }
    }
}

/// Reads a maze written on one line, with `/` for each line break. For tests: it panics on bad text.
pub fn maze(text: &str) -> Maze {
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
    fn a_maze_is_cheap_to_copy() {
        assert_eq!(size_of::<Maze>(), 16);
    }
}
