//! Names the mistake of the catalogue that behaves just as the program did.
//!
//! What a mistake answers can depend on the order of the directions and on the cuts around it, so
//! each is tried in many styles. A match must be exact on every run; near misses name nothing.

use std::io;

use super::batches::probe;
use super::trial::{Attempt, Trial};
use crate::faults::{CATALOGUE, Fault, Reply};
use crate::run::End;
use crate::solve::answer;
use crate::solve::contest::Style;

/// Cases on which a fault needs more nodes than this are no evidence either way.
const NODES: u64 = 3000;

/// Only so many cases of each run are compared.
const CASES: usize = 300;

/// `evidence` begins with the run on the shrunk input.
pub(super) fn likely_cause(
    trial: &Trial,
    mut evidence: Vec<Attempt>,
) -> io::Result<Option<&'static Fault>> {
    // Failures on tiny mazes fit many mistakes, so the program is shown a wider variety. If it
    // dies, its answers die with it, and only single cases tell anything.
    let cases = probe(CASES);
    let is_fatal = evidence[0].run.end != End::Exited;
    for batch in if is_fatal { cases[..12].chunks(1) } else { cases.chunks(CASES) } {
        evidence.insert(1, trial.attempt(batch, trial.short_limit())?);
    }
    // A program that always dies fits too many mistakes to blame one.
    if evidence.iter().all(|attempt| attempt.run.end != End::Exited) {
        return Ok(None);
    }
    let seen: Vec<Vec<Reply>> = evidence.iter().map(replies).collect();
    let explains = |fault: &Fault, style| {
        let shrunk = &evidence[0].cases;
        fault
            .replies_in(style, shrunk, 1000 * NODES)
            .zip(shrunk)
            .any(|(reply, maze)| reply.is_wrong(answer(maze)))
            && evidence
                .iter()
                .zip(&seen)
                .all(|(run, seen)| fits(fault.replies_in(style, &run.cases, NODES), seen))
    };
    // The plainest styles come first, so of two faults that both fit, the likelier is named.
    let candidates = || CATALOGUE.iter().filter(|fault| !fault.is_slow());
    let in_own_style = candidates().find(|fault| explains(fault, fault.style));
    Ok(in_own_style.or_else(|| {
        styles().find_map(|style| {
            candidates().find(|fault| fault.depends_on_style() && explains(fault, style))
        })
    }))
}

fn styles() -> impl Iterator<Item = Style> {
    (0..48 * Style::ORDERS).map(|index| {
        let flag = |bit: usize| index / Style::ORDERS / 3 >> bit & 1 == 1;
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

/// What the program made of each case.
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
            Reply::Derailed => {
                return seen.len() < index + 3 || !matches!(seen.last(), Some(Reply::Answer(_)));
            }
            Reply::Undecided if matches!(reply, Reply::Answer(_) | Reply::Surplus(_)) => {}
            _ if predicted == reply => {}
            _ => return false,
        }
    }
    true
}
