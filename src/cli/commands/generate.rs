//! `tempter gen`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;

use crate::cli::flags::StreamFlags;
use crate::cli::input::CHUNK;
use crate::cli::outputs::Sink;
use crate::cli::progress::ProgressLine;
use crate::cli::{Status, console, values};
use crate::generate::{Constraints, Family, Generator};
use crate::maze::Field;
use crate::maze::text::{TERMINATOR, write_case};
use crate::report::words::help::generate as help;
use crate::report::words::{Notice, Unit, family_purpose};
use crate::support::progress::Progress;

#[derive(clap::Args)]
#[command(about = help::ABOUT, before_help = help::EXAMPLE)]
pub struct GenArgs {
    #[arg(long, short = 'n', value_name = "N", default_value_t = 10, help = help::CASES)]
    cases: u64,
    #[arg(long, value_name = "R", default_value = "2..6", help = help::ROWS)]
    #[arg(value_parser = |text: &str| values::range(Field::Rows, text))]
    rows: RangeInclusive<usize>,
    #[arg(long, value_name = "R", default_value = "2..6", help = help::COLS)]
    #[arg(value_parser = |text: &str| values::range(Field::Cols, text))]
    cols: RangeInclusive<usize>,
    #[arg(long, value_name = "R", default_value = "1..49", help = help::TIME)]
    #[arg(value_parser = |text: &str| values::range(Field::Time, text))]
    time: RangeInclusive<usize>,
    #[arg(long, value_name = "NAME", value_delimiter = ',', help = help::FAMILY)]
    #[arg(value_parser = values::one_of(family_purpose))]
    family: Vec<Family>,
    #[arg(long, ignore_case = true, value_parser = values::yes_or_no(), help = help::ANSWER)]
    answer: Option<bool>,
    #[command(flatten)]
    seed: StreamFlags,
    #[arg(short, long, value_name = "FILE", help = help::OUTPUT)]
    output: Option<PathBuf>,
}

pub(super) fn run(args: GenArgs) -> Result<Status> {
    let GenArgs { cases, rows, cols, time, family: families, answer, .. } = args;
    let seed = args.seed.for_keeping();
    let generator = Generator::new(seed, &Constraints { rows, cols, time, families, answer })?;
    if !args.seed.has_seed() {
        console::note(Notice::Seed(seed));
    }

    let mut sink = Sink::open(args.output.as_deref())?;
    let progress = ProgressLine::new(Some(Unit::Mazes));
    let mut text = Vec::new();
    for (count, maze) in (0..cases).zip(generator.mazes()) {
        write_case(&mut text, &maze);
        if text.len() > CHUNK {
            sink.write(&text)?;
            text.clear();
            // On standard output, the line would be drawn among the mazes.
            if matches!(sink, Sink::File(_)) {
                progress.report(count as f64 / cases as f64, count);
            }
        }
    }
    text.extend(TERMINATOR.bytes());
    sink.write(&text)?;
    sink.finish()?;
    Ok(Status::Fine)
}
