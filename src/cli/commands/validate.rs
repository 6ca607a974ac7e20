//! `tempter validate`

use std::path::{Path, PathBuf};

use anyhow::Result;
use tempter_core::maze::text::{ParseError, validate};
use tempter_support::pool::stop_if;
use tempter_support::tr;

use crate::console::unless_reader_gone;
use crate::input::{self, Buffered, CHUNK};
use crate::messages::CommandError;
use crate::outputs::Sink;
use crate::report::commands::json_document;
use crate::report::commands::validate::{ValidatedFile, departure_line, json, summary_line};
use crate::{Status, console};

#[derive(clap::Args)]
#[command(about = tr!(
    "Accept the strict form only, and list every departure",
    "校验输入是否为标准格式，并列出每一处不符"
))]
#[command(before_help = tr!(
    "Example: tempter validate data/1.in data/2.in",
    "示例：tempter validate data/1.in data/2.in"
))]
pub struct ValidateArgs {
    #[arg(default_value = "-", value_name = "FILE")]
    #[arg(help = tr!("Judge inputs; - is standard input", "输入文件；- 表示标准输入"))]
    files: Vec<PathBuf>,
    #[arg(long)]
    #[arg(help = tr!(
        "Print one JSON document instead of the report",
        "不输出报告，改为输出一份 JSON"
    ))]
    json: bool,
}

pub(super) fn run(args: ValidateArgs) -> Result<Status> {
    let mut out = Buffered { sink: Sink::Stdout, pending: Vec::new(), hold: CHUNK };
    // After a failed write, each file is still read as far as its first departure.
    let mut written = Ok(());
    let (mut files, mut status) = (Vec::new(), Status::Fine);
    for path in &args.files {
        let checked = check(path, |departure| {
            if !args.json && written.is_ok() {
                out.pending.extend(departure_line(path, departure).bytes());
                written = out.write_if_full();
            }
            written.is_ok()
        });
        match checked {
            Err(error) => {
                console::error(error);
                status = Status::Trouble;
            }
            Ok(file) => {
                if file.validation.departures > 0 {
                    status = status.max(Status::Finding);
                }
                if args.json {
                    files.push(file);
                } else {
                    out.pending.extend(summary_line(&file).bytes());
                }
            }
        }
    }
    if args.json {
        out.pending.extend(json_document(|| json(&files)).bytes());
    }
    unless_reader_gone(written.and_then(|()| out.write()))?;
    Ok(status)
}

/// Stops early if `show` returns false.
fn check(
    path: &Path,
    mut show: impl FnMut(&ParseError) -> bool,
) -> Result<ValidatedFile, CommandError> {
    match validate(input::open(path)?, |departure| stop_if(!show(departure))) {
        Ok(validation) => Ok(ValidatedFile { path: path.into(), validation }),
        Err(error) => Err(CommandError::BadInput(path.into(), error)),
    }
}
