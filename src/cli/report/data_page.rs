//! The HTML page about judge data, which `suite` and `grade` share.

use askama::Template;
use tempter_core::maze::{MAX_SIDE, MAX_TIME, MIN_SIDE};
use tempter_core::messages::fault_words;
use tempter_packages::messages::skipped_by_reason;
use tempter_support::tr;
use tempter_support::words::input_name;
use tempter_tasks::data::audit::Audit;
use tempter_tasks::grade::Graded;
use tempter_tasks::messages::data_problems;
use tempter_tasks::repair::mutants::MutationScore;
use tempter_tasks::suite::MadeSuite;

use super::commands::audit::{self, FileLabel};
use super::commands::{Report, grade, mutants, suite};
use super::drawing::witness_line;
use super::html::{FigureSize, figure, render};

#[derive(Template)]
#[template(path = "data.html")]
struct DataPage<'a> {
    title: String,
    sentences: Vec<String>,
    problems: Vec<String>,
    programs: Vec<ProgramRow>,
    labels: Vec<FileLabel>,
    /// `None` for another problem.
    audit: Option<&'a Audit>,
}

struct ProgramRow {
    summary: String,
    verdicts: Vec<String>,
    /// All that the compiler said, if it refused the source.
    build_error: Option<String>,
}

pub(crate) fn suite(made: &MadeSuite) -> askama::Result<String> {
    let (mut sentences, mut problems) = (Vec::new(), Vec::new());
    for requirement in &made.requirements {
        sentences.push(tr!("{}: {}", "{}：{}", suite::as_typed(requirement), requirement.outcome));
    }
    if let Some(mutants) = &made.mutants {
        add_mutants(&mutants.score, &mut sentences, &mut problems);
    }
    sentences.extend(suite::sentences(made));
    problems.extend(made.warnings());
    render(DataPage {
        title: tr!("Suite of {}", "测试数据：{}", suite::seed_flags(&made.manifest)),
        sentences,
        problems,
        programs: Vec::new(),
        labels: suite::labels(made),
        audit: made.audit.as_ref(),
    })
}

pub(crate) fn grade(graded: &Graded) -> askama::Result<String> {
    let headline = grade::headline(graded);
    let mut sentences = vec![tr!("{}: {}", "{}：{}", headline.label, headline.text)];
    let mut problems = Vec::new();
    for problem in data_problems(&graded.inspection) {
        problems.push(format!("{} {}", problem.label, problem.text));
    }
    if let Some(score) = &graded.mutants {
        add_mutants(score, &mut sentences, &mut problems);
    }
    sentences.extend(graded.audit.iter().flat_map(audit::sentences));
    for line in skipped_by_reason(&graded.inspection.skipped) {
        problems.push(tr!("skipped {line}", "已跳过 {line}"));
    }
    let mut programs = Vec::new();
    for program in &graded.programs {
        let line = grade::program_line(graded, program);
        programs.push(ProgramRow {
            summary: format!("{} {}", line.label, line.text),
            verdicts: grade::verdicts(graded, program),
            build_error: program.judgements.as_ref().err().map(ToString::to_string),
        });
    }
    render(DataPage {
        title: tr!("Grade of {}", "{} 的检查结果", input_name(&graded.path)),
        sentences,
        problems,
        programs,
        labels: grade::labels(graded),
        audit: graded.audit.as_ref(),
    })
}

fn add_mutants(score: &MutationScore, sentences: &mut Vec<String>, problems: &mut Vec<String>) {
    sentences.push(mutants::summary(score));
    for survivor in &score.survivors {
        problems.push(tr!("alive {}", "漏过 {}", mutants::survivor_line(survivor)));
    }
}
