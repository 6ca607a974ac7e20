//! Answers a stream of mazes with the solver that the user chose, and adds up its work.

use super::contest::{Style, UNLIMITED};
use super::solved::checked;
use super::{Cut, Cuts, Pruned, Solved, SolverBug, frontier, reference};
use crate::maze::Maze;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SolverKind {
    Pruned,
    Reference,
    Frontier,
    Textbook,
}

pub struct ChosenSolver {
    kind: SolverKind,
    cuts: Cuts,
    pruned: Pruned,
    textbook: Style,
    /// Those of the reference or of the textbook search.
    nodes: u64,
}

/// The work done so far.
pub struct SolverStats {
    pub nodes: u64,
    /// How often each of [`Cut::ALL`] fired, if the solver is the pruned one.
    pub hits: Option<[u64; Cut::ALL.len()]>,
}

impl SolverKind {
    /// The cuts that can be switched off.
    pub fn cuts(self) -> &'static [Cut] {
        match self {
            SolverKind::Pruned => &Cut::ALL,
            SolverKind::Textbook => &[Cut::FreeCells, Cut::Distance, Cut::Parity],
            SolverKind::Reference | SolverKind::Frontier => &[],
        }
    }
}

/// The chosen solver's answer, with the pruned solver's evidence.
pub struct Explained {
    pub is_yes: bool,
    pub solved: Solved,
    pub how: HowSettled,
}

pub enum HowSettled {
    CutAtTheStart(Cut),
    Search { nodes: u64 },
}

impl ChosenSolver {
    /// The pruned solver's shortcut answers most YES mazes with no search. So it is off whenever the
    /// search is what is being studied: when a cut is off, or the work is counted.
    pub fn new(kind: SolverKind, without: &[Cut], is_counted: bool) -> ChosenSolver {
        let cuts = without.iter().copied().fold(Cuts::ALL, Cuts::without);
        let is_studied = is_counted || !without.is_empty();
        let pruned = if is_studied { Pruned::without_shortcut(cuts) } else { Pruned::new(cuts) };
        let mut textbook = Style::TEXTBOOK;
        textbook.distance_cut = !without.contains(&Cut::Distance);
        textbook.parity_cut = !without.contains(&Cut::Parity);
        if without.contains(&Cut::FreeCells) {
            textbook.free_cell_cut = None;
        }
        ChosenSolver { kind, cuts, pruned, textbook, nodes: 0 }
    }

    /// Appends a line of YES or NO for each case.
    pub fn write_answers(&mut self, out: &mut Vec<u8>, cases: &[Maze]) -> Result<(), SolverBug> {
        for maze in cases {
            if self.answer(maze)? {
                out.extend_from_slice(b"YES\n");
            } else {
                out.extend_from_slice(b"NO\n");
            }
        }
        Ok(())
    }

    // Most mazes are settled in less time than a call takes.
    #[inline(always)]
    fn answer(&mut self, maze: &Maze) -> Result<bool, SolverBug> {
        let searched = match self.kind {
            SolverKind::Pruned => return Ok(checked(self.pruned.solve(maze), maze)?.is_some()),
            SolverKind::Frontier => return Ok(frontier::answer(maze)),
            SolverKind::Reference => reference::search(maze, UNLIMITED),
            SolverKind::Textbook => self.textbook.solve(maze, UNLIMITED),
        };
        let searched = searched.expect("it has no budget");
        self.nodes += searched.nodes;
        Ok(searched.is_yes)
    }

    pub fn explain(&mut self, maze: &Maze) -> Result<Explained, SolverBug> {
        let is_yes = self.answer(maze)?;
        let mut alone = Pruned::new(self.cuts);
        let walk = checked(alone.solve(maze), maze)?;
        let fired = Cut::ALL.into_iter().find(|&cut| alone.hits[cut as usize] > 0);
        let how = match fired {
            Some(cut) if alone.nodes == 1 => HowSettled::CutAtTheStart(cut),
            _ => HowSettled::Search { nodes: alone.nodes },
        };
        let solved = Solved { maze: *maze, walk, times: frontier::times(maze) };
        Ok(Explained { is_yes, solved, how })
    }

    pub fn stats(&self) -> SolverStats {
        match self.kind {
            SolverKind::Pruned => {
                SolverStats { nodes: self.pruned.nodes, hits: Some(self.pruned.hits) }
            }
            _ => SolverStats { nodes: self.nodes, hits: None },
        }
    }
}
