//! Checks somebody else's Rust solver from a test.

use std::time::Duration;

use super::watch::Watchdog;
use crate::generate::rng::{FOR_THE_ATLAS, Rng};
use crate::generate::{Generator, Seed, atlas, shrink_maze, small};
use crate::maze::grid::Cell;
use crate::maze::{Maze, Symmetry};
use crate::solve::contest::{Style, UNLIMITED};
use crate::solve::{Solved, frontier};

const TINY_CELLS: usize = 6;
const SMALL_CELLS: usize = 16;
const GENERATED: usize = 20_000;

/// Unless the check is heavy, generated mazes that cost the textbook search more are left out...
const QUICK_NODES: u64 = 20_000;
/// ...and so are long walks and searches that cost some classic search more than this.
const LONG_SEARCH_NODES: u64 = 1_000_000;

/// A solver that takes this long over one maze is taken to hang.
const TIME_LIMIT: Duration = Duration::from_secs(20);

/// Runs the default [`Check`] on a solver, for use in a test.
///
/// # Panics
/// If the solver answers wrongly or panics. The message says which, and shows the shrunk maze as judge
/// input. A solver that hangs ends the process; see [`Check::time_limit`].
///
/// ```
/// tempter::check_solver(|maze| tempter::solve(maze).is_some());
/// ```
///
/// ```should_panic
/// // This one refuses walks that use every cell, and fails with "2 2 1 / SD / XX".
/// tempter::check_solver(|maze| maze.time() + 1 < maze.open_cells() && tempter::solve(maze).is_some());
/// ```
#[track_caller]
pub fn check_solver(solver: impl FnMut(&Maze) -> bool) {
    if let Err(counterexample) = Check::new().run(solver) {
        panic!("{counterexample}");
    }
}

/// A check of a solver, which answers `true` for YES.
///
/// It tries every maze of up to 6 cells, the most extreme boards in every orientation, a walk of
/// each length, searches that take over 100,000 nodes in any order of the directions, and 20,000
/// generated mazes. With the three textbook cuts that takes about 13 seconds in an unoptimized
/// build, so set `opt-level` in your test profile. The mazes are the same on each run, but a later
/// release may try others.
///
/// ```
/// let short_walks_only = |maze: &tempter::Maze| maze.time() < 9 && tempter::solve(maze).is_some();
/// let found = tempter::Check::new().seed(7).count(1000).run(short_walks_only).unwrap_err();
/// assert_eq!((found.maze().time(), found.maze().open_cells(), found.answer()), (9, 10, true));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Check {
    seed: u64,
    count: usize,
    is_heavy: bool,
    time_limit: Duration,
}

impl Default for Check {
    fn default() -> Check {
        Check::new()
    }
}

impl Check {
    /// The check that [`check_solver`] runs.
    pub fn new() -> Check {
        Check { seed: 0, count: GENERATED, is_heavy: false, time_limit: TIME_LIMIT }
    }

    /// Draws other mazes.
    pub fn seed(self, seed: u64) -> Check {
        Check { seed, ..self }
    }

    /// How many generated mazes to try, on top of the fixed ones.
    pub fn count(self, count: usize) -> Check {
        Check { count, ..self }
    }

    /// Leaves out no maze for its cost. It adds searches of millions of nodes, mazes on which even strong
    /// cuts leave many wrong turns, and every maze of up to 16 cells with at most two walls. The textbook
    /// search then wants a release build.
    pub fn heavy(self, is_heavy: bool) -> Check {
        Check { is_heavy, ..self }
    }

    /// How long the solver may take over one maze: 20 seconds, unless this says otherwise.
    ///
    /// The solver runs on the caller's thread, which cannot be stopped. So past the limit, the maze is
    /// written to standard error and the process is aborted.
    pub fn time_limit(self, time_limit: Duration) -> Check {
        Check { time_limit, ..self }
    }

