//! The lines of the table of marks, which the screen, the page and the spreadsheet all show: one for
//! each submission, or with a roster one for each student and each submission that is nobody's.
//!
//! A line's notes say whatever is in doubt about its mark.

use std::collections::HashMap;

use tempter_packages::marking::{Keep, Outcome};
use tempter_packages::submissions::{Enrolled, Student};
use tempter_support::words::listed;
use tempter_support::{Verdict, tr};
use tempter_tasks::data::marking::{MarkedRow, Marks};

use super::{judge_text as text, strings};

pub(in crate::report) struct Line<'a> {
    pub student: Option<&'a Student>,
    /// The attempt that counts, and its index among the rows. `None` if the student is absent.
    pub row: Option<&'a MarkedRow>,
    pub index: Option<usize>,
    /// The name of that attempt.
    pub submission: String,
    /// The name of another submission with the very same program, or empty.
    pub same_as: String,
    /// What the student may be told too.
    pub notes: Vec<String>,
    /// What may name other students' files.
    pub teachers_notes: Vec<String>,
}

impl Line<'_> {
    pub fn name(&self) -> String {
        self.student.map_or_else(|| self.submission.clone(), Student::to_string)
    }

    pub fn label(&self) -> String {
        self.row.map_or_else(|| tr!("absent", "缺交"), text::label)
    }

    pub fn score(&self) -> String {
        self.row.map_or("0".into(), text::score)
    }

    /// The cell that `of_row` gives, or an empty one for a student who is absent.
    pub fn cell(&self, of_row: impl Fn(&MarkedRow) -> String) -> String {
        self.row.map(of_row).unwrap_or_default()
    }

    pub fn all_notes(&self) -> Vec<String> {
        [&self.notes[..], &self.teachers_notes].concat()
    }
}

pub(in crate::report) fn lines(marks: &Marks) -> Vec<Line<'_>> {
    let (names, twins) = (text::names(marks), twins(marks));
    let line_of = |index: Option<usize>| Line {
        student: None,
        row: index.map(|index| &marks.rows[index]),
        index,
        submission: index.map(|index| names[index].clone()).unwrap_or_default(),
        same_as: index
            .and_then(|it| twins.get(&it))
            .map(|&it| names[it].clone())
            .unwrap_or_default(),
        notes: index.map(|index| notes_on_program(marks, &marks.rows[index])).unwrap_or_default(),
        teachers_notes: index.map(|index| strings(&marks.rows[index].notes)).unwrap_or_default(),
    };
    let Some(roll) = &marks.roll else {
        return (0..marks.rows.len()).map(Some).map(line_of).collect();
    };
    let mut lines = Vec::new();
    for enrolled in &roll.students {
        let mut line = line_of(marks.keep.choose(&enrolled.attempts, &marks.rows));
        line.student = Some(&enrolled.student);
        line.teachers_notes.extend(notes_on_attempts(marks, enrolled, line.row, &names));
        lines.push(line);
    }
    lines.extend(roll.unmatched.iter().copied().map(Some).map(line_of));
    lines
}

/// For each row whose program another has too, the index of such a row.
pub(super) fn twins(marks: &Marks) -> HashMap<usize, usize> {
    let mut twins = HashMap::new();
    for (index, row) in marks.rows.iter().enumerate() {
        if let Some(original) = row.same_as {
            twins.insert(index, original);
            twins.entry(original).or_insert(index);
        }
    }
    twins
}

/// The ways in which the build or the limits may differ from those of the judge.
pub(super) fn notes_on_program(marks: &Marks, row: &MarkedRow) -> Vec<String> {
    let mut notes = Vec::new();
    if let Outcome::DoesNotCompile(_, Some(mended)) = &row.outcome {
        notes.push(text::once_mended(mended));
    }
    let Some(tested) = row.tested() else { return notes };
    notes.extend(strings(tested.notes.iter().filter(|note| !note.is_about_encoding())));
    if tested.results.needed_allowance {
        notes.push(tr!(
            "It needs the extra time that tempter gives its language, and a judge may give less.",
            "用到了 tempter 给这种语言放宽的时限；OJ 上可能超时。"
        ));
    }
    let is_at_a_limit = |verdict: &Verdict| matches!(verdict, Verdict::TLE | Verdict::MLE);
    if marks.tests.has_assumed_limits && tested.results.verdicts.iter().flatten().any(is_at_a_limit)
    {
        notes.push(tr!(
            "The data does not hold the judge's limits; give --time-limit and --memory-limit.",
            "数据中没有记录 OJ 上的限制；请用 --time-limit 和 --memory-limit 指定。"
        ));
    }
    notes
}

fn notes_on_attempts(
    marks: &Marks,
    Enrolled { attempts, candidates, .. }: &Enrolled,
    counting: Option<&MarkedRow>,
    names: &[String],
) -> Vec<String> {
    let mut notes = Vec::new();
    let named = |rows: &[usize]| listed(&Vec::from_iter(rows.iter().map(|&row| &names[row])));
    let count_where = |test: &dyn Fn(&MarkedRow) -> bool| {
        attempts.iter().filter(|&&attempt| test(&marks.rows[attempt])).count()
    };
    let (count, all) = (attempts.len(), named(attempts));
    let has_a_tie = count_where(&|row| Some(row.times()) == counting.map(MarkedRow::times)) > 1;
    match marks.keep {
        _ if count < 2 => {}
        Keep::Best => {
            notes.push(tr!(
                "The best of {count} counts: {all}.",
                "共 {count} 份，取最高分：{all}。"
            ));
        }
        Keep::Latest if has_a_tie => notes.push(tr!(
            "The times do not show which is the latest, so the last by name counts: {all}.",
            "从时间上看不出哪一份最新，取文件名排在最后的一份：{all}。"
        )),
        Keep::Latest => {
            notes.push(tr!(
                "The latest of {count} counts: {all}.",
                "共 {count} 份，取最新的：{all}。"
            ));
        }
    }
    if count > 1 && count_where(&|row| row.verdict().is_none()) > 0 {
        notes.push(tr!("Not every attempt could be judged.", "其中有的未能评测。"));
    }
    if !candidates.is_empty() {
        notes.push(tr!(
            "Not counted, but perhaps by this student: {}.",
            "以下提交未计入，但可能是这名学生的：{}。",
            named(candidates)
        ));
    }
    notes
}
