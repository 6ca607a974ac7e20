//! `tempter export`

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde_json::json;

use super::package::Destination;
use super::{Status, args, console};
use crate::export::Format;
use crate::report::text::counted;
use crate::suite::{File, bundle, grade};

/// Pack judge data for upload
#[derive(clap::Args)]
#[command(before_help = "Example: tempter export data/ --format icpc -o tempter.zip")]
pub struct Args {
    /// A folder, a zip, an FPS file or one input; missing answers are worked out
    data: PathBuf,
    /// The judge's format
    #[arg(long, value_enum)]
    format: Format,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    json: args::Json,
}

pub fn run(args: Args) -> Result<Status> {
    args.destination.check(Some(args.format), 0)?;
    let (inspected, warnings) = grade::inspect(crate::data::load(&args.data)?)?;
    warnings.iter().for_each(console::warn);
    let mut files = Vec::new();
    for file in inspected {
        let name = file.pair.name;
        if let Some(error) = file.invalid {
            bail!("{name}: {error}");
        } else if let Some(wrong) = file.wrong_answers {
            bail!("{wrong}; correct it, or delete the file to have the answers worked out");
        }
        file.untidy
            .inspect(|_| console::warn(format_args!("{name} was rewritten in the strict form")));
        files.push(File {
            purpose: file.purpose.unwrap_or(format!("from {name}")),
            cases: file.cases,
        });
    }
    let mut package = args.destination.package(bundle::tests(&files)?);
    package.solutions = bundle::solutions(&files, args.format, package.time_limit);
    console::catch_interrupts();
    args.destination.pack(&package, args.format)?;
    let (path, cases) =
        (args.destination.output.display(), files.iter().map(|file| file.cases.len() as u64).sum());
    args.json.print(
        || json!({ "files": files.len(), "cases": cases }),
        || {
            format!(
                "Wrote {path}: {}, {}.\n",
                counted(files.len() as u64, "file"),
                counted(cases, "case")
            )
        },
    )?;
    Ok(Status::Fine)
}
