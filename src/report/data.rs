//! What judge data covers and kills, for `suite` and `grade` alike.

use super::text::{self, BAD, BOLD, counted, grouped};
use super::words::Shown;
use crate::data::audit::{Audit, ENOUGH, Kills, Row};
use crate::data::inspect::InspectedFile;
use crate::data::manifest::Manifest;
use crate::data::suite::Suite;
use crate::maze::Maze;
use crate::solve::answer;

/// The terminal has room for this many files beside the faults' names.
const COLUMNS: usize = 12;

pub(crate) struct Summary<'a> {
    pub title: String,
    pub files: Vec<FileLine<'a>>,
    pub audit: &'a Audit,
    /// Sentences on how the data was made.
    pub remarks: Vec<String>,
}

pub(crate) struct FileLine<'a> {
    pub name: String,
    pub purpose: String,
    pub cases: &'a [Maze],
}

impl FileLine<'_> {
    pub fn yes(&self) -> usize {
        self.cases.iter().filter(|maze| answer(maze)).count()
    }
}

/// A cell of the kill matrix.
pub(super) fn cell(row: &Row, kills: &Kills) -> String {
    match kills.failed {
        0 if row.fault.is_slow() && kills.skipped > 0 => "?".into(),
        0 => ".".into(),
        _ if row.fault.is_slow() => "TLE".into(),
        ENOUGH => format!("{ENOUGH}+"),
        failed => failed.to_string(),
    }
}

impl<'a> Summary<'a> {
    pub fn of_suite(manifest: &Manifest, suite: &'a Suite, audit: &'a Audit) -> Summary<'a> {
        let files = manifest.files.iter().zip(&suite.files);
        let files = files.map(|(entry, file)| FileLine {
            name: entry.name.clone(),
            purpose: file.purpose.clone(),
            cases: &file.cases,
        });
        let wrong = audit.matrix.iter().filter(|row| !row.fault.is_slow()).count();
        let unaided = wrong - manifest.missed_unaided.len();
        let mut remarks = vec![format!(
            "With the whole catalogue left out of the build, {unaided} of its {wrong} wrong solvers die anyway."
        )];
        remarks.extend(manifest.classic_nodes.map(|nodes| {
            format!(
                "Any classic search needs at most {} nodes for all files together.",
                grouped(nodes)
            )
        }));
        Summary {
            title: format!("Suite of seed {}", manifest.seed),
            files: files.collect(),
            audit,
            remarks,
        }
    }

    pub fn of_data(name: &str, files: &'a [InspectedFile], audit: &'a Audit) -> Summary<'a> {
        let line = |file: &'a InspectedFile| {
            let state = match file {
                InspectedFile { invalid: Some(_), .. } => "INVALID",
                InspectedFile { wrong_answers: Some(_), .. } => "WRONG ANSWERS",
                InspectedFile { untidy: Some(_), .. } => "untidy",
                _ if file.pair.answer.is_none() => "no answers",
                _ => file.purpose.as_deref().unwrap_or("right"),
            };
            FileLine { name: file.name().into(), purpose: state.into(), cases: &file.cases }
        };
        Summary {
            title: format!("Grade of {name}"),
            files: files.iter().map(line).collect(),
            audit,
            remarks: Vec::new(),
        }
    }

    pub fn sentences(&self) -> Vec<String> {
        let Audit { coverage, matrix } = self.audit;
        let percent = |part: u64| 100 * part / coverage.cases().max(1);
        let (cases, yes, searched) = (
            counted(coverage.cases(), "case"),
            percent(coverage.answers[1]),
            percent(coverage.searched),
        );
        let (shapes, times, yes_times) =
            (coverage.by_shape.len(), coverage.by_time.len(), coverage.yes_times());
        let (killed, skipped) =
            (matrix.len() - self.audit.survivors().count(), matrix.iter().map(Row::skipped).sum());
        let mut sentences = vec![
            format!("{cases}: {yes}% YES, {searched}% in need of a search."),
            format!(
                "{shapes} of 25 shapes, {times} of 49 values of T, {yes_times} of 35 as a YES."
            ),
            format!(
                "Kills {killed} of {} faults; {} skipped as too costly.",
                matrix.len(),
                counted(skipped, "comparison")
            ),
        ];
        sentences.extend(self.remarks.clone());
        sentences
    }

    pub fn text(&self) -> String {
        let width =
            self.files.iter().map(|file| file.name.chars().count()).max().unwrap_or(0).max(4);
        let mut report = format!("{BOLD}  # {:width$}  cases    YES{BOLD:#}\n", "file");
        for (number, file) in (1..).zip(&self.files) {
            let (name, purpose) = (Shown(&file.name), Shown(&file.purpose));
            report += &format!(
                "{number:3} {name:width$} {:6} {:6}  {purpose}\n",
                file.cases.len(),
                file.yes()
            );
        }
        let columns = |cells: &mut dyn Iterator<Item = String>| {
            cells.take(COLUMNS).map(|cell| format!("{cell:>4}")).collect::<String>()
        };
        let numbers = columns(&mut (1..=self.files.len()).map(|number| number.to_string()));
        let more = if self.files.len() > COLUMNS { " (--html shows the rest)" } else { "" };
        report += &format!("\n{BOLD}{:26}{numbers}{BOLD:#}{more}\n", "cases failed in file");
        for row in self.audit.matrix.iter().filter(|row| row.is_killed()) {
            report += &format!(
                "{:26}{}\n",
                row.fault.name,
                columns(&mut row.files.iter().map(|kills| cell(row, kills)))
            );
        }
        for row in self.audit.survivors() {
            let (name, explanation, witness) =
                (row.fault.name, row.fault.explanation, text::witness(row.fault));
            report += &format!(
                "{BAD}{name:26}{BAD:#}survives: {explanation}\n{:26}killed by {witness}\n",
                ""
            );
        }
        report + "\n" + &self.sentences().join("\n") + "\n"
    }
}
