//! Every entry of the catalogue does what it says.

use super::*;
use crate::generate::generate;
use crate::solve::contest::UNLIMITED;

#[test]
fn each_wrong_fault_fails_on_its_input_with_its_verdict() {
    assert!(Fault::with_wrong_output().count() >= 30);
    for fault in Fault::with_wrong_output() {
        let cases = fault.witness().cases;
        let mut replies = cases.iter().zip(fault.solver().replies(&cases, UNLIMITED));
        let verdict = match replies.find(|(maze, reply)| reply.is_wrong(answer(maze))) {
            None => Verdict::AC,
            Some((_, Reply::Crash)) => Verdict::RE,
            Some((_, Reply::Hang)) => Verdict::TLE,
            Some(_) => Verdict::WA,
        };
        assert_eq!(verdict, fault.verdict(), "{fault:?}");
    }
}

#[test]
fn each_slow_fault_is_right_but_wastes_its_input() {
    for fault in Fault::catalogue().filter(|fault| fault.is_slow()) {
        let Witness { cases, copies, .. } = fault.witness();
        assert!(fault.solver().replies(&cases, UNLIMITED).eq([Reply::Answer(answer(&cases[0]))]));
        let classic = Style::CLASSIC.all_nodes(&cases[0]) * copies as u64;
        assert!(copies < 30 && classic < failing_nodes(WITNESS_LIMIT) / 20, "{fault:?} {copies}");
    }
}

#[test]
fn without_a_mistake_the_shared_search_is_right() {
    let cases: Vec<_> = generate(1).filter(|maze| maze.open_cells() < 20).take(3000).collect();
    for style in [Style::TEXTBOOK, Style { order: 17, from_door: true, ..Style::CLASSIC }] {
        // A slow fault changes no line of the search.
        let mut simulation =
            Simulation::new(Fault::TextbookOnly, style, Habits::default(), UNLIMITED);
        for maze in &cases {
            assert_eq!(simulation.reply(maze), Reply::Answer(answer(maze)), "{maze:?}");
        }
    }
}
