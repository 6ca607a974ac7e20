//! `tempter fuzz`: feeds mazes to the checks until one fails or the budget is spent.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempter_support::pool::{ENDLESS, Pool, Shard, stop_if};

use super::failure::Failure;
use super::sweep;
use super::tally::Tally;
use super::targets::DifferentialInput;
use super::task::{Checks, Compared};
use crate::generate::{BLOCK, Generator, Seed};
use crate::maze::Maze;
use crate::maze::text::{ParseError, parse_cases};

#[derive(Clone)]
pub struct Campaign {
    pub checks: Checks,
    pub seed: Seed,
    pub budget: Budget,
    pub shard: Shard,
}

#[derive(Clone)]
pub enum Budget {
    /// The first so many mazes of the stream, all shards together.
    Cases(u64),
    Time(Duration),
    /// The sweep of all boards of at most so many cells.
    EveryMazeUpTo(usize),
    Replay(Vec<ReplayedFile>),
}

#[derive(Clone)]
pub struct ReplayedFile {
    pub path: PathBuf,
    pub cases: Vec<Maze>,
    /// False if it was read as a fuzzer's bytes.
    pub is_text: bool,
}

impl ReplayedFile {
    /// Any bytes are an input of `differential`, so damaged judge input would pass for other mazes. It
    /// is told apart by its name: libFuzzer gives its files no extension.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<ReplayedFile, ParseError> {
        let (cases, is_text) = match parse_cases(bytes) {
            Ok(cases) => (cases, true),
            Err(error) if path.extension().is_some() => return Err(error),
            Err(_) => (DifferentialInput::from_bytes(bytes).0, false),
        };
        Ok(ReplayedFile { path: path.into(), cases, is_text })
    }
}

pub struct Fuzzed {
    pub campaign: Campaign,
    pub tally: Tally,
    pub failure: Option<Failure>,
    /// The tasks that were finished before any failure: blocks of the stream, or replayed files.
    pub tasks_passed: u64,
    pub is_interrupted: bool,
}

/// The budget left this shard with nothing to check.
#[derive(Debug, thiserror::Error)]
pub struct NothingCompared;

pub fn fuzz(campaign: Campaign, pool: Pool) -> Result<Fuzzed, NothingCompared> {
    let Compared { tally, mismatch, tasks_passed } = match &campaign.budget {
        Budget::Cases(total) => run_stream(&campaign, *total, pool),
        Budget::Time(_) => run_stream(&campaign, ENDLESS, pool),
        Budget::EveryMazeUpTo(cells) => sweep::run(campaign.checks, campaign.shard, *cells, pool),
        Budget::Replay(files) => replay(campaign.checks, files, pool),
    };
    let is_interrupted = pool.progress.is_cancelled();
    if tally.cases == 0 && mismatch.is_none() && !is_interrupted {
        return Err(NothingCompared);
    }
    let failure = mismatch.map(Failure::of);
    Ok(Fuzzed { campaign, tally, failure, tasks_passed, is_interrupted })
}

/// Shards take turns at whole blocks, or split each block if there are too few to go round.
struct Split {
    blocks: Shard,
    mazes: Shard,
}

impl Split {
    fn of(shard: Shard, total: u64) -> Split {
        if total.div_ceil(BLOCK as u64) >= shard.count {
            Split { blocks: shard, mazes: Shard::WHOLE }
        } else {
            Split { blocks: Shard::WHOLE, mazes: shard }
        }
    }
}

fn run_stream(campaign: &Campaign, total: u64, pool: Pool) -> Compared {
    let generator = Generator::default_mix(campaign.seed);
    let split = Split::of(campaign.shard, total);
    let own_blocks = split.blocks.share(total.div_ceil(BLOCK as u64));
    let compare_block = |nth| {
        let block = split.blocks.task(nth);
        let first = block * BLOCK as u64;
        let mut cases = generator.block(block);
        cases.truncate((total - first).min(BLOCK as u64) as usize);
        campaign.checks.run(split.mazes.select(first, cases))
    };

    let (began, mut all) = (Instant::now(), Compared::default());
    pool.run(own_blocks, compare_block, |block| {
        all.add_task(block);
        let share = match campaign.budget {
            Budget::Time(time) => began.elapsed().div_duration_f64(time),
            _ => all.tasks_passed as f64 / own_blocks as f64,
        };
        pool.progress.report(share, all.tally.cases);
        stop_if(all.mismatch.is_some() || share >= 1.0)
    });
    all
}

fn replay(checks: Checks, files: &[ReplayedFile], pool: Pool) -> Compared {
    let compare_file = |index| {
        let mut file = Compared::default();
        for cases in files[index as usize].cases.chunks(BLOCK) {
            file.add_task(checks.run(cases.into()));
            if file.mismatch.is_some() || pool.progress.is_cancelled() {
                break;
            }
        }
        file
    };
    let mut all = Compared::default();
    pool.run(files.len() as u64, compare_file, |file| {
        all.add_task(file);
        pool.progress.report(all.tasks_passed as f64 / files.len() as f64, all.tally.cases);
        stop_if(all.mismatch.is_some())
    });
    all
}

impl Fuzzed {
    /// For a failure in the stream, a number of cases that meets it again whatever the clock says.
    pub fn cases_to_repeat(&self) -> u64 {
        let Campaign { budget, shard, .. } = &self.campaign;
        let total = if let Budget::Cases(total) = budget { *total } else { ENDLESS };
        let failing_block = Split::of(*shard, total).blocks.task(self.tasks_passed);
        // With fewer blocks than shards, the stream would be split in the other way.
        let blocks = (failing_block + 1).max(shard.count);
        (blocks * BLOCK as u64).min(total)
    }
}
