//! Names the mistake of the catalogue that behaves just as the program did.
//!
//! What a mistake answers can depend on the order of the directions and on the cuts around it, so
//! each is tried in many styles. A match must be exact on every run; near misses name nothing.

use std::io;

use super::batches::probe;
use super::trial::{Attempt, Trial};
use crate::generate::generate;
use crate::maze::Maze;
use crate::maze::text::parse_cases;
use crate::program::End;
use crate::solve::answer;
use crate::solve::contest::Style;
use crate::solve::faults::{CATALOGUE, Fault, Habits, Reply};

/// Cases on which a fault needs more nodes than this are no evidence either way.
const NODES: u64 = 3000;

/// Only so many runs are compared, and so many cases of each.
const RUNS: usize = 12;
const CASES: usize = 200;

/// At most this many guesses are put to the test.
const GUESSES: usize = 6;

/// A fault, and the kind of solution that it is made in.
type Guess = (&'static Fault, (Style, Habits));

/// An input, and what the program made of each case.
type Seen = (Vec<Maze>, Vec<Reply>);

/// `attempts` begins with the run on the shrunk input.
pub(super) fn likely_cause(
    trial: &Trial,
    attempts: &[Attempt],
) -> io::Result<Option<&'static Fault>> {
    let observe = |cases: &[Maze]| trial.attempt(cases, trial.short_limit()).map(|run| seen(&run));
    let shrunk = &attempts[0].cases;
    if shrunk.iter().any(|maze| Style::TEXTBOOK.nodes(maze, NODES).is_none()) {
        return Ok(None);
    }
    let mut evidence: Vec<Seen> =
        attempts.iter().step_by(attempts.len().div_ceil(RUNS)).map(seen).collect();
    let (is_fatal, variety) = (attempts[0].run.end != End::Exited, probe(CASES));
    if is_fatal {
        // Answers die with the program, so only single cases tell anything. One that dies even
        // when it need not search fits too many mistakes to blame one.
        let wrong_parity = parse_cases("2 2 1 S. .D").unwrap_or_default();
        for case in wrong_parity.chunks(1).chain(variety.chunks(1).take(8)) {
            evidence.push(observe(case)?);
            if evidence.iter().all(|(_, replies)| matches!(replies[0], Reply::Crash | Reply::Hang))
            {
                return Ok(None);
            }
        }
    } else {
        evidence.insert(1, observe(&variety)?);
    }
    let mut guesses = guesses();
    for _ in 0..GUESSES {
        let Some(guess @ (fault, _)) = guesses.find(|&guess| explains(guess, &evidence)) else {
            break;
        };
        // Many mistakes fit a few failures. So the guess must also foretell new ones, and win on the
        // cases where it differs from its rivals.
        let is_rival = |&other: &Guess| other.0.name != fault.name && explains(other, &evidence);
        let rivals: Vec<_> = in_style(guess.1.0).filter(is_rival).collect();
        if is_fatal || rivals.is_empty() && wrong_cases(guess, &variety).count() >= 10 {
            return Ok(Some(fault));
        }
        let pool: Vec<_> = generate(1).take(4000).filter(|maze| maze.open_cells() <= 24).collect();
        let replies = |(fault, form): Guess| fault.replies_in(form, &pool, NODES);
        let duels = rivals
            .into_iter()
            .flat_map(|rival| pool.iter().zip(replies(guess).zip(replies(rival))));
        let disputed = duels.filter(|(_, (ours, theirs))| ours != theirs).map(|(&maze, _)| maze);
        let foretold: Vec<_> =
            disputed.take(CASES / 2).chain(wrong_cases(guess, &pool)).take(CASES).collect();
        evidence.insert(1, observe(&foretold)?);
        if explains(guess, &evidence) {
            return Ok(Some(fault));
        }
    }
    Ok(None)
}

/// Every fault as the catalogue has it, then in every other style.
fn guesses() -> impl Iterator<Item = Guess> {
    let faults = CATALOGUE.iter().filter(|fault| !fault.is_slow());
    faults.map(|fault| (fault, (fault.style, Habits::default()))).chain(styles().flat_map(in_style))
}

fn in_style(style: Style) -> impl Iterator<Item = Guess> {
    CATALOGUE.iter().flat_map(move |fault| {
        fault.habits().into_iter().map(move |habits| (fault, (style, habits)))
    })
}

fn wrong_cases((fault, form): Guess, cases: &[Maze]) -> impl Iterator<Item = Maze> {
    let replies = cases.iter().zip(fault.replies_in(form, cases, NODES));
    replies.filter(|(maze, reply)| reply.is_wrong(answer(maze))).map(|(&maze, _)| maze)
}

/// The guess fails on the shrunk input, and fits every run.
fn explains(guess @ (fault, form): Guess, evidence: &[Seen]) -> bool {
    wrong_cases(guess, &evidence[0].0).next().is_some()
        && evidence.iter().all(|(cases, seen)| fits(fault.replies_in(form, cases, NODES), seen))
}

fn styles() -> impl Iterator<Item = Style> {
    (0..48 * Style::ORDERS).map(|index| {
        let flag = |bit: usize| (index / Style::ORDERS / 3) >> bit & 1 == 1;
        Style {
            order: index % Style::ORDERS,
            free_cell_cut: [Some(0), None, Some(1)][index / Style::ORDERS % 3],
            distance_cut: !flag(0),
            parity_cut: !flag(1),
            crosses_door: flag(2),
            from_door: flag(3),
            ..Style::TEXTBOOK
        }
    })
}

fn seen(attempt: &Attempt) -> Seen {
    (attempt.cases.clone(), replies(attempt))
}

fn replies(Attempt { cases, run, .. }: &Attempt) -> Vec<Reply> {
    match run.end {
        End::Exited => {}
        End::Crashed(_) | End::Memory => return vec![Reply::Crash; cases.len()],
        End::Time | End::Stalled | End::Output => return vec![Reply::Hang; cases.len()],
    }
    let text = String::from_utf8_lossy(&run.stdout);
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_answer =
        |line: &&str| line.eq_ignore_ascii_case("yes") || line.eq_ignore_ascii_case("no");
    let is_noisy = !lines().all(|line| is_answer(&line));
    let mut answers = lines().filter(is_answer).peekable();
    let reply = |index: usize| match answers.next().map(|line| (line, line.len() == 3)) {
        None => Reply::Missing,
        Some((_, yes)) if is_noisy => Reply::Noisy(yes),
        Some((_, yes)) if index + 1 == cases.len() && answers.peek().is_some() => {
            Reply::Surplus(yes)
        }
        Some(("YES" | "NO", yes)) => Reply::Answer(yes),
        Some((_, yes)) => Reply::Miscased(yes),
    };
    (0..cases.len()).map(reply).collect()
}

fn fits(mut predicted: impl Iterator<Item = Reply>, seen: &[Reply]) -> bool {
    if let Some(death @ (Reply::Crash | Reply::Hang)) = seen.first().copied() {
        return predicted
            .any(|reply| reply == death || reply == Reply::Derailed || reply == Reply::Undecided);
    }
    for (index, (predicted, &reply)) in predicted.zip(seen).enumerate().take(CASES) {
        match predicted {
            // With its place in the input lost, a program cannot keep to one answer for each case.
            Reply::Derailed | Reply::Hang => {
                return seen.len() < index + 3 || !matches!(seen.last(), Some(Reply::Answer(_)));
            }
            Reply::Undecided if matches!(reply, Reply::Answer(_) | Reply::Surplus(_)) => {}
            _ if predicted == reply => {}
            _ => return false,
        }
    }
    true
}
