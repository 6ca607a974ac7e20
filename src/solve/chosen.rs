//! Answers a stream of mazes with the solver that the user chose, and adds up its work.

use super::contest::{Style, UNLIMITED};
use super::solved::checked;
use super::{Cut, Cuts, Pruned, Solved, SolverBug, frontier, solve_reference};
use crate::maze::Maze;

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum SolverKind {
    Pruned,
    Reference,
    Frontier,
    Textbook,
}

pub(crate) struct ChosenSolver {
    kind: SolverKind,
    cuts: Cuts,
    pruned: Pruned,
    textbook_nodes: u64,
}

/// The work done so far.
pub(crate) struct SolverStats {
    pub nodes: u64,
    /// How often each of [`Cut::ALL`] fired, if the solver has those.
    pub hits: Option<[u64; Cut::ALL.len()]>,
}

/// The chosen solver's answer, with the pruned solver's evidence.
pub(crate) struct Explained {
    pub is_yes: bool,
    pub solved: Solved,
    pub how: HowSettled,
}

pub(crate) enum HowSettled {
    CutAtTheStart(Cut),
    Search { nodes: u64 },
}

impl ChosenSolver {
    /// `cuts` are for the pruned solver.
    pub fn new(kind: SolverKind, cuts: Cuts) -> ChosenSolver {
        ChosenSolver { kind, cuts, pruned: Pruned::new(cuts), textbook_nodes: 0 }
    }

    // Most mazes are settled in less time than a call takes.
    #[inline(always)]
    pub fn answer(&mut self, maze: &Maze) -> Result<bool, SolverBug> {
        Ok(match self.kind {
            SolverKind::Pruned => checked(self.pruned.solve(maze), maze)?.is_some(),
            SolverKind::Reference => solve_reference(maze),
            SolverKind::Frontier => frontier::answer(maze),
            SolverKind::Textbook => {
                let searched = Style::TEXTBOOK.solve(maze, UNLIMITED).expect("it has no budget");
                self.textbook_nodes += searched.nodes;
                searched.is_yes
            }
        })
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
            SolverKind::Textbook => SolverStats { nodes: self.textbook_nodes, hits: None },
            _ => SolverStats { nodes: self.pruned.nodes, hits: Some(self.pruned.hits) },
        }
    }
}
