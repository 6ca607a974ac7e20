//! The result of `judge` on the screen: a table for a class, or the details for one program.

use serde::Serialize;
use tempter_packages::marking::Outcome;
use tempter_support::text::clip;
use tempter_support::words::{Noun, Shown, counted, listed};
use tempter_support::{Verdict, tr};
use tempter_tasks::data::marking::{FailureGroup, MarkedRow, Marks, failure_of};

use super::stress::{add_compile_error, tone_of};
use super::{Report, failure, in_best_layout, judge_json, judge_text as text};
use crate::report::drawing::{Layout, failing_input};
use crate::report::screen::{Detail, INDENT, Importance, Screen, Tone, WIDTH, columns};

/// The most columns for a name in the table, when it must fit on one screen.
const NAME_WIDTH: usize = 22;

/// The columns that the size of a group takes.
const COUNT_WIDTH: usize = 7;

/// The flag that gives an input which is too long to show.
const FLAG_FOR_WHOLE_INPUT: &str = "--json";

impl Report for Marks {
    fn screen(&self, detail: Detail) -> Screen {
        let names = text::names(self);
        let [row] = &self.rows[..] else { return screen_of_class(self, &names, detail) };
        in_best_layout(detail, |layout| {
            let mut screen = Screen::default();
            add_details(&mut screen, self, row, &names[0], layout, detail);
            screen
        })
    }

    fn warnings(&self) -> Vec<String> {
        text::warnings(self)
    }

    fn json(&self) -> impl Serialize {
        judge_json::json(self)
    }
}

fn screen_of_class(marks: &Marks, names: &[String], detail: Detail) -> Screen {
    let first_failed = marks.rows.iter().find(|row| row.verdict() != Some(Verdict::AC));
    let tone = first_failed.map_or(Tone::Good, |row| tone_of(row.verdict()));
    let mut screen = Screen::default();
    screen
        .essential()
        .lead(tone, tr!("Marked", "已评测"), format!(" {}", text::tally(marks)))
        .say(text::test_set(marks));
    screen.section(Importance::Wanted).table(table(marks, names, detail), detail);
    add_failure_groups(&mut screen, marks, names, detail);

    if !marks.skipped.is_empty() {
        let (count, files) = (counted(marks.skipped.len(), Noun::File), listed(&marks.skipped));
        screen.section(Importance::IfThereIsSpace).lead(
            Tone::Warning,
            tr!("skipped", "已跳过"),
            tr!(" {count} beside the programs: {files}", " 程序以外的 {count}：{files}"),
        );
    }
    for (row, name) in marks.rows.iter().zip(names) {
        if detail == Detail::Everything && row.verdict() != Some(Verdict::AC) {
            screen.essential().blank();
            add_details(&mut screen, marks, row, name, Layout::Stacked, detail);
        }
    }
    screen
}

fn table(marks: &Marks, names: &[String], detail: Detail) -> String {
    let mut headings = text::first_headings();
    headings.extend(["ms".into(), "MiB".into(), tr!("fails", "未通过"), tr!("mistake", "错因")]);
    let mut cells = vec![headings];
    for (row, name) in marks.rows.iter().zip(names) {
        let test = marks.first_failing_test(row).and_then(|path| path.rsplit('/').next());
        cells.push(vec![
            if detail == Detail::OneScreen { clip(name, NAME_WIDTH) } else { name.clone() },
            text::label(row),
            text::score(row),
            text::milliseconds(row),
            text::mebibytes(row),
            Shown(test.unwrap_or_default()).to_string(),
            Shown(text::mistake(row)).to_string(),
        ]);
    }
    let holds_numbers = |column| (2..=4).contains(&column);
    columns(cells, holds_numbers)
}

fn add_failure_groups(screen: &mut Screen, marks: &Marks, names: &[String], detail: Detail) {
    let section = screen.section(Importance::Wanted);
    for FailureGroup { kind, rows } in marks.failure_groups() {
        let members: Vec<&String> = rows.iter().map(|&index| &names[index]).collect();
        let mut title = format!(" {}", text::group_title(&kind));
        let mut members = format!("{INDENT}{}", listed(&members));
        if detail == Detail::OneScreen {
            // A group of one says no more than its row in the table.
            if rows.len() == 1 {
                continue;
            }
            title = clip(&title, WIDTH - COUNT_WIDTH);
            members = clip(&members, WIDTH - COUNT_WIDTH);
        }
        section.lead(Tone::Bold, tr!("{} x", "{} 份", rows.len()), title).continued(members);
    }
}

/// Adds all that is known about one submission.
fn add_details(
    screen: &mut Screen,
    marks: &Marks,
    row: &MarkedRow,
    name: &str,
    layout: Layout,
    detail: Detail,
) {
    let headline = tr!(" {name}: {}", " {name}：{}", text::headline(row));
    let top = screen.essential();
    top.lead(tone_of(row.verdict()), text::label(row), headline).say(text::result(marks, row));
    if let Outcome::DoesNotCompile(error) = &row.outcome {
        add_compile_error(screen, error);
    }
    let (Some(tested), Some(failure)) = (row.tested(), failure_of(row)) else { return };
    failure::add_diagnosis(screen.essential(), failure);
    failure::add_clues(screen.section(Importance::Wanted), failure, name);
    let input = screen.section(Importance::Wanted);
    failing_input(input, &failure.cases, failure.culprit(), layout, FLAG_FOR_WHOLE_INPUT);
    let facts = failure::facts(failure, tested.limits, detail);
    screen.section(Importance::IfThereIsSpace).facts(&facts);
    failure::add_caveats(screen.essential(), failure);
}
