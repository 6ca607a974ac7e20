//! The evidence for a YES, and the checker that judges it.
//!
//! The checker works on rows and columns, so a mistake in the solvers' bit tricks cannot fool it.

use std::fmt;

use super::grid::{self, Cell};
use super::{MAX_CELLS, MAX_SIDE, Maze};

/// The cells that the dog stands on at seconds 0 to T.
#[derive(Clone, Copy)]
pub struct Walk {
    cells: [Cell; MAX_CELLS],
    len: u8,
}

/// A rule of the game that a walk breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    WrongLength,
    WrongStart,
    OffTheFloor,
    CellTwice,
    Jump,
    WrongEnd,
}

impl Walk {
    pub(crate) fn new(path: &[Cell]) -> Walk {
        let mut cells = [0; MAX_CELLS];
        cells[..path.len()].copy_from_slice(path);
        Walk { cells, len: path.len() as u8 }
    }

    /// Each `(row, col)` in turn, from the start to the door.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (usize, usize)> + '_ {
        self.path().iter().map(|&cell| grid::row_col(cell))
    }

    pub(crate) fn path(&self) -> &[Cell] {
        &self.cells[..self.len.into()]
    }

    /// Gives the first rule of the game that this walk breaks in `maze`, if any.
    pub(crate) fn check(&self, maze: &Maze) -> Result<(), Breach> {
        follow(maze, self.cells())
    }
}

/// The reason why [`check_walk`] refused a walk.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InvalidWalk(pub(crate) Breach);

/// Checks that the `(row, col)` cells, from the start to the door, are a walk of exactly T steps.
///
/// # Errors
/// With the first rule of the game that they break.
///
/// ```
/// let maze = "2 2 3  SD  ..".parse()?;
/// assert!(tempter::check_walk(&maze, [(0, 0), (1, 0), (1, 1), (0, 1)]).is_ok());
/// let refusal = tempter::check_walk(&maze, [(0, 0), (1, 0), (0, 0), (0, 1)]).unwrap_err();
/// assert_eq!(refusal.to_string(), "the walk enters a cell twice");
/// # Ok::<(), tempter::ParseError>(())
/// ```
pub fn check_walk(
    maze: &Maze,
    cells: impl IntoIterator<Item = (usize, usize)>,
) -> Result<(), InvalidWalk> {
    // One cell too many is enough to show the wrong length.
    let cells: Vec<_> = cells.into_iter().take(maze.time() + 2).collect();
    follow(maze, cells.into_iter()).map_err(InvalidWalk)
}

fn follow(maze: &Maze, cells: impl ExactSizeIterator<Item = (usize, usize)>) -> Result<(), Breach> {
    let rule = |holds: bool, breach| if holds { Ok(()) } else { Err(breach) };
    rule(cells.len() == maze.time() + 1, Breach::WrongLength)?;
    let mut seen = [[false; MAX_SIDE]; MAX_SIDE];
    let mut last: Option<(usize, usize)> = None;
    for (row, col) in cells {
        rule(last.is_some() || (row, col) == maze.start(), Breach::WrongStart)?;
        rule(maze.is_open((row, col)), Breach::OffTheFloor)?;
        rule(!seen[row][col], Breach::CellTwice)?;
        rule(last.is_none_or(|(r, c)| r.abs_diff(row) + c.abs_diff(col) == 1), Breach::Jump)?;
        seen[row][col] = true;
        last = Some((row, col));
    }
    rule(last == Some(maze.door()), Breach::WrongEnd)
}

impl fmt::Debug for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.cells()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::maze;

    #[test]
    fn each_rule_is_enforced() {
        let check = |path: &[Cell]| Walk::new(path).check(&maze("3 3 3/SD./..X/..."));
        assert_eq!(check(&[0, 8, 9, 1]), Ok(()));
        assert_eq!(check(&[0, 1]), Err(Breach::WrongLength));
        assert_eq!(check(&[16, 8, 9, 1]), Err(Breach::WrongStart));
        assert_eq!(check(&[0, 1, 2, 10]), Err(Breach::OffTheFloor));
        assert_eq!(check(&[0, 1, 2, 3]), Err(Breach::OffTheFloor));
        assert_eq!(check(&[0, 8, 0, 1]), Err(Breach::CellTwice));
        assert_eq!(check(&[0, 9, 2, 1]), Err(Breach::Jump));
        assert_eq!(check(&[0, 8, 9, 17]), Err(Breach::WrongEnd));
        assert_eq!(format!("{:?}", Walk::new(&[0, 8])), "[(0, 0), (1, 0)]");
    }
}
