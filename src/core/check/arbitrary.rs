//! Mazes from a fuzzer's bytes.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::maze::{MAX_SIDE, MAX_TIME, MIN_SIDE, Maze, grid};

/// Size, start, door and time take five bytes, and the walls one for each possible row.
pub(super) const MAZE_BYTES: usize = 5 + MAX_SIDE;

/// Every byte string gives a valid maze, and every valid maze has one. A maze takes 11 bytes, and
/// missing bytes count as zeros. The meaning of the bytes is fixed, so saved corpora stay useful.
///
/// ```
/// use arbitrary::{Arbitrary, Unstructured};
///
/// let maze = tempter::Maze::arbitrary(&mut Unstructured::new(&[]))?;
/// assert_eq!(maze.to_string(), "2 2 1\nSD\n..\n");
/// # Ok::<(), arbitrary::Error>(())
/// ```
impl Arbitrary<'_> for Maze {
    fn arbitrary(input: &mut Unstructured) -> Result<Maze> {
        // Raw bytes only: `int_in_range` has changed what it consumes from one release to the next.
        let mut bytes = [0; MAZE_BYTES];
        input.fill_buffer(&mut bytes)?;
        let [rows, cols, start, door, time, walls @ ..] = bytes.map(usize::from);
        let [rows, cols] = [rows, cols].map(|side| MIN_SIDE + side % (MAX_SIDE - MIN_SIDE + 1));
        let area = rows * cols;
        let [start, door] = [start, start + 1 + door % (area - 1)]
            .map(|index| grid::cell(index % area / cols, index % cols));
        let walls = walls.iter().rev().fold(0, |set, &row| set << 8 | row as u64);
        Maze::from_bits((rows, cols), !walls, start, door, 1 + time % MAX_TIME)
            .ok_or(arbitrary::Error::IncorrectFormat)
    }

    fn size_hint(_depth: usize) -> (usize, Option<usize>) {
        (0, Some(MAZE_BYTES))
    }
}

impl Maze {
    /// The bytes from which `Arbitrary` makes this maze. Save them in a fuzzer's corpus, and it starts
    /// from a maze that it would hardly find by itself.
    ///
    /// ```
    /// use arbitrary::Unstructured;
    ///
    /// let maze: tempter::Maze = "3 4 5  S.X.  ..X.  ...D".parse()?;
    /// assert_eq!(Unstructured::new(&maze.to_fuzz_bytes()).arbitrary(), Ok(maze));
    /// # Ok::<(), tempter::ParseError>(())
    /// ```
    pub fn to_fuzz_bytes(&self) -> [u8; MAZE_BYTES] {
        let (rows, cols, area) = (self.rows(), self.cols(), self.area());
        let [start, door] = [self.start(), self.door()].map(|(row, col)| row * cols + col);
        let cells_between = (area + door - start - 1) % area;
        let head = [rows - MIN_SIDE, cols - MIN_SIDE, start, cells_between, self.time() - 1];
        let mut bytes = [0; MAZE_BYTES];
        let (first, walls) = bytes.split_at_mut(head.len());
        first.copy_from_slice(&head.map(|value| value as u8));
        walls.copy_from_slice(&self.walls().to_le_bytes()[..MAX_SIDE]);
        bytes
    }
}
