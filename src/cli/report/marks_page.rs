//! The marks of a class as one self-contained page, and a page of feedback for each student.

use std::collections::{HashMap, HashSet};

use askama::Template;
use tempter_core::messages::fault_words;
use tempter_packages::marking::Outcome;
use tempter_repair::{Evidence, Suspect};
use tempter_runner::build::plain_text;
use tempter_support::tr;
use tempter_tasks::data::marking::{MarkedRow, Marks, failure_of};

use super::commands::failure::{caveats, facts};
use super::commands::fix::evidence;
use super::commands::judge_lines::{Line, lines};
use super::commands::judge_text as text;
use super::drawing::{input_of, other_times};
use super::html::{FigureSize, figure, render};
use super::screen::Detail;

/// Characters of a student's name that go into the name of a file.
const LONGEST_FILE_NAME: usize = 60;

#[derive(Template)]
#[template(path = "marks.html")]
struct MarksPage<'a> {
    marks: &'a Marks,
    lines: Vec<Line<'a>>,
    /// For each row that has a line, the index of that.
    line_of_row: HashMap<usize, usize>,
}

#[derive(Template)]
#[template(path = "feedback.html")]
struct FeedbackPage<'a> {
    marks: &'a Marks,
    line: &'a Line<'a>,
    code: Vec<CodeLine>,
}

struct CodeLine {
    text: String,
    /// Why it is suspect.
    remarks: Vec<String>,
}

pub(crate) fn page(marks: &Marks) -> askama::Result<String> {
    let lines = lines(marks);
    let line_of_row = (0..).zip(&lines).filter_map(|(at, line)| Some((line.index?, at))).collect();
    render(MarksPage { marks, lines, line_of_row })
}

/// The name of each page's file, and the page. With a roster, a submission that is nobody's has none.
pub(crate) fn feedback_pages(
    marks: &Marks,
) -> impl Iterator<Item = (String, askama::Result<String>)> {
    let mut taken = HashSet::new();
    let lines = lines(marks).into_iter().filter(|it| it.student.is_some() || marks.roll.is_none());
    lines.map(move |line| {
        let code = line.row.map(code_of).unwrap_or_default();
        (file_name(&line.name(), &mut taken), render(FeedbackPage { marks, line: &line, code }))
    })
}

/// A name that every system allows, and that is not among those `taken` even if case is ignored.
fn file_name(name: &str, taken: &mut HashSet<String>) -> String {
    let plain = name.trim_end_matches('/').replace(|c: char| !c.is_alphanumeric() && c != '-', "_");
    let stem: String = plain.chars().take(LONGEST_FILE_NAME).collect();
    let (mut name, mut number) = (format!("{stem}.html"), 1);
    while !taken.insert(name.to_lowercase()) {
        number += 1;
        name = format!("{stem}-{number}.html");
    }
    name
}

fn code_of(row: &MarkedRow) -> Vec<CodeLine> {
    let source = row.code.as_ref().map(|code| plain_text(&code.source)).unwrap_or_default();
    let line_of = |text: &str| CodeLine { text: text.into(), remarks: Vec::new() };
    let mut lines: Vec<CodeLine> = source.lines().map(line_of).collect();
    let clues = failure_of(row).into_iter().flat_map(|failure| &failure.clues);
    let mut remarks: Vec<(usize, String)> = clues.map(|it| (it.line, it.to_string())).collect();
    for suspect in suspects_of(row) {
        let is_repaired = matches!(suspect.evidence, Evidence::Repaired | Evidence::Related);
        let changing = tr!("a small change here makes the tests pass", "改动这里即可通过测试");
        remarks.push((suspect.line, if is_repaired { changing } else { evidence(suspect) }));
    }
    for (number, remark) in remarks {
        if let Some(line) = lines.get_mut(number - 1).filter(|it| !it.remarks.contains(&remark)) {
            line.remarks.push(remark);
        }
    }
    lines
}

/// The edits that would also pass are left out, so that the student still has the mistake to find.
fn suspects_of(row: &MarkedRow) -> impl Iterator<Item = &Suspect> {
    let all =
        row.tested().and_then(|it| it.explanation.as_ref()).into_iter().flat_map(|it| &it.suspects);
    all.filter(|suspect| !matches!(suspect.evidence, Evidence::Alternative(_)))
}
