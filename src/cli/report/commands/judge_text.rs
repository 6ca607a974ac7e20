//! The names, numbers and sentences that the screen, the JSON, the page and the spreadsheet of
//! `judge` have in common.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use tempter_core::messages::fault_words;
use tempter_core::solve::faults::Fault;
use tempter_packages::marking::Outcome;
use tempter_packages::walk::path_text;
use tempter_runner::MIB;
use tempter_runner::build::CompileError;
use tempter_runner::messages::compiler_message;
use tempter_support::words::{Noun, Shown, counted, input_name};
use tempter_support::{Verdict, tr};
use tempter_tasks::data::marking::{FailureKind, MarkedRow, Marks, failure_of};

use super::stress::label_of;
use super::strings;
use crate::report::drawing::one_line;

/// The title of a group shows this many cases of its input. Of a longer input it shows the first.
const MOST_CASES_IN_A_TITLE: usize = 2;

pub(in crate::report) fn label(row: &MarkedRow) -> String {
    label_of(row.verdict())
}

/// One sentence on what the program did, or on why it did not run.
pub(in crate::report) fn headline(row: &MarkedRow) -> String {
    match &row.outcome {
        Outcome::Tested(tested) => match (failure_of(row), &tested.explanation) {
            (Some(shrunk), _) => shrunk.judgement.reason.to_string(),
            (None, Some(explanation)) => explanation.judgement.reason.to_string(),
            (None, None) => tr!("Every answer is right.", "答案全部正确。"),
        },
        Outcome::DoesNotCompile(_) => tr!("It does not compile.", "编译错误。"),
        Outcome::NoProgram(reason) => reason.to_string(),
        Outcome::NotJudged(error) => tr!("It was not judged: {error}.", "未评测：{error}。"),
    }
}

/// The most useful thing that is known about the mistake, on one line. Empty if there is no mistake.
pub(in crate::report) fn mistake(row: &MarkedRow) -> String {
    if row.verdict() == Some(Verdict::AC) {
        return String::new();
    }
    if let Outcome::DoesNotCompile(error) = &row.outcome {
        return first_compile_error(error, &row.source).unwrap_or_else(|| headline(row));
    }
    let Some(failure) = failure_of(row) else { return headline(row) };
    if let Some(fault) = failure.cause {
        cause(fault)
    } else if let Some(symptom) = failure.symptoms.first() {
        symptom.to_string()
    } else if let Some(clue) = failure.clues.first() {
        tr!("line {}: {clue}", "第 {} 行：{clue}", clue.line)
    } else {
        headline(row)
    }
}

/// Our own hint if there is one, or else the compiler's first error without the source's path.
fn first_compile_error(error: &CompileError, source: &Path) -> Option<String> {
    if let Some(hint) = error.hints.first() {
        return Some(hint.to_string());
    }
    let output = compiler_message(error);
    let line = output.lines().find(|line| line.to_lowercase().contains("error:"))?;
    Some(line.replace(&format!("{}:", source.display()), &tr!("line ", "位置 ")))
}

fn cause(fault: Fault) -> String {
    tr!("{}: {}", "{}：{}", fault.name(), fault_words(fault).explanation)
}

/// Empty if the submission was not judged.
pub(in crate::report) fn score(row: &MarkedRow) -> String {
    row.score().map(|score| score.to_string()).unwrap_or_default()
}

/// Empty if the program did not run.
pub(in crate::report) fn milliseconds(row: &MarkedRow) -> String {
    row.tested().map(|tested| tested.results.time.as_millis().to_string()).unwrap_or_default()
}

/// Empty if the program did not run.
pub(in crate::report) fn mebibytes(row: &MarkedRow) -> String {
    row.tested().map(|tested| format!("{:.1}", in_mib(tested.results.memory))).unwrap_or_default()
}

pub(super) fn in_mib(bytes: u64) -> f64 {
    bytes as f64 / MIB as f64
}

/// The headings with which both the table and the spreadsheet begin.
pub(in crate::report) fn first_headings() -> Vec<String> {
    vec![tr!("submission", "提交"), tr!("verdict", "结果"), tr!("score", "得分")]
}

/// With at most two decimals.
pub(in crate::report) fn short_number(number: f64) -> String {
    format!("{number:.2}").trim_end_matches('0').trim_end_matches('.').into()
}

/// Each row's path, without the folder that all rows are in. The name of a folder ends in `/`.
pub(in crate::report) fn names(marks: &Marks) -> Vec<String> {
    let folder = common_folder(&marks.rows).unwrap_or(Path::new(""));
    let mut names = Vec::new();
    for MarkedRow { source, outcome } in &marks.rows {
        let mut name = source.as_path();
        if !folder.as_os_str().is_empty() {
            name = name.strip_prefix(folder).unwrap_or(name);
        }
        let is_folder = matches!(outcome, Outcome::NoProgram(_)) && name.extension().is_none();
        names.push(format!("{}{}", Shown(path_text(name)), if is_folder { "/" } else { "" }));
    }
    names
}

