//! `tempter export`

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde_json::json;

use super::package::Destination;
use super::{Status, args, console};
use crate::data::export::{Artifact, Format, bundle};
use crate::data::inspect::inspect;
use crate::data::load::load_for_export;
use crate::data::suite::File;
use crate::report::text::counted;
use crate::report::words::{Shown, skipped_by_reason};
use crate::support::save::{Claims, real_path};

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
    let data = load_for_export(&args.data, &args.destination.output)?;
    let origins = data.origins.clone();
    let mut claims = Claims::default();
    for path in origins.iter().chain([&args.data]) {
        claims.input(path);
    }
    args.destination.check(Some(args.format), 0, &mut claims)?;
    let inspection = inspect(data)?;
    inspection.remarks.iter().for_each(console::warn);
    for line in skipped_by_reason(&inspection.skipped) {
        console::warn(format_args!("skipped {line}"));
    }
    let mut files = Vec::new();
    for file in inspection.files {
        let name = Shown(&file.pair.input.name);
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
    let artifact = args.destination.pack(&package, args.format)?;
    if let Artifact::Folder(tree) = &artifact {
        let (data, output) = (real_path(&args.data), real_path(&args.destination.output));
        let lands_in_data = tree.iter().any(|(name, _)| output.join(name).starts_with(&data));
        if lands_in_data && origins.iter().any(|origin| origin.starts_with(&output)) {
            bail!("the output would lie among the data that is read; export to another folder");
        }
    }
    args.destination.write(&artifact, Some(args.format), &claims)?;
    let (path, cases) =
        (Shown(&args.destination.output), files.iter().map(|file| file.cases.len() as u64).sum());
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
