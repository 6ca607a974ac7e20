//! `tempter export`

use std::path::PathBuf;

use anyhow::Result;
use tempter_packages::export::{Destination, Format};
use tempter_packages::save::Claims;
use tempter_support::tr;
use tempter_tasks::data::export::{ExportRequest, export};

use crate::flags::{PackageFlags, ReportFlags};
use crate::problem_flags::AsIsFlags;
use crate::{Status, help, values};

#[derive(clap::Args)]
#[command(about = tr!("Pack judge data for upload", "把数据打包，以便上传到 OJ"))]
#[command(before_help = tr!(
    "Example: tempter export data/ --format icpc -o tempter.zip",
    "示例：tempter export data/ --format icpc -o tempter.zip"
))]
pub struct ExportArgs {
    #[arg(help = tr!(
        "A folder, a zip, an FPS file or one input; missing answers are worked out",
        "文件夹、zip、FPS 文件或单个输入文件；缺少的答案会自动算出"
    ))]
    data: PathBuf,
    #[arg(long, value_parser = values::one_of(help::format))]
    #[arg(help = tr!("The judge's format", "OJ 的格式"))]
    format: Format,
    #[command(flatten)]
    package: PackageFlags,
    #[command(flatten)]
    report: ReportFlags,
    #[command(flatten)]
    other: AsIsFlags,
}

pub(super) fn run(args: ExportArgs) -> Result<Status> {
    let ExportArgs { data, format, package, report, other } = args;
    let mut claims = Claims::default();
    claims.inputs(&package.statement);
    claims.inputs(other.files());
    let destination =
        Destination { path: &package.output, format: Some(format), if_exists: package.if_exists() };
    let request = ExportRequest {
        source: &data,
        recognizer: other.recognizer(),
        checker: other.build_checker()?,
        package: package.empty_package(!other.as_is)?,
        limits: package.limits.given(),
        points: &package.points,
        destination,
    };
    report.print(&export(request, claims)?)?;
    Ok(Status::Fine)
}
