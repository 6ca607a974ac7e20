//! Names the mistake of the catalogue that behaves just as the program did.
//!
//! What a mistake answers can depend on the order of the directions and on the cuts around it, so
//! each is tried in many styles. A guess must foretell every reply of the runs compared, but for
//! cases that cost it too many nodes. A near miss names nothing.

use super::plan::cheap_variety;
use super::trial::{Attempt, Trial};
use crate::generate::rng::Rng;
use crate::generate::{atlas, generate};
use crate::maze::Maze;
use crate::program::output::Printed;
use crate::program::{End, RunError};
use crate::solve::answer;
use crate::solve::contest::Style;
use crate::solve::cost::{light_cost, passing_nodes};
use crate::solve::faults::{Fault, Reply, WrongSolver};

/// Cases on which a fault needs more nodes than this are no evidence either way.
const NODES_PER_CASE: u64 = 3000;

/// Only so many of the shrinker's runs are compared, and so many cases of each.
const RUNS_COMPARED: usize = 12;
const CASES_COMPARED: usize = 200;

/// The cases of a run that is made to test a guess. All of them are compared.
const CASES_IN_A_TEST: usize = CASES_COMPARED;

/// Each guess that is put to the test costs a run of the program.
const MOST_GUESSES_TESTED: usize = 6;

/// A guess with no rival needs no test if it has foretold this many wrong answers already.
const CONVINCING_WRONG_ANSWERS: usize = 10;

/// A program that dies is run on this many mazes, one at a time.
const SINGLE_RUNS: usize = 8;

/// Any search answers this at the start, by its parity.
const NEEDS_NO_SEARCH: &str = "2 2 1 S. .D";

/// The mazes for testing a guess are picked from this many. On more open cells, most guesses would
/// run out of nodes.
const TEST_POOL: usize = 4000;
const TEST_POOL_OPEN_CELLS: usize = 24;

/// A program that has lost its place may keep in step by chance for this many more cases.
const CASES_IN_STEP_BY_CHANCE: usize = 2;

/// The cheapest walks of each length cost less together than this many of the costliest.
const WALKS_TO_A_BUDGET: u64 = 8;

/// An input, and what the program made of each case.
struct Observation {
    cases: Vec<Maze>,
    replies: Vec<Reply>,
}

/// What a guess must fit.
struct Evidence {
    shrunk: Observation,
    others: Vec<Observation>,
}

/// `shrunk` is the run on the smallest failing input.
pub(super) fn likely_cause(
    trial: &Trial,
    shrunk: &Attempt,
    others: &[Attempt],
) -> Result<Option<Fault>, RunError> {
    if shrunk.cases.iter().any(|maze| Style::TEXTBOOK.nodes(maze, NODES_PER_CASE).is_none()) {
        return Ok(None);
    }
    // Evenly spaced runs, so that large and small inputs are both among them.
    let stride = (others.len() + 1).div_ceil(RUNS_COMPARED);
    let sampled = others.iter().skip(stride - 1).step_by(stride).map(Observation::of).collect();
    let mut evidence = Evidence { shrunk: Observation::of(shrunk), others: sampled };
    if !shrunk.died() && shrunk.cases.iter().any(|maze| light_cost(maze).is_none()) {
        // A program that gives up on a long search is not one that fails on every long walk.
        let nodes = passing_nodes(trial.time_as_compiled()) / WALKS_TO_A_BUDGET;
        let walks = atlas::walk_of_each_length(&mut Rng::new(0, 0), nodes);
        let walks: Vec<Maze> = walks.into_iter().flat_map(|walk| walk.mazes).collect();
        evidence.others.push(Observation::of(&trial.attempt(&walks, trial.limits.time)?));
    }
    if shrunk.died() { cause_of_death(trial, evidence) } else { cause_of_output(trial, evidence) }
}

/// Answers die with the program, so only single cases tell anything.
fn cause_of_death(trial: &Trial, mut evidence: Evidence) -> Result<Option<Fault>, RunError> {
    let unsearched: Maze = NEEDS_NO_SEARCH.parse().expect("it is a maze");
    evidence.others.push(observe(trial, &[unsearched])?);
    // One that dies even when it need not search fits too many mistakes to blame one.
    if evidence.others.iter().all(|observation| observation.death().is_some()) {
        return Ok(None);
    }
    for maze in cheap_variety(SINGLE_RUNS) {
        evidence.others.push(observe(trial, &[maze])?);
    }
    Ok(guesses().find(|&guess| evidence.is_explained_by(guess)).map(|guess| guess.fault))
}

/// Many mistakes fit a few failures. So a guess must also foretell new ones, and win on the cases
/// where it differs from its rivals.
fn cause_of_output(trial: &Trial, mut evidence: Evidence) -> Result<Option<Fault>, RunError> {
    let variety = cheap_variety(CASES_IN_A_TEST);
    // The newest run goes first, since it refutes most guesses.
    evidence.others.insert(0, observe(trial, &variety)?);
    let mut guesses = guesses();
    for _ in 0..MOST_GUESSES_TESTED {
        let Some(guess) = guesses.find(|&guess| evidence.is_explained_by(guess)) else { break };
        let mut rivals = solvers_in(guess.style);
        rivals.retain(|&other| other.fault != guess.fault && evidence.is_explained_by(other));
        if rivals.is_empty() && wrong_cases(guess, &variety).count() >= CONVINCING_WRONG_ANSWERS {
            return Ok(Some(guess.fault));
        }
        evidence.others.insert(0, observe(trial, &test_of(guess, &rivals))?);
        if evidence.is_explained_by(guess) {
            return Ok(Some(guess.fault));
        }
    }
    Ok(None)
}