    /// Gives the number of mazes that the solver passed.
    ///
    /// # Errors
    /// If the solver answers wrongly or panics.
    pub fn run(self, solver: impl FnMut(&Maze) -> bool) -> Result<usize, Counterexample> {
        let rng = &mut Rng::new(self.seed, FOR_THE_ATLAS);
        let nodes = if self.is_heavy { UNLIMITED } else { LONG_SEARCH_NODES };
        let long = [atlas::walk_of_each_length(rng, nodes), atlas::long_searches(rng, nodes)];
        let is_wanted =
            |maze: &Maze| self.is_heavy || Style::TEXTBOOK.nodes(maze, QUICK_NODES).is_some();
        let generated = Generator::default_mix(Seed::newest(self.seed)).into_mazes();
        let backtracks = if self.is_heavy { &atlas::BACKTRACKS[..] } else { &[] };
        let small_shapes = small::shapes(if self.is_heavy { SMALL_CELLS } else { 0 });
        let images = |&maze: &Maze| Symmetry::ALL.map(|symmetry| maze.image(symmetry));

        let mazes = small::shapes(TINY_CELLS)
            .flat_map(small::mazes)
            .chain(generated.filter(is_wanted).take(self.count))
            .chain(atlas::extreme_cases(&Symmetry::ALL))
            .chain(long.into_iter().flatten().flat_map(|priced| priced.mazes))
            .chain(backtracks.iter().flat_map(images))
            .chain(small_shapes.flat_map(small::nearly_open));
        check_within(self.time_limit, mazes, solver)
    }
}

/// Checks a solver on mazes of your own choice, and gives their number. A solver that takes 20 seconds
/// over one ends the process, as in a [`Check`].
///
/// # Errors
/// If the solver answers wrongly or panics.
///
/// ```
/// use tempter::{Family, Mazes, Stream};
///
/// let mazes = Mazes::new(Stream::Two, 1).families([Family::Combs, Family::Trees]).generate()?;
/// assert_eq!(tempter::check_mazes(mazes.take(500), tempter::solve_reference), Ok(500));
/// # Ok::<(), tempter::NoSuchMazes>(())
/// ```
pub fn check_mazes(
    mazes: impl IntoIterator<Item = Maze>,
    solver: impl FnMut(&Maze) -> bool,
) -> Result<usize, Counterexample> {
    check_within(TIME_LIMIT, mazes, solver)
}

fn check_within(
    limit: Duration,
    mazes: impl IntoIterator<Item = Maze>,
    mut solver: impl FnMut(&Maze) -> bool,
) -> Result<usize, Counterexample> {
    let watchdog = Watchdog::start(
        move |_| limit,
        move |maze| Counterexample::new(maze, SolverMistake::Hang(limit)).to_string(),
    );
    let mut mistake_on = |maze: &Maze| match watchdog.beacon.during(*maze, || solver(maze)) {
        Ok(answer) if answer == frontier::answer(maze) => None,
        Ok(_) => Some(SolverMistake::WrongAnswer),
        Err(message) => Some(SolverMistake::Panic(message)),
    };
    let mut passed = 0;
    for maze in mazes {
        if let Some(mistake) = mistake_on(&maze) {
            return Err(Counterexample::new(maze, mistake).shrunk(mistake_on));
        }
        passed += 1;
    }
    Ok(passed)
}

/// A small maze on which a solver fails. `Display` says how, and shows the maze as judge input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Counterexample {
    pub(crate) maze: Maze,
    pub(crate) answer: bool,
    pub(crate) mistake: SolverMistake,
    /// A walk, as its cells, if the answer is YES.
    pub(crate) path: Option<Vec<Cell>>,
    pub(crate) is_repeatable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolverMistake {
    WrongAnswer,
    /// Its place and message.
    Panic(String),
    /// It was stopped after this long.
    Hang(Duration),
}

impl Counterexample {
    /// The shrunk maze; or the first that failed, if the solver does not fail on every call.
    pub fn maze(&self) -> Maze {
        self.maze
    }

    /// The right answer to it.
    pub fn answer(&self) -> bool {
        self.answer
    }

    fn new(maze: Maze, mistake: SolverMistake) -> Counterexample {
        let solved = Solved::by_oracle(maze);
        let path = solved.walk.map(|walk| walk.path().to_vec());
        Counterexample { maze, answer: solved.is_yes(), mistake, path, is_repeatable: true }
    }

    fn shrunk(self, mut mistake_on: impl FnMut(&Maze) -> Option<SolverMistake>) -> Counterexample {
        // A smaller maze may need a far longer search, and thousands are tried.
        let searched = Style::TEXTBOOK.solve(&self.maze, UNLIMITED).expect("it has no budget");
        let is_affordable =
            |maze: &Maze| Style::TEXTBOOK.solve(maze, searched.nodes.max(QUICK_NODES)).is_some();
        let maze = shrink_maze(self.maze, |maze| is_affordable(maze) && mistake_on(maze).is_some());
        match mistake_on(&maze) {
            Some(mistake) => Counterexample::new(maze, mistake),
            None => Counterexample { is_repeatable: false, ..self },
        }
    }
}
