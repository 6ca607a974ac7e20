//! What judge data covers and kills, for `suite` and `grade` alike.

use tempter_core::maze::{LONGEST_WALK, MAX_TIME, shapes};
use tempter_core::messages::fault_words;
use tempter_support::text::clip;
use tempter_support::tr;
use tempter_support::words::{Noun, Shown, counted};
use tempter_tasks::data::audit::{Audit, ENOUGH_FAILURES, Effect, KillRow, Survivor, WrongCases};

use super::strings;
use crate::report::drawing::witness_line;
use crate::report::screen::{Detail, Importance, Screen, Tone, columns};

/// Without `--verbose`, a file's name is clipped to this width to leave space for the other columns.
const NAME_WIDTH: usize = 40;

/// The terminal has space for this many files beside the faults' names.
const FILES_PER_MATRIX: usize = 10;

/// A file's name and description in the table of files.
pub(in crate::report) struct FileLabel {
    pub name: String,
    pub about: String,
}

pub(in crate::report) fn sentences(audit: &Audit) -> Vec<String> {
    let Audit { coverage, matrix, survivors, .. } = audit;
    let cases = coverage.answers.total();
    let percent = |part: usize| 100 * part / cases.max(1);
    let skipped: u64 = matrix.iter().map(KillRow::skipped).sum();
    vec![
        tr!(
            "Kills {} of {} faults; {} skipped as too expensive.",
            "{1} 种已知错误中卡掉了 {0} 种；{2}因开销过大而跳过。",
            matrix.len() - survivors.len(),
            matrix.len(),
            counted(skipped, Noun::Comparison)
        ),
        tr!(
            "{}: {}% YES, {}% in need of a search.",
            "{}：{}% 是 YES，{}% 需要搜索才能得出答案。",
            counted(cases, Noun::Case),
            percent(coverage.answers.yes),
            percent(coverage.searched)
        ),
        tr!(
            "{} of {} shapes, {} of {MAX_TIME} values of T, {} of {LONGEST_WALK} as a YES.",
            "覆盖 {1} 种尺寸中的 {0} 种，{MAX_TIME} 个 T 值中的 {2} 个；\
             可以为 YES 的 {LONGEST_WALK} 个 T 值中有 {3} 个。",
            coverage.by_shape.len(),
            shapes().len(),
            coverage.by_time.len(),
            coverage.yes_times()
        ),
    ]
}

/// A cell of the kill matrix.
pub(in crate::report) fn cell(effect: &Effect) -> String {
    match *effect {
        Effect::NotCounted => "?".into(),
        Effect::TooSlow => "TLE".into(),
        Effect::FastEnough | Effect::OnWrongFault(WrongCases { failed: 0, .. }) => ".".into(),
        Effect::OnWrongFault(WrongCases { failed: ENOUGH_FAILURES, .. }) => {
            format!("{ENOUGH_FAILURES}+")
        }
        Effect::OnWrongFault(WrongCases { failed, .. }) => failed.to_string(),
    }
}

/// Adds the faults that survive, the `sentences`, and the tables. Another problem has no audit.
pub(super) fn add_findings(
    screen: &mut Screen,
    audit: Option<&Audit>,
    sentences: &[String],
    labels: &[FileLabel],
    detail: Detail,
) {
    if let Some(audit) = audit {
        add_survivors(screen, audit, detail);
    }
    screen.essential().say(sentences.join("\n"));
    if let Some(audit) = audit {
        add_tables(screen, audit, labels, detail);
    }
}

fn add_survivors(screen: &mut Screen, audit: &Audit, detail: Detail) {
    let list = screen.section(Importance::Wanted);
    for Survivor { witness, .. } in &audit.survivors {
        let about = match detail {
            Detail::OneScreen => String::new(),
            Detail::Everything => tr!(" ({})", "（{}）", fault_words(witness.fault).explanation),
        };
        let (name, input) = (witness.fault.name(), witness_line(witness));
        list.lead(
            Tone::Bad,
            tr!("survives", "漏过"),
            tr!(" {name}{about}: killed by {input}", " {name}{about}：可用 {input} 卡掉"),
        );
    }
}

/// Adds the table of files and, with `--verbose`, the kill matrix.
fn add_tables(screen: &mut Screen, audit: &Audit, labels: &[FileLabel], detail: Detail) {
    let mut rows = vec![vec![
        "#".into(),
        tr!("file", "文件"),
        tr!("cases", "组数"),
        "YES".into(),
        tr!("about", "说明"),
    ]];
    for (number, (label, file)) in (1..).zip(labels.iter().zip(&audit.files)) {
        let mut name = Shown(&label.name).to_string();
        if detail == Detail::OneScreen {
            name = clip(&name, NAME_WIDTH);
        }
        let [number, cases, yes] =
            [number, file.answers.total(), file.answers.yes].map(|n| n.to_string());
        rows.push(vec![number, name, cases, yes, Shown(&label.about).to_string()]);
    }
    let table = columns(rows, |column| matches!(column, 0 | 2 | 3));
    screen.section(Importance::IfThereIsSpace).blank().table(table, detail);
    if detail == Detail::Everything {
        add_matrix(screen, audit);
    }
}

fn add_matrix(screen: &mut Screen, audit: &Audit) {
    let all: Vec<usize> = (0..audit.files.len()).collect();
    for files in all.chunks(FILES_PER_MATRIX) {
        let mut heading = vec![tr!("cases failed in file", "各文件卡掉的组数")];
        heading.extend(strings(files.iter().map(|file| file + 1)));
        let mut rows = vec![heading];
        for KillRow { fault, files: effects } in &audit.matrix {
            let mut row = vec![fault.name().into()];
            row.extend(files.iter().map(|&file| cell(&effects[file])));
            rows.push(row);
        }
        screen.essential().blank().table(columns(rows, |column| column > 0), Detail::Everything);
    }
}
