//! What is true of a program's failures when no cause can be named.

use std::collections::HashSet;

use tempter_core::maze::Maze;
use tempter_core::solve::answer;
use tempter_core::solve::faults::Reply;
use tempter_runner::{End, RunError};

use super::evidence::{CASES_COMPARED, Evidence};
use super::plan::cheap_variety;
use super::tester::{Outcome, Tester};
use crate::judge::output::non_blank_lines;

/// Fewer different wrong answers than this show no pattern.
const LEAST_WRONG: usize = 5;

/// Being right on square boards means something only if, at the rate of the other boards, at least
/// this many of them would have been answered wrongly.
const LEAST_EXPECTED_ON_SQUARES: usize = 10;

/// A pattern in what the program does. Each count is of different mazes that it answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    OneAnswer {
        is_yes: bool,
        mazes: usize,
    },
    /// Every answer is the right one for T plus this.
    AnswersForOtherTime {
        shift: isize,
        mazes: usize,
    },
    /// Every answer is the opposite of the right one.
    Inverted {
        mazes: usize,
    },
    RightOnSquares {
        squares: usize,
    },
    OnlyAfterLargerMaze,
    OnlyLosesWalks {
        wrong: usize,
    },
    OnlyInventsWalks {
        wrong: usize,
    },
    LinesForOneCase(usize),
    /// It dies even on the input that has no case.
    DiesWithNoCase,
    DiesOnEveryMaze,
    /// It needs this many bytes, which is over the limit, for the input that has no case.
    TooLargeToStart(u64),
    /// It fails on a file of the data, and passes the same mazes in the strict form.
    OnlyOnUntidyInput,
    /// Its source has neither recursion nor a stack.
    NoBacktracking,
}

/// The symptoms of the failure in `shrunk`, the most useful first.
pub(super) fn of(
    tester: &Tester,
    shrunk: &Outcome,
    evidence: &mut Evidence,
) -> Result<Vec<Symptom>, RunError> {
    if shrunk.run.end == End::OutOfMemory
        && let Some(memory) = tester.memory_to_start()?
    {
        return Ok(vec![Symptom::TooLargeToStart(memory)]);
    }
    evidence.add_variety(tester)?;
    if shrunk.died() {
        if !evidence.always_dies() {
            return Ok(Vec::new());
        }
        let on_nothing = tester.test(&[], tester.short_limit())?;
        let symptom =
            if on_nothing.died() { Symptom::DiesWithNoCase } else { Symptom::DiesOnEveryMaze };
        return Ok(vec![symptom]);
    }
    let lines = non_blank_lines(&shrunk.run.stdout).count();
    if shrunk.cases.len() == 1 && lines > 1 {
        return Ok(vec![Symptom::LinesForOneCase(lines)]);
    }
    if needs_a_larger_maze_first(tester, &shrunk.cases)? {
        return Ok(vec![Symptom::OnlyAfterLargerMaze]);
    }
    evidence.observe(tester, &near_misses())?;
    let Some(answers) = answers_seen(evidence) else { return Ok(Vec::new()) };
    if let Some(symptom) = of_every_answer(&answers) {
        return Ok(vec![symptom]);
    }
    // After another case a maze may get either answer, and then there is no more to say.
    Ok(if shrunk.cases.len() == 1 { of_wrong_answers(&answers) } else { Vec::new() })
}

/// Most of the usual variety is YES, and a false YES is likeliest just beside a true one.
fn near_misses() -> Vec<Maze> {
    let mut mazes = Vec::new();
    for maze in cheap_variety(CASES_COMPARED) {
        mazes.extend([1, 2].into_iter().filter_map(|later| maze.with_time(maze.time() + later)));
    }
    mazes
}

/// Whether the first of two cases is the larger, and the program passes mazes that never get
/// smaller.
fn needs_a_larger_maze_first(tester: &Tester, shrunk: &[Maze]) -> Result<bool, RunError> {
    let [first, second] = shrunk else { return Ok(false) };
    if first.rows() <= second.rows() && first.cols() <= second.cols() {
        return Ok(false);
    }
    let mut variety = near_misses();
    variety.sort_by_key(Maze::shape);
    let mut growing = vec![*second; 2];
    for maze in variety {
        let last = growing[growing.len() - 1];
        if last.rows() <= maze.rows() && last.cols() <= maze.cols() {
            growing.push(maze);
        }
    }
    Ok(!tester.test(&growing, tester.short_limit())?.failed())
}

/// The different pairs of a maze and the answer that it got. `None` if some case got no plain
/// answer.
fn answers_seen(evidence: &Evidence) -> Option<Vec<(Maze, bool)>> {
    let mut seen = HashSet::new();
    for observation in evidence.all() {
        for (&maze, reply) in observation.cases.iter().zip(&observation.replies) {
            let Reply::Answer(yes) = *reply else { return None };
            seen.insert((maze, yes));
        }
    }
    Some(seen.into_iter().collect())
}

fn of_every_answer(answers: &[(Maze, bool)]) -> Option<Symptom> {
    let mazes = answers.len();
    let follows =
        |rule: &dyn Fn(&Maze) -> bool| answers.iter().all(|(maze, yes)| rule(maze) == *yes);
    if let Some(is_yes) = [false, true].into_iter().find(|&is_yes| follows(&|_| is_yes)) {
        return Some(Symptom::OneAnswer { is_yes, mazes });
    }
    for shift in [-1, 1] {
        let shifted = |maze: &Maze| maze.with_time(maze.time().checked_add_signed(shift)?);
        if follows(&|maze| shifted(maze).is_some_and(|maze| answer(&maze))) {
            return Some(Symptom::AnswersForOtherTime { shift, mazes });
        }
    }
    follows(&|maze| !answer(maze)).then_some(Symptom::Inverted { mazes })
}

fn of_wrong_answers(answers: &[(Maze, bool)]) -> Vec<Symptom> {
    let mistakes: Vec<_> = answers.iter().filter(|(maze, yes)| answer(maze) != *yes).collect();
    let (wrong, mut symptoms) = (mistakes.len(), Vec::new());
    if wrong < LEAST_WRONG {
        return symptoms;
    }
    let is_square = |maze: &Maze| maze.rows() == maze.cols();
    let squares = answers.iter().filter(|(maze, _)| is_square(maze)).count();
    if mistakes.iter().all(|(maze, _)| !is_square(maze))
        && squares * wrong >= LEAST_EXPECTED_ON_SQUARES * (answers.len() - squares)
    {
        symptoms.push(Symptom::RightOnSquares { squares });
    }
    if mistakes.iter().all(|(_, yes)| !yes) {
        symptoms.push(Symptom::OnlyLosesWalks { wrong });
    } else if mistakes.iter().all(|(_, yes)| *yes) {
        symptoms.push(Symptom::OnlyInventsWalks { wrong });
    }
    symptoms
}
