//! `tempter cuts`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use tempter_core::maze::text::parse_cases;
use tempter_core::solve::savings::{EXAMPLES, Savings};
use tempter_packages::save::Claims;
use tempter_support::tr;

use crate::flags::ReportFlags;
use crate::input::InputFile;
use crate::report::html;
use crate::{Status, outputs};

#[derive(clap::Args)]
#[command(about = tr!(
    "Show what each cut saves a contestant's search",
    "展示每种剪枝能为 DFS 省下多少结点"
))]
#[command(before_help = tr!(
    "Example: tempter cuts\n         tempter cuts mazes.txt --html cuts.html",
    "示例：tempter cuts\n      tempter cuts mazes.txt --html cuts.html"
))]
pub struct CutsArgs {
    #[arg(help = tr!(
        "Judge input; - is standard input [default: standard input, or on a terminal, mazes that \
         show each cut's worth]",
        "输入数据；- 表示标准输入 [默认：标准输入；在终端里则用几个能体现各剪枝作用的迷宫]"
    ))]
    file: Option<PathBuf>,
    #[command(flatten)]
    report: ReportFlags,
    #[arg(long, value_name = "FILE")]
    #[arg(help = tr!(
        "Also write a page with a bar chart here",
        "另外生成带条形图的网页，写到这里"
    ))]
    html: Option<PathBuf>,
}

pub(super) fn run(args: CutsArgs) -> Result<Status> {
    let mut claims = Claims::default();
    claims.inputs(&args.file);
    outputs::claim(&mut claims, &[&args.html])?;

    let mut savings = Savings::default();
    if args.file.is_none() && io::stdin().is_terminal() {
        for maze in parse_cases(EXAMPLES)? {
            savings.add(&maze);
        }
    } else {
        InputFile { file: args.file.unwrap_or("-".into()) }.for_each_batch(|cases| {
            for maze in cases {
                savings.add(maze);
            }
            Ok(())
        })?;
    }
    let printed = args.report.print(&savings);
    printed.and(outputs::save(&args.html, || Ok(html::cuts(&savings)?)))?;
    Ok(Status::Fine)
}
