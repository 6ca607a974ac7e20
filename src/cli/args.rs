//! The flags that several commands share, and how people write their values.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::{self, Progress};
use super::outputs;
use crate::maze::text::judge_input;
use crate::maze::{Maze, check_bound};
use crate::program::Limits;
use crate::solve::faults::{CATALOGUE, Fault};
use crate::support::pool::{Crew, Shard};
use crate::support::save::Claims;
use crate::support::text::harmless_json;

#[derive(clap::Args)]
pub struct Seed {
    /// The same seed gives the same result everywhere [default: a fresh one, which is reported]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
}

impl Seed {
    /// A fresh seed has 32 bits, so it is easy to type and safe in any JSON reader.
    pub fn get(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 32)
    }
}

/// More would only take turns, and all that they had begun would have to be waited for.
const MOST_JOBS_PER_CORE: usize = 2;

#[derive(clap::Args)]
pub struct Jobs {
    /// Threads to use, up to two for each core [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Does `work` under a progress line that counts `unit`, and lets Ctrl-C cut it short.
    pub fn watched<T>(&self, unit: &'static str, work: impl FnOnce(Crew) -> T) -> T {
        super::signals::defer();
        let progress = Progress::new(unit);
        let watch = |share, count| {
            progress.show(share, count);
            !super::signals::is_interrupted()
        };
        work(Crew { jobs: self.count(Crew::quiet().jobs), watch: &watch })
    }

    fn count(&self, cores: usize) -> usize {
        self.jobs.map_or(cores, usize::from).min(cores * MOST_JOBS_PER_CORE)
    }
}

#[derive(clap::Args)]
pub struct Json {
    /// Print one JSON document instead of the report
    #[arg(long)]
    json: bool,
}

impl Json {
    pub fn is_on(&self) -> bool {
        self.json
    }

    /// Prints one or the other.
    pub fn print(
        &self,
        json: impl FnOnce() -> serde_json::Value,
        text: impl FnOnce() -> String,
    ) -> Result<()> {
        let report = if self.json { harmless_json(&format!("{:#}\n", json())) } else { text() };
        console::print(&report)
    }
}

#[derive(clap::Args)]
pub struct FailingInput {
    /// Save the smallest failing input here; nothing is written if nothing fails
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl FailingInput {
    /// Called before the work, so that a bad path wastes none of it.
    pub fn check(&self) -> Result<()> {
        outputs::claim(&mut Claims::default(), &[&self.output])
    }

    pub fn save(&self, cases: Option<&[Maze]>) -> Result<()> {
        let Some(cases) = cases else { return Ok(()) };
        outputs::save(self.output.as_deref(), || Ok(judge_input(cases)))
    }
}

#[derive(clap::Args)]
pub struct JudgeLimits {
    /// CPU time for one input; Java gets twice as much and Python three times
    #[arg(long, value_name = "T", default_value = "1s", value_parser = time_limit)]
    time_limit: Duration,
    /// Memory for one input; Java and Python get twice as much
    #[arg(long, value_name = "M", default_value = "32M", value_parser = size)]
    memory_limit: u64,
}

impl JudgeLimits {
    pub fn get(&self) -> Limits {
        Limits { time: self.time_limit, memory: self.memory_limit }
    }
}

/// The timing cases grow with the limit, so it has one of its own.
fn time_limit(text: &str) -> Result<Duration, String> {
    let allowed = Duration::from_millis(10)..=Duration::from_secs(60);
    Some(duration(text)?)
        .filter(|time| allowed.contains(time))
        .ok_or("write a time from 10ms to 60s".into())
}

#[derive(clap::Args)]
pub struct Part {
    /// Do only part I of N, counted from 1; the N parts have no gap and no overlap
    #[arg(long, value_name = "I/N", value_parser = shard, default_value = "1/1", hide_default_value = true)]
    pub shard: Shard,
}

fn shard(text: &str) -> Result<Shard, String> {
    let numbers = text
        .split_once('/')
        .and_then(|(i, n)| Some((i.parse::<u32>().ok()?, n.parse::<u32>().ok()?)));
    match numbers {
        Some((i, n)) if (1..=n).contains(&i) => {
            Ok(Shard { index: u64::from(i) - 1, count: n.into() })
        }
        _ => Err("write I/N with I from 1 to N, such as 2/4".into()),
    }
}

pub fn fault() -> impl TypedValueParser<Value = &'static Fault> {
    PossibleValuesParser::new(CATALOGUE.iter().map(|fault| fault.name))
        .try_map(|name| Fault::named(&name).ok_or("unknown"))
}

/// A range for the header's `INDEX`-th number.
pub fn range<const INDEX: usize>(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let [first, last] = [first, last].map(|end| {
        let value =
            end.trim().parse().map_err(|_| "write a number or a range, such as 4 or 2..5")?;
        check_bound(INDEX, value).map(|()| value)
    });
    Some(first?..=last?)
        .filter(|range| !range.is_empty())
        .ok_or("the range is empty: put the lower end first".into())
}

pub fn duration(text: &str) -> Result<Duration, String> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let time = seconds.or_else(|| humantime::parse_duration(text).ok());
    time.filter(|time| (Duration::from_millis(1)..=YEAR).contains(time))
        .ok_or("write a time from 1ms to a year, such as 2, 1.5s, 500ms or 10m".into())
}

/// Judges mean powers of two whatever the spelling, and megabytes by a bare number.
pub fn size(text: &str) -> Result<u64, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let shift = match unit.to_ascii_lowercase().as_str() {
        "b" => Some(0),
        "k" | "kb" | "kib" => Some(10),
        "" | "m" | "mb" | "mib" => Some(20),
        "g" | "gb" | "gib" => Some(30),
        _ => None,
    };
    let bytes = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(shift)
        .map(|(number, shift)| (number * f64::from(1 << shift)) as u64);
    bytes
        .filter(|bytes| (1 << 20..=1 << 40).contains(bytes))
        .ok_or("write a size from 1M to 1024G, such as 32M or 256MiB".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_read_as_people_write_them() {
        assert_eq!(
            ["1", "1s", "500ms", "0.5", "1.5s"].map(|t| duration(t).unwrap().as_millis()),
            [1000, 1000, 500, 500, 1500]
        );
        assert_eq!(
            ["32M", "32", "32768k", "32 MiB", "0.5G"].map(|t| size(t).unwrap() >> 20),
            [32, 32, 32, 32, 512]
        );
        assert_eq!(["4", "2..5", "2..=5"].map(|t| range::<0>(t).unwrap()), [4..=4, 2..=5, 2..=5]);
        assert_eq!(shard("2/4"), Ok(Shard { index: 1, count: 4 }));
    }

    #[test]
    fn jobs_are_bounded_by_the_cores() {
        assert_eq!([None, Some(3), Some(1000)].map(|jobs| Jobs { jobs }.count(2)), [2, 3, 4]);
    }

    #[test]
    fn nonsense_is_refused() {
        assert!(
            ["0", "-1", "nan", "inf", "1e30", "soon", ""]
                .iter()
                .all(|text| duration(text).is_err())
        );
        assert!(["0", "-1", "nan", "32X", "M", "99999999G"].iter().all(|text| size(text).is_err()));
        assert!(["1", "7", "5..2", "..", "2..x"].iter().all(|text| range::<0>(text).is_err()));
        assert!(["0/4", "5/4", "1/0", "1", "a/b"].iter().all(|text| shard(text).is_err()));
    }
}
