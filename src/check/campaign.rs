//! `tempter fuzz`: feeds mazes to the checks until one fails or the budget is spent.

use std::time::{Duration, Instant};

use super::differential::{Effort, Got, Mismatch, Subject, Tally, compare, compare_fully};
use super::{codec, sweep};
use crate::generate::shrink::shrink;
use crate::generate::{BLOCK, Generator, Seed};
use crate::maze::Maze;
use crate::solve::{Solved, frontier};
use crate::support::pool::{ENDLESS, Pool, Shard, stop_if};

#[derive(Clone, Copy)]
pub(crate) struct Campaign {
    pub subject: Subject,
    pub seed: Seed,
    pub budget: Budget,
    pub shard: Shard,
}

#[derive(Clone, Copy)]
pub(crate) enum Budget {
    /// The first so many mazes of the stream, all shards together.
    Cases(u64),
    Time(Duration),
    /// The sweep of all boards of at most so many cells.
    EveryMazeUpTo(usize),
}

pub(crate) struct Fuzzed {
    pub campaign: Campaign,
    pub tally: Tally,
    pub failure: Option<FuzzFailure>,
    pub is_interrupted: bool,
}

pub(crate) struct FuzzFailure {
    /// The shrunk input.
    pub cases: Vec<Solved>,
    pub mismatch: Mismatch,
    /// A budget that does not depend on the clock, and meets the same failure again.
    pub repeat_with: Budget,
}

/// The budget left this shard with nothing to check.
#[derive(Debug, thiserror::Error)]
pub(crate) struct NothingCompared;

/// What one task did.
#[derive(Default)]
pub(super) struct Compared {
    pub tally: Tally,
    pub failure: Option<FuzzFailure>,
}

pub(crate) fn fuzz(campaign: Campaign, pool: Pool) -> Result<Fuzzed, NothingCompared> {
    let Compared { tally, failure } = match campaign.budget {
        Budget::EveryMazeUpTo(cells) => sweep::run(campaign, cells, pool),
        Budget::Cases(total) => run_stream(campaign, total, pool),
        Budget::Time(_) => run_stream(campaign, ENDLESS, pool),
    };
    let is_interrupted = pool.progress.is_cancelled();
    if tally.cases == 0 && !is_interrupted {
        return Err(NothingCompared);
    }
    Ok(Fuzzed { campaign, tally, failure, is_interrupted })
}

/// One block of the stream, compared.
struct ComparedBlock {
    tally: Tally,
    /// The place of its first maze in the stream.
    first: u64,
    /// Its cases up to the first that fails.
    failing: Option<Vec<Maze>>,
}

fn run_stream(
    Campaign { subject, seed, budget, shard }: Campaign,
    total: u64,
    pool: Pool,
) -> Compared {
    let generator = Generator::default_mix(seed);
    let block_size = BLOCK as u64;
    let all_blocks = total.div_ceil(block_size);
    // Shards take turns at whole blocks, or split each one if there are too few to go round.
    let (of_blocks, of_mazes) =
        if all_blocks >= shard.count { (shard, Shard::WHOLE) } else { (Shard::WHOLE, shard) };
    let own_blocks = of_blocks.share(all_blocks);

    let compare_block = |nth| {
        let block = of_blocks.task(nth);
        let first = block * block_size;
        let mut cases = generator.block(block);
        cases.truncate((total - first).min(block_size) as usize);
        let cases = of_mazes.select(first, cases);
        let mut tally = Tally::default();
        let compared = compare(subject, &cases, Effort::Usual, &mut tally);
        let mismatch = compared.and_then(|()| roundtrip(&cases)).err();
        ComparedBlock { tally, first, failing: mismatch.map(|at| cases[..=at.index].to_vec()) }
    };

    let began = Instant::now();
    let (mut all, mut blocks_done) = (Compared::default(), 0);
    pool.run(own_blocks, compare_block, |ComparedBlock { tally, first, failing }| {
        all.tally.add(&tally);
        blocks_done += 1;
        if let Some(cases) = failing {
            // The count must split the stream among the shards in the same way again.
            let one_block_each = (shard.count - 1) * block_size + 1;
            let count = (first + cases.len() as u64).max(one_block_each).min(total);
            all.failure = Some(FuzzFailure::shrunk(subject, &cases, Budget::Cases(count)));
        }
        let share = match budget {
            Budget::Time(time) => began.elapsed().div_duration_f64(time),
            _ => blocks_done as f64 / own_blocks as f64,
        };
        pool.progress.report(share, all.tally.cases);
        stop_if(all.failure.is_some() || share >= 1.0)
    });
    all
}

impl FuzzFailure {
    /// A check must fail on `cases`.
    pub(super) fn shrunk(subject: Subject, cases: &[Maze], repeat_with: Budget) -> FuzzFailure {
        let is_solver_wrong = compare_fully(subject, cases).is_err();
        let check = |cases: &[Maze]| {
            if is_solver_wrong { compare_fully(subject, cases) } else { roundtrip(cases) }
        };
        let cases = shrink(cases, &mut |cases: &[Maze]| check(cases).is_err());
        let mismatch = check(&cases).expect_err("the checks are deterministic");
        FuzzFailure { cases: Solved::all(&cases), mismatch, repeat_with }
    }
}

/// A failure is laid at the last case.
fn roundtrip(cases: &[Maze]) -> Result<(), Mismatch> {
    codec::SHIPPED.roundtrip(cases).map_err(|error| Mismatch {
        index: cases.len() - 1,
        expected: cases.last().is_some_and(frontier::answer),
        got: Got::Misread(error),
    })
}
