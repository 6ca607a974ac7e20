//! Every entry of the catalogue does what it says.

use super::*;
use crate::check::campaign::{self, Budget};
use crate::check::differential::Subject;
use crate::generate::generate;
use crate::solve::answer;
use crate::support::pool::{Crew, Shard};

fn wrong_faults() -> impl Iterator<Item = &'static Fault> {
    CATALOGUE.iter().filter(|fault| !fault.is_slow())
}

#[test]
fn each_wrong_fault_fails_on_its_input_with_its_verdict() {
    assert!(wrong_faults().count() >= 30);
    let verdict = |fault: &Fault| {
        let (cases, _) = fault.witness();
        let replies: Vec<_> = fault.replies(&cases, u64::MAX).collect();
        match cases.iter().zip(replies).find(|(maze, reply)| reply.is_wrong(answer(maze))) {
            None => Verdict::AC,
            Some((_, Reply::Crash)) => Verdict::RE,
            Some((_, Reply::Hang)) => Verdict::TLE,
            Some(_) => Verdict::WA,
        }
    };
    let failing: Vec<_> =
        wrong_faults().filter(|fault| verdict(fault) != fault.verdict()).map(|f| f.name).collect();
    assert_eq!(failing, [""; 0]);
}

#[test]
fn each_slow_fault_is_right_but_wastes_its_input() {
    for fault in CATALOGUE.iter().filter(|fault| fault.is_slow()) {
        let (cases, copies) = fault.witness();
        assert!(fault.replies(&cases, u64::MAX).eq([Reply::Answer(answer(&cases[0]))]));
        let classic = Style::CLASSIC.nodes(&cases[0], u64::MAX).unwrap();
        assert!(
            copies < 30 && classic * copies < NODES_TO_FAIL / 20,
            "{} {copies} {classic}",
            fault.name
        );
    }
}

#[test]
fn without_a_mistake_the_shared_search_is_right() {
    let cases: Vec<_> = generate(1).filter(|maze| maze.open_cells() < 20).take(3000).collect();
    for style in [Style::TEXTBOOK, Style { order: 17, from_door: true, ..Style::CLASSIC }] {
        let mut program =
            Program::new(Mistake::RootCut(|_| false), style, Habits::default(), u64::MAX);
        assert!(cases.iter().all(|maze| program.reply(maze) == Reply::Answer(answer(maze))));
    }
}

#[test]
fn the_default_stream_catches_each_wrong_fault_and_shrinks_it_fully() {
    let cells = |cases: &[Maze]| cases.iter().map(Maze::area).sum::<usize>();
    let mut misses = Vec::new();
    for (fault, seed) in wrong_faults().flat_map(|fault| (1..=20).map(move |seed| (fault, seed))) {
        let outcome = campaign::run(
            Subject::Fault(fault),
            seed,
            Budget::Cases(20_000),
            Shard::WHOLE,
            Crew::quiet(),
        );
        let shrunk = outcome.failure.map(|failure| failure.cases).unwrap_or_default();
        if cells(&shrunk) != cells(&fault.witness().0) {
            misses.push(format!("{} on seed {seed}: {shrunk:?}", fault.name));
        }
    }
    assert_eq!(misses, [""; 0]);
}

#[test]
fn names_are_unique() {
    assert!(CATALOGUE.iter().all(|fault| std::ptr::eq(Fault::named(fault.name).unwrap(), fault)));
}