/// The deepest folder that has every row inside it. A single row keeps its whole path.
fn common_folder(rows: &[MarkedRow]) -> Option<&Path> {
    if rows.len() < 2 {
        return None;
    }
    let has_all = |folder: &&Path| {
        rows.iter().all(|row| row.source != *folder && row.source.starts_with(folder))
    };
    rows[0].source.ancestors().find(has_all)
}

/// For example, `12 submissions: 7 AC, 5 WA. The mean score is 68.`
pub(in crate::report) fn tally(marks: &Marks) -> String {
    let mut counts: Vec<(Option<Verdict>, usize)> = Vec::new();
    for verdict in marks.rows.iter().map(MarkedRow::verdict) {
        match counts.iter_mut().find(|(known, _)| *known == verdict) {
            Some((_, count)) => *count += 1,
            None => counts.push((verdict, 1)),
        }
    }
    // AC comes first, and then the most common verdict.
    counts.sort_by_key(|&(verdict, count)| (verdict != Some(Verdict::AC), Reverse(count)));
    let counts = strings(counts.iter().map(|(it, count)| format!("{count} {}", label_of(*it))));
    let submissions = counted(marks.rows.len(), Noun::Submission);
    let mut tally = tr!("{submissions}: {}.", "{submissions}：{}。", counts.join(&tr!(", ", "，")));
    let scores: Vec<u32> = marks.rows.iter().filter_map(MarkedRow::score).collect();
    if !scores.is_empty() {
        let mean = f64::from(scores.iter().sum::<u32>()) / scores.len() as f64;
        tally += &tr!(" The mean score is {mean:.0}.", "平均分 {mean:.0}。");
    }
    tally
}

/// The data that the class was marked on, with its limits and its points.
pub(in crate::report) fn test_set(marks: &Marks) -> String {
    let set = &marks.tests.set;
    let (files, limits) = (counted(set.tests.len(), Noun::File), set.limits);
    let points = strings(set.groups.iter().map(|group| group.points));
    let scoring = if points.is_empty() {
        tr!("all or nothing", "全部通过才得分")
    } else {
        tr!("for {} points", "分值 {}", points.join(" + "))
    };
    tr!(
        "{}: {files} at {limits} (C/C++), {scoring}.",
        "{}：{files}，限制 {limits}（C/C++），{scoring}。",
        input_name(&marks.data)
    )
}

pub(in crate::report) fn group_title(kind: &FailureKind) -> String {
    match kind {
        FailureKind::Cause(fault) => cause(*fault),
        FailureKind::Input(verdict, cases)
            if (1..=MOST_CASES_IN_A_TITLE).contains(&cases.len()) =>
        {
            let cases = strings(cases.iter().map(one_line)).join(&tr!(", then ", "，接着 "));
            tr!("{verdict} on {cases}", "{verdict}，输入 {cases}")
        }
        FailureKind::Input(verdict, cases) => {
            let count = counted(cases.len(), Noun::Case);
            let mut title = tr!("{verdict} on {count}", "{verdict}，共 {count}");
            if let Some(first) = cases.first() {
                title += &tr!(", from {}", "，第一组是 {}", one_line(first));
            }
            title
        }
        FailureKind::DoesNotCompile => tr!("does not compile", "编译错误"),
        FailureKind::NoProgram => tr!("no program", "没有程序"),
    }
}

/// A sentence with the score, the first failing test, the time and the memory. Empty if the program
/// did not run.
pub(in crate::report) fn result(marks: &Marks, row: &MarkedRow) -> String {
    let Some(tested) = row.tested() else { return String::new() };
    let mut score = tr!("Score {}", "得分 {}", tested.results.score);
    if !tested.results.earned.is_empty() {
        let earned = strings(tested.results.earned.iter().map(|&points| short_number(points)));
        score += &tr!(" ({})", "（{}）", earned.join(" + "));
    }
    let files = match marks.first_failing_test(row) {
        Some(name) => tr!("it first fails on {}", "第一个未通过的测试点是 {}", Shown(name)),
        None => tr!("it passes {}", "通过了 {}", counted(marks.tests.set.tests.len(), Noun::File)),
    };
    tr!(
        "{score}: {files}, in {} ms and {} MiB.",
        "{score}：{files}，用时 {} ms，内存 {} MiB。",
        milliseconds(row),
        mebibytes(row)
    )
}

/// What is wrong with the data. For one program, its build notes follow; for a class, the reasons
/// why programs were not judged.
pub(in crate::report) fn warnings(marks: &Marks) -> Vec<String> {
    let mut warnings = [strings(&marks.tests.remarks), strings(&marks.tests.flaws)].concat();
    if let [row] = &marks.rows[..] {
        warnings.extend(strings(row.tested().iter().flat_map(|tested| &tested.notes)));
        return warnings;
    }
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for row in &marks.rows {
        if let Outcome::NotJudged(error) = &row.outcome {
            *counts.entry(error.to_string()).or_default() += 1;
        }
    }
    for (error, count) in counts {
        let submissions = counted(count, Noun::Submission);
        warnings.push(tr!("{submissions} not judged: {error}", "{submissions}未评测：{error}"));
    }
    warnings
}
