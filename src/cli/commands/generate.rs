//! `tempter gen`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use tempter_core::generate::{BLOCK, Constraints, Family, Generator};
use tempter_core::maze::Field;
use tempter_core::maze::text::{TERMINATOR, write_cases};
use tempter_core::messages::family_purpose;
use tempter_support::progress::Progress;
use tempter_support::tr;

use crate::flags::StreamFlags;
use crate::input::CHUNK;
use crate::messages::{Notice, Unit};
use crate::outputs::Sink;
use crate::progress::ProgressLine;
use crate::{Status, console, values};

#[derive(clap::Args)]
#[command(about = tr!("Write valid mazes as judge input", "生成合法的迷宫作为输入数据"))]
#[command(before_help = tr!(
    "Example: tempter gen --cases 20 --rows 5..6 --answer yes -o mazes.txt",
    "示例：tempter gen --cases 20 --rows 5..6 --answer yes -o mazes.txt"
))]
pub struct GenArgs {
    #[arg(long, short = 'n', value_name = "N", default_value_t = 10)]
    #[arg(help = tr!("How many mazes", "迷宫个数"))]
    cases: u64,
    #[arg(long, value_name = "R", default_value = "2..6")]
    #[arg(help = tr!(
        "N, as a number or a range with both ends included",
        "N，一个数或一个范围（含两端）"
    ))]
    #[arg(value_parser = |text: &str| values::range(Field::Rows, text))]
    rows: RangeInclusive<usize>,
    #[arg(long, value_name = "R", default_value = "2..6", help = tr!("M, likewise", "M，同上"))]
    #[arg(value_parser = |text: &str| values::range(Field::Cols, text))]
    cols: RangeInclusive<usize>,
    #[arg(long, value_name = "R", default_value = "1..49", help = tr!("T, likewise", "T，同上"))]
    #[arg(value_parser = |text: &str| values::range(Field::Time, text))]
    time: RangeInclusive<usize>,
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    #[arg(help = tr!(
        "Draw from this family; may be repeated [default: a mix of all]",
        "只生成这一类迷宫；可以多次给出 [默认：各类混合]"
    ))]
    #[arg(value_parser = values::one_of(family_purpose))]
    family: Vec<Family>,
    #[arg(long, ignore_case = true, value_parser = values::yes_or_no())]
    #[arg(help = tr!("Only mazes with this answer", "只生成答案为此的迷宫"))]
    answer: Option<bool>,
    #[command(flatten)]
    seed: StreamFlags,
    #[arg(short, long, value_name = "FILE")]
    #[arg(help = tr!("Write here instead of to standard output", "写到这里，而不是标准输出"))]
    output: Option<PathBuf>,
}

pub(super) fn run(args: GenArgs) -> Result<Status> {
    let GenArgs { cases, rows, cols, time, family: families, answer, .. } = args;
    let seed = args.seed.for_data();
    let generator = Generator::new(seed, &Constraints { rows, cols, time, families, answer })?;
    if !args.seed.has_seed() {
        console::note(Notice::Seed(seed));
    }

    let mut sink = Sink::open(args.output.as_deref())?;
    let progress = ProgressLine::new(Some(Unit::Mazes));
    let mut text = Vec::new();
    for index in 0..cases.div_ceil(BLOCK as u64) {
        let count = index * BLOCK as u64;
        let wanted = (cases - count).min(BLOCK as u64) as usize;
        write_cases(&mut text, &generator.block(index)[..wanted]);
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
