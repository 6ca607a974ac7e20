//! The names, numbers and sentences that the screen, the JSON, the page and the spreadsheet of
//! `judge` have in common.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use tempter_core::messages::fault_words;
use tempter_core::solve::faults::Fault;
use tempter_packages::marking::Outcome;
use tempter_packages::score::Results;
use tempter_packages::walk::path_text;
use tempter_runner::MIB;
use tempter_runner::build::{BuildNote, CompileError};
use tempter_runner::messages::compiler_message;
use tempter_support::words::{Noun, Shown, counted, input_name, listed};
use tempter_support::{Verdict, tr};
use tempter_tasks::data::marking::{MarkedRow, Marks, failure_of};

use super::stress::label_of;
use super::strings;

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
        Outcome::DoesNotCompile(..) => tr!("It does not compile.", "编译错误。"),
        Outcome::NoProgram(reason) => reason.to_string(),
        Outcome::NotJudged(error) => tr!("It was not judged: {error}.", "未评测：{error}。"),
    }
}

/// The most useful thing that is known about the mistake, on one line. Empty if there is no mistake.
pub(in crate::report) fn mistake(row: &MarkedRow) -> String {
    if row.verdict() == Some(Verdict::AC) {
        return String::new();
    }
    if let Outcome::DoesNotCompile(error, _) = &row.outcome {
        return first_compile_error(error, &row.source).unwrap_or_else(|| headline(row));
    }
    // Whatever else is wrong, nothing can pass until the input and the output are in their places.
    let is_about_files =
        |note: &&BuildNote| matches!(note, BuildNote::Freopen | BuildNote::FileNotNamed(_));
    if let Some(note) = row.tested().and_then(|tested| tested.notes.iter().find(is_about_files)) {
        return note.to_string();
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

pub(in crate::report) fn cause(fault: Fault) -> String {
    tr!("{}: {}", "{1}（{0}）", fault.name(), fault_words(fault).explanation)
}

pub(super) fn once_mended(results: &Results) -> String {
    match results.verdict() {
        Verdict::AC => tr!(
            "It passes once its pasted or full-width text is mended, as --lenient does.",
            "修正全角标点等粘贴造成的问题后即可通过（--lenient 会自动修正）。"
        ),
        verdict => tr!(
            "It gets {verdict} and {} once its pasted or full-width text is mended, as --lenient does.",
            "修正全角标点等粘贴造成的问题后为 {verdict}，得 {} 分（--lenient 会自动修正）。",
            results.score
        ),
    }
}

/// A sentence if the marks are not for all of the data.
pub(in crate::report) fn tests_left_out(marks: &Marks) -> Option<String> {
    let (used, left_out) = (marks.tests.set.tests.len(), marks.tests.left_out);
    let all = used + left_out;
    (left_out > 0).then(|| {
        tr!("The mark is for {used} of {all} tests.", "成绩只依据 {all} 个测试点中的 {used} 个。")
    })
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
    for MarkedRow { source, outcome, .. } in &marks.rows {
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
    let rows: Vec<&MarkedRow> = marks.counting_rows().iter().map(|&row| &marks.rows[row]).collect();
    for verdict in rows.iter().map(|row| row.verdict()) {
        match counts.iter_mut().find(|(known, _)| *known == verdict) {
            Some((_, count)) => *count += 1,
            None => counts.push((verdict, 1)),
        }
    }
    // AC comes first, and then the most common verdict.
    counts.sort_by_key(|&(verdict, count)| (verdict != Some(Verdict::AC), Reverse(count)));
    let mut counts = strings(counts.iter().map(|(it, count)| format!("{count} {}", label_of(*it))));
    let mut all = counted(rows.len(), Noun::Submission);
    if let Some(roll) = &marks.roll {
        all = counted(roll.students.len(), Noun::Student);
        let absent = roll.students.len() - rows.len();
        counts.extend((absent > 0).then(|| tr!("{absent} absent", "{absent} 人缺交")));
    }
    let mut tally = tr!("{all}: {}.", "{all}：{}。", counts.join(&tr!(", ", "，")));
    let scores: Vec<u32> = rows.iter().filter_map(|row| row.score()).collect();
    if !scores.is_empty() {
        let mean = f64::from(scores.iter().sum::<u32>()) / scores.len() as f64;
        tally += &tr!(" The mean score is {mean:.0}.", "平均分 {mean:.0}。");
    }
    tally
}

/// The data that the class was marked on, with its limits and its points.
pub(in crate::report) fn test_set(marks: &Marks) -> String {
    let set = &marks.tests.set;
    let (files, limits) = (counted(set.tests.len(), Noun::File), set.limits());
    let points = strings(set.groups.iter().map(|group| short_number(group.points)));
    let scoring = if points.is_empty() {
        tr!("all or nothing", "全部通过才得分")
    } else {
        tr!("for {} points", "分值 {}", points.join(" + "))
    };
    let is_uniform = set.tests.iter().all(|test| test.limits == limits);
    let limits =
        if is_uniform { limits.to_string() } else { tr!("up to {limits}", "最高 {limits}") };
    let sentence = tr!(
        "{}: {files} at {limits} (C/C++), {scoring}.",
        "{}：{files}，限制 {limits}（C/C++），{scoring}。",
        input_name(&marks.data)
    );
    sentences(&Vec::from_iter([sentence].into_iter().chain(tests_left_out(marks))))
}

pub(in crate::report) fn sentences(sentences: &[String]) -> String {
    sentences.join(&tr!(" ", ""))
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

/// What is wrong with the data or not understood in it, and so may change every mark.
pub(in crate::report) fn doubts_about_data(marks: &Marks) -> Vec<String> {
    let (remarks, flaws) = (strings(&marks.tests.remarks), strings(&marks.tests.flaws));
    [Vec::from_iter(tests_left_out(marks)), remarks, flaws].concat()
}

/// The doubts about the data. For one program, its build notes follow; for a class, the reasons why
/// programs were not judged or not counted.
pub(in crate::report) fn warnings(marks: &Marks) -> Vec<String> {
    let mut warnings = doubts_about_data(marks);
    if let ([row], None) = (&marks.rows[..], &marks.roll) {
        warnings.extend(strings(row.tested().iter().flat_map(|tested| &tested.notes)));
        return warnings;
    }
    if let Some(roll) = marks.roll.as_ref().filter(|roll| !roll.unmatched.is_empty()) {
        let paths = Vec::from_iter(roll.unmatched.iter().map(|&row| &marks.rows[row].source));
        warnings.push(tr!(
            "not counted, for fitting no student or several: {}",
            "以下提交无法对应到唯一的学生，未计入成绩：{}",
            listed(&paths)
        ));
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