/// Up to half of the cases are those on which a rival differs. On the rest, the guess is wrong.
fn test_of(guess: WrongSolver, rivals: &[WrongSolver]) -> Vec<Maze> {
    let mut pool: Vec<Maze> = generate(1).take(TEST_POOL).collect();
    pool.retain(|maze| maze.open_cells() <= TEST_POOL_OPEN_CELLS);
    let mut cases = Vec::new();
    for rival in rivals {
        let both = guess.replies(&pool, NODES_PER_CASE).zip(rival.replies(&pool, NODES_PER_CASE));
        for (&maze, (ours, theirs)) in pool.iter().zip(both) {
            if cases.len() == CASES_IN_A_TEST / 2 {
                break;
            }
            if ours != theirs {
                cases.push(maze);
            }
        }
    }
    cases.extend(wrong_cases(guess, &pool).take(CASES_IN_A_TEST - cases.len()));
    cases
}

/// Every fault as the catalogue has it, then in every other style.
fn guesses() -> impl Iterator<Item = WrongSolver> {
    Fault::with_wrong_output().map(Fault::solver).chain(styles().into_iter().flat_map(solvers_in))
}

fn solvers_in(style: Style) -> Vec<WrongSolver> {
    Fault::with_wrong_output().flat_map(|fault| fault.solvers_in(style)).collect()
}

/// The commonest first.
fn styles() -> Vec<Style> {
    fn vary<T: Copy>(styles: &[Style], values: &[T], set: fn(&mut Style, T)) -> Vec<Style> {
        let mut varied = Vec::new();
        for &value in values {
            for mut style in styles.iter().copied() {
                set(&mut style, value);
                varied.push(style);
            }
        }
        varied
    }
    let mut all: Vec<_> =
        (0..Style::ORDERS).map(|order| Style { order, ..Style::TEXTBOOK }).collect();
    let (tight, loose) = (Some(0), Some(1));
    all = vary(&all, &[tight, None, loose], |style, cut| style.free_cell_cut = cut);
    all = vary(&all, &[true, false], |style, cuts| style.distance_cut = cuts);
    all = vary(&all, &[true, false], |style, cuts| style.parity_cut = cuts);
    all = vary(&all, &[false, true], |style, crosses| style.crosses_door = crosses);
    vary(&all, &[false, true], |style, from_door| style.from_door = from_door)
}

fn wrong_cases(guess: WrongSolver, cases: &[Maze]) -> impl Iterator<Item = Maze> {
    let replies = cases.iter().zip(guess.replies(cases, NODES_PER_CASE));
    replies.filter(|(maze, reply)| reply.is_wrong(answer(maze))).map(|(&maze, _)| maze)
}

fn observe(trial: &Trial, cases: &[Maze]) -> Result<Observation, RunError> {
    Ok(Observation::of(&trial.attempt(cases, trial.short_limit())?))
}

impl Evidence {
    /// The guess fails on the shrunk input, and fits every run.
    fn is_explained_by(&self, guess: WrongSolver) -> bool {
        wrong_cases(guess, &self.shrunk.cases).next().is_some()
            && self.shrunk.fits(guess)
            && self.others.iter().all(|observation| observation.fits(guess))
    }
}

impl Observation {
    fn of(Attempt { cases, run, .. }: &Attempt) -> Observation {
        let replies = match run.end {
            End::Exited => Printed(&run.stdout).replies(cases.len()),
            End::Crashed(_) | End::OutOfMemory => vec![Reply::Crash; cases.len()],
            End::OutOfTime | End::Stalled | End::TooMuchOutput => vec![Reply::Hang; cases.len()],
        };
        Observation { cases: cases.clone(), replies }
    }

    fn death(&self) -> Option<Reply> {
        self.replies.first().copied().filter(|reply| matches!(reply, Reply::Crash | Reply::Hang))
    }

    fn fits(&self, guess: WrongSolver) -> bool {
        let mut foretold = guess.replies(&self.cases, NODES_PER_CASE);
        if let Some(death) = self.death() {
            return foretold
                .any(|reply| [death, Reply::OutOfStep, Reply::Undecided].contains(&reply));
        }
        for (index, (foretold, &seen)) in
            foretold.zip(&self.replies).enumerate().take(CASES_COMPARED)
        {
            match foretold {
                // With its place in the input lost, a program cannot keep to one answer a case.
                Reply::OutOfStep | Reply::Hang => {
                    let ends_soon = self.replies.len() <= index + CASES_IN_STEP_BY_CHANCE;
                    return ends_soon || !matches!(self.replies.last(), Some(Reply::Answer(_)));
                }
                Reply::Undecided if matches!(seen, Reply::Answer(_) | Reply::Surplus(_)) => {}
                _ if foretold == seen => {}
                _ => return false,
            }
        }
        true
    }
}
