//! The result of `fix` as a web page: the source, with its edits or suspect lines, beside the walk.

use askama::Template;
use tempter_core::messages::fault_words;
use tempter_repair::{Outcome, Suspect};
use tempter_support::tr;
use tempter_tasks::messages::complaint;
use tempter_tasks::repair::Fixed;
use tempter_tasks::stress::Stressed;

use super::commands::fix::{doubts, evidence, what_passed, why_no_repair};
use super::commands::stress::{headline, label};
use super::drawing::{input_of, other_times};
use super::html::{FigureSize, figure, render};
use super::listing::{ChangeTag, DiffLine, diff_lines, first_line_of};
use super::screen::Detail;
use super::stress_page;

#[derive(Template)]
#[template(path = "fix.html")]
struct FixPage<'a> {
    stressed: &'a Stressed,
    search: &'a Outcome,
    suspects: &'a [Suspect],
    rows: Vec<SourceRow<'a>>,
}

struct SourceRow<'a> {
    /// `None` for a line that the repair adds.
    number: Option<usize>,
    class: &'static str,
    /// The code before the highlight, in it and after it.
    code: [&'a str; 3],
    remarks: Vec<String>,
}

pub(crate) fn page(fixed: &Fixed) -> askama::Result<String> {
    let Some(search) = &fixed.search else { return stress_page::page(&fixed.stressed) };
    let suspects = fixed.suspects();
    let new_text = search.repair.as_ref().map_or(&search.text, |repair| &repair.text);
    let lines = diff_lines(&search.text, new_text);
    let rows = lines.into_iter().map(|line| source_row(line, search, &suspects)).collect();
    render(FixPage { stressed: &fixed.stressed, search, suspects: &suspects, rows })
}

fn source_row<'a>(line: DiffLine<'a>, search: &'a Outcome, suspects: &[Suspect]) -> SourceRow<'a> {
    let (DiffLine { number, tag, code }, text) = (line, &search.text);
    let mut row = SourceRow { number, class: "", code: [code, "", ""], remarks: Vec::new() };
    if let Some(repair) = &search.repair {
        for change in repair.changes.iter().filter(|change| Some(change.line) == number) {
            let highlight = first_line_of(change.highlight.clone(), text);
            let before = text[..highlight.start].rsplit('\n').next().unwrap_or_default();
            let after = text[highlight.end..].split('\n').next().unwrap_or_default();
            row.code = [before, &text[highlight], after];
            row.remarks.push(complaint(change));
        }
    } else {
        row.remarks.extend(suspects.iter().filter(|it| Some(it.line) == number).map(evidence));
    }
    row.class = match tag {
        ChangeTag::Delete => "removed",
        ChangeTag::Insert => "added",
        ChangeTag::Equal if row.remarks.is_empty() => "same",
        ChangeTag::Equal => "suspect",
    };
    row
}
