//! Feeds the generator's stream to the checks until one fails or the budget is spent.

use std::time::{Duration, Instant};

use super::codec;
use super::differential::{Mismatch, Subject, Tally, compare, compare_fully};
use crate::generate::shrink::shrink;
use crate::generate::{BLOCK, Generator};
use crate::maze::Maze;
use crate::support::pool::{Crew, Shard};

#[derive(Clone, Copy)]
pub(crate) enum Budget {
    /// The first so many mazes of the stream, all shards together.
    Cases(u64),
    Time(Duration),
}

pub(crate) struct Outcome {
    pub tally: Tally,
    pub failure: Option<Failure>,
}

pub(crate) struct Failure {
    /// The shrunk input.
    pub cases: Vec<Maze>,
    pub mismatch: Mismatch,
    /// How many mazes of the stream it takes to meet the failure again.
    pub reach: u64,
}

impl Failure {
    /// Shrinks an input on which a check fails.
    pub(super) fn new(subject: Subject, cases: &[Maze], reach: u64) -> Option<Failure> {
        let is_answer_wrong = compare_fully(subject, cases).is_err();
        let check = |cases: &[Maze]| {
            if is_answer_wrong { compare_fully(subject, cases) } else { roundtrip(cases) }
        };
        let cases = shrink(cases, &mut |cases: &[Maze]| check(cases).is_err());
        Some(Failure { mismatch: check(&cases).err()?, cases, reach })
    }
}

fn roundtrip(cases: &[Maze]) -> Result<(), Mismatch> {
    codec::SHIPPED.roundtrip(cases).map_err(|what| Mismatch {
        index: cases.len() - 1,
        expected: cases.last().is_some_and(crate::solve::answer),
        got: format!("nothing, because {what}"),
    })
}

pub(crate) fn run(
    subject: Subject,
    seed: u64,
    budget: Budget,
    shard: Shard,
    crew: Crew,
) -> Outcome {
    let (generator, began, size) = (Generator::default_mix(seed), Instant::now(), BLOCK as u64);
    let total = if let Budget::Cases(total) = budget { total } else { u64::MAX };
    // Shards take turns at whole blocks, or split each one if there are too few to go round.
    let splits_blocks = total.div_ceil(size) < shard.count;
    let owner = if splits_blocks { Shard::WHOLE } else { shard };
    let blocks = owner.share(total.div_ceil(size));
    let work = |nth| {
        let block = owner.task(nth);
        let mut cases = generator.block(block);
        cases.truncate((total - block * size).min(size) as usize);
        if splits_blocks {
            let own = (block * size..).zip(cases).filter(|(at, _)| at % shard.count == shard.index);
            cases = own.map(|(_, maze)| maze).collect();
        }
        let mut tally = Tally::default();
        // One image of each maze, in turn: a new maze is worth more than another image.
        let image = |index| 1 + index % (Maze::IMAGES - 1)..2 + index % (Maze::IMAGES - 1);
        let outcome = compare(subject, &cases, image, &mut tally).and_then(|()| roundtrip(&cases));
        let failing = outcome.err().map(|wrong| (cases[..=wrong.index].to_vec(), block * size));
        (tally, failing)
    };
    let (mut tally, mut failing, mut done) = (Tally::default(), None, 0);
    crew.run(blocks, work, |(more, failed)| {
        tally.add(&more);
        (failing, done) = (failed, done + 1);
        let share = match budget {
            Budget::Cases(_) => done as f64 / blocks as f64,
            Budget::Time(time) => began.elapsed().div_duration_f64(time),
        };
        failing.is_none() && share < 1.0 && (crew.watch)(share, tally.cases)
    });
    let failure = failing.map(|(cases, before)| {
        // The count must split the stream among the shards in the same way again.
        let one_block_each = (shard.count - 1) * size + 1;
        let reach = (before + cases.len() as u64).max(one_block_each);
        Failure::new(subject, &cases, reach.min(total)).expect("the checks are deterministic")
    });
    Outcome { tally, failure }
}
