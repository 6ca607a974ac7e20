//! `tempter gen`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::console::{self, Progress};
use super::outputs::Sink;
use super::{Status, args, input};
use crate::generate::{Constraints, FAMILIES, Family, Generator};
use crate::maze::text::{TERMINATOR, write_case};

/// Write valid mazes as judge input
#[derive(clap::Args)]
#[command(before_help = "Example: tempter gen --cases 20 --rows 5..6 --answer yes -o mazes.txt")]
pub struct Args {
    /// How many mazes
    #[arg(long, short = 'n', value_name = "N", default_value_t = 10)]
    cases: u64,
    /// N, as a number or a range with both ends included
    #[arg(long, value_name = "R", default_value = "2..6", value_parser = args::range::<0>)]
    rows: RangeInclusive<usize>,
    /// M, likewise
    #[arg(long, value_name = "R", default_value = "2..6", value_parser = args::range::<1>)]
    cols: RangeInclusive<usize>,
    /// T, likewise
    #[arg(long, value_name = "R", default_value = "1..49", value_parser = args::range::<2>)]
    time: RangeInclusive<usize>,
    /// Draw from this family; may be repeated [default: a mix of all]
    #[arg(long, value_name = "NAME", value_parser = family(), value_delimiter = ',')]
    family: Vec<&'static Family>,
    /// Only mazes with this answer
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(["yes", "no"]))]
    answer: Option<String>,
    #[command(flatten)]
    seed: args::Seed,
    /// Write here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn family() -> impl TypedValueParser<Value = &'static Family> {
    let names = FAMILIES.iter().map(|family| PossibleValue::new(family.name).help(family.purpose));
    PossibleValuesParser::new(names).try_map(|name| Family::named(&name).ok_or("unknown"))
}

pub fn run(args: Args) -> Result<Status> {
    let Args { cases, rows, cols, time, family: families, answer, seed, output } = args;
    let answer = answer.map(|answer| answer.eq_ignore_ascii_case("yes"));
    let drawn = seed.get();
    let constraints = Constraints { rows, cols, time, families, answer };
    let generator = Generator::new(drawn, &constraints).map_err(anyhow::Error::msg)?;
    if seed.seed.is_none() {
        console::note(format_args!("seed {drawn}"));
    }
    let mut sink = Sink::open(output.as_deref())?;
    let progress = matches!(sink, Sink::File(_)).then(|| Progress::new("mazes"));
    let mut text = Vec::new();
    for (count, maze) in (0..).zip(generator.take(cases)) {
        write_case(&mut text, &maze);
        if text.len() > input::CHUNK {
            progress.iter().for_each(|line| line.show(count as f64 / cases as f64, count));
            sink.write(&text)?;
            text.clear();
        }
    }
    text.extend(TERMINATOR.bytes());
    sink.write(&text)?;
    sink.finish()?;
    Ok(Status::Fine)
}
