//! The result of `judge` on the screen: a table for a class, or the details for one program.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use strum::VariantArray;
use tempter_packages::marking::Outcome;
use tempter_support::text::clip;
use tempter_support::words::{Noun, Shown, counted, listed};
use tempter_support::{Lang, Verdict, tr};
use tempter_tasks::data::marking::{FailureGroup, MarkedRow, Marks, failure_of};
use textwrap::core::display_width;

use super::judge_lines::{Line, lines};
use super::stress::{add_compile_error, tone_of};
use super::{Report, failure, in_best_layout, judge_json, judge_text as text, strings};
use crate::report::drawing::Layout;
use crate::report::screen::{Detail, INDENT, Importance, Screen, Tone, WIDTH, columns};

/// The most columns for a name in the table, when it must fit on one screen.
const NAME_WIDTH: usize = 22;

/// The columns that the size of a group takes.
const COUNT_WIDTH: usize = 7;

/// The flag that gives an input which is too long to show.
const FLAG_FOR_WHOLE_INPUT: &str = "--json";

impl Report for Marks {
    fn screen(&self, detail: Detail) -> Screen {
        let lines = lines(self);
        let [line @ Line { student: None, row: Some(row), .. }] = &lines[..] else {
            return screen_of_class(self, &lines, detail);
        };
        in_best_layout(detail, |layout| {
            let mut screen = Screen::default();
            add_details(&mut screen, self, row, &line.submission, layout, detail);
            // The notes on its build are among the warnings.
            let built = strings(row.tested().iter().flat_map(|tested| &tested.notes));
            for note in line.all_notes().iter().filter(|note| !built.contains(note)) {
                screen.essential().lead(Tone::Warning, tr!("Note:", "注意："), format!(" {note}"));
            }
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

fn title() -> String {
    tr!("Marked", "已评测")
}

/// Whether the text is the table of a class, as a shell's `>` saves it.
pub(in crate::report) fn is_our_screen(text: &str) -> bool {
    let has_table = text.contains(" MiB ");
    has_table && Lang::VARIANTS.iter().any(|lang| text.starts_with(&lang.speak_during(title)))
}

fn screen_of_class(marks: &Marks, lines: &[Line], detail: Detail) -> Screen {
    let mut rows = lines.iter().filter_map(|line| line.row);
    let first_failed = rows.find(|row| row.verdict() != Some(Verdict::AC));
    let tone = first_failed.map_or(Tone::Good, |row| tone_of(row.verdict()));
    let mut screen = Screen::default();
    screen
        .essential()
        .lead(tone, title(), format!(" {}", text::tally(marks)))
        .say(text::test_set(marks));

    let mut names: Vec<String> = lines.iter().map(Line::name).collect();
    if detail == Detail::OneScreen {
        names = shortened(names);
    }
    screen.section(Importance::Wanted).table(table(marks, lines, &names), detail);
    let notes = screen.section(Importance::Wanted);
    for (line, name) in lines.iter().zip(&names).filter(|(line, _)| !line.all_notes().is_empty()) {
        let all = text::sentences(&line.all_notes());
        notes.lead(Tone::Warning, format!("* {name}"), tr!(": {all}", "：{all}"));
    }
    add_failure_groups(&mut screen, marks, lines, &names, detail);

    if !marks.skipped.is_empty() {
        let (count, files) = (counted(marks.skipped.len(), Noun::File), listed(&marks.skipped));
        screen.section(Importance::IfThereIsSpace).lead(
            Tone::Warning,
            tr!("skipped", "已跳过"),
            tr!(" {count}: {files}", " {count}：{files}"),
        );
    }
    for (line, name) in lines.iter().zip(&names).filter(|_| detail == Detail::Everything) {
        if let Some(row) = line.row.filter(|row| row.verdict() != Some(Verdict::AC)) {
            screen.essential().blank();
            add_details(&mut screen, marks, row, name, Layout::Stacked, detail);
        }
    }
    screen
}

/// Cuts long names so that they stay different: at their ends if that is enough, or else also at the
/// start that they share. If neither is, they stay whole.
fn shortened(names: Vec<String>) -> Vec<String> {
    const ELLIPSIS: &str = "...";
    let count_different = |names: &[String]| HashSet::<&String>::from_iter(names).len();
    let long = names.iter().filter(|name| display_width(name) > NAME_WIDTH);
    let first_long = long.clone().next().cloned().unwrap_or_default();
    let shares =
        |name: &String| name.chars().zip(first_long.chars()).take_while(|(a, b)| a == b).count();
    // A number is not cut in two.
    let shared: String = first_long.chars().take(long.map(shares).min().unwrap_or(0)).collect();
    for start in ["", shared.trim_end_matches(|c: char| c.is_ascii_alphanumeric())] {
        let cut = |name: &String| match name.strip_prefix(start) {
            Some(rest) if !start.is_empty() => clip(&format!("{ELLIPSIS}{rest}"), NAME_WIDTH),
            _ => clip(name, NAME_WIDTH),
        };
        let short: Vec<String> = names.iter().map(cut).collect();
        if count_different(&short) == count_different(&names) {
            return short;
        }
    }
    names
}

/// A `*` after a score points to the notes below the table.
fn table(marks: &Marks, lines: &[Line], names: &[String]) -> String {
    let has_twins = lines.iter().any(|line| !line.same_as.is_empty());
    let mut headings = text::first_headings();
    if marks.roll.is_some() {
        headings[0] = tr!("student", "学生");
    }
    headings.extend(["ms".into(), "MiB".into(), tr!("fails", "未通过")]);
    headings.extend(has_twins.then(|| tr!("same as", "代码相同")));
    headings.push(tr!("mistake or note", "错因或备注"));
    let short_names: HashMap<&String, &String> =
        lines.iter().map(|it| &it.submission).zip(names).collect();
    let mut cells = vec![headings];
    for (line, name) in lines.iter().zip(names) {
        let test = line.row.and_then(|row| marks.first_failing_test(row)?.rsplit('/').next());
        let (mistake, notes) = (line.cell(text::mistake), line.all_notes());
        let row = cells.push_mut(vec![
            name.clone(),
            line.label(),
            line.score() + if notes.is_empty() { " " } else { "*" },
            line.cell(text::milliseconds),
            line.cell(text::mebibytes),
            Shown(test.unwrap_or_default()).to_string(),
        ]);
        let twin = short_names.get(&line.same_as).filter(|_| !line.same_as.is_empty());
        row.extend(has_twins.then(|| twin.map_or(&line.same_as, |name| name).clone()));
        row.push(
            Shown(if mistake.is_empty() { text::sentences(&notes) } else { mistake }).to_string(),
        );
    }
    let holds_numbers = |column| (2..=4).contains(&column);
    columns(cells, holds_numbers)
}

fn add_failure_groups(
    screen: &mut Screen,
    marks: &Marks,
    lines: &[Line],
    names: &[String],
    detail: Detail,
) {
    let name_of_row: HashMap<_, _> = lines.iter().map(|line| line.index).zip(names).collect();
    let section = screen.section(Importance::Wanted);
    for FailureGroup { cause, rows } in marks.failure_groups() {
        let members: Vec<&String> = rows.iter().map(|&row| name_of_row[&Some(row)]).collect();
        let mut title = format!(" {}", text::cause(cause));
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
    if let Outcome::DoesNotCompile(error, _) = &row.outcome {
        add_compile_error(screen, error);
    }
    let (Some(tested), Some(failure)) = (row.tested(), failure_of(row)) else { return };
    failure::add_diagnosis(screen.essential(), failure);
    failure::add_clues(screen.section(Importance::Wanted), failure, name);
    let input = screen.section(Importance::Wanted).keep_whole();
    // The input of another problem is a file of the data, which is named above.
    let hint = if failure.text.is_some() { "" } else { FLAG_FOR_WHOLE_INPUT };
    failure::add_input(input, failure, layout, detail, hint);
    let facts = failure::facts(failure, tested.limits, detail);
    screen.section(Importance::IfThereIsSpace).facts(&facts);
    failure::add_caveats(screen.essential(), failure);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_names_stay_different() {
        let short = |names: [&str; 2]| shortened(names.map(String::from).into());
        let same_start = ["algorithms-homework-3-2021001.cpp", "algorithms-homework-3-2021002.cpp"];
        assert_eq!(short(same_start), ["...2021001.cpp", "...2021002.cpp"]);
        assert_eq!(
            short(["ann/algorithms-homework.cpp", "b.c"]),
            ["ann/algorithms-home...", "b.c"]
        );
    }
}
