//! The result of `judge`. The page and the spreadsheet are made of the same parts.

use std::path::Path;

use serde::Serialize;
use tempter_core::messages::fault_words;
use tempter_runner::MIB;
use tempter_runner::messages::compiler_message;
use tempter_support::words::{Noun, Shown, counted, input_name, listed};
use tempter_support::{Verdict, either, format_either};

use super::stress::{add_compile_error, label_of, tone_of};
use super::{Report, failure, in_best_layout, strings};
use crate::report::drawing::{Layout, failing_input, one_line};
use crate::report::screen::{Detail, INDENT, Importance, Screen, Tone, WIDTH, clip, columns};
use crate::tasks::data::load::name_from_bytes;
use crate::tasks::data::marking::{Downfall, MarkedRow, Marks, Standing};

/// Columns for a name in the table, on one screen.
const NAME_WIDTH: usize = 22;

/// Columns for the size of a group.
const COUNT_WIDTH: usize = 7;

/// An input of more cases than this is known by its first.
const MOST_CASES_NAMED: usize = 2;

/// How to get an input that is too long to show.
const SAVER: &str = "--json";

/// The students who fail alike.
pub(in crate::report) struct Cohort {
    pub title: String,
    pub rows: Vec<usize>,
}

impl MarkedRow {
    pub(in crate::report) fn label(&self) -> String {
        label_of(self.verdict())
    }

    /// One sentence on what it did, or on why it did not run.
    pub(in crate::report) fn headline(&self) -> String {
        match &self.standing {
            Standing::Ran(ran) => match (&ran.failure, &ran.sheet.first_failure) {
                (Some(failure), _) => failure.judgement.reason.to_string(),
                (None, Some((_, judgement))) => judgement.reason.to_string(),
                (None, None) => either("Every answer is right.", "答案全部正确。").into(),
            },
            Standing::DoesNotCompile(_) => either("It does not compile.", "编译错误。").into(),
            Standing::NoProgram(reason) => reason.to_string(),
            Standing::NotJudged(error) => {
                format_either!("It was not judged: {error}.", "未评测：{error}。")
            }
        }
    }

    /// The most telling thing that is known of its mistake, on one line.
    pub(in crate::report) fn mistake(&self) -> String {
        if let Standing::DoesNotCompile(error) = &self.standing {
            let words = compiler_message(error);
            let first_error = words.lines().find(|line| line.to_lowercase().contains("error:"));
            let place = self.source.to_string_lossy() + ":";
            let error_line =
                first_error.map(|line| line.replace(&*place, either("line ", "位置 ")));
            let hint = error.hints.first().map(ToString::to_string);
            return hint.or(error_line).unwrap_or_else(|| self.headline());
        }
        let Some(failure) = self.failure() else {
            return if self.verdict() == Some(Verdict::AC) {
                String::new()
            } else {
                self.headline()
            };
        };
        match (failure.cause, failure.symptoms.first(), failure.clues.first()) {
            (Some(fault), ..) => {
                format_either!("{}: {}", "{}：{}", fault.name(), fault_words(fault).explanation)
            }
            (_, Some(symptom), _) => symptom.to_string(),
            (_, _, Some(clue)) => format_either!("line {}: {clue}", "第 {} 行：{clue}", clue.line),
            _ => self.headline(),
        }
    }

    pub(in crate::report) fn score_text(&self) -> String {
        self.score().map(|score| score.to_string()).unwrap_or_default()
    }

    /// Empty if it did not run.
    pub(in crate::report) fn milliseconds(&self) -> String {
        self.performance().map(|ran| ran.sheet.time.as_millis().to_string()).unwrap_or_default()
    }

    pub(in crate::report) fn mebibytes(&self) -> String {
        self.performance().map(|ran| format!("{:.1}", in_mib(ran.sheet.memory))).unwrap_or_default()
    }
}

pub(super) fn in_mib(bytes: u64) -> f64 {
    bytes as f64 / MIB as f64
}

impl Marks {
    /// Each row's path, less the folders that all have in common. A folder's ends in `/`.
    pub(in crate::report) fn names(&self) -> Vec<String> {
        let mut shared = self.rows[0].source.parent().filter(|_| self.rows.len() > 1);
        for row in &self.rows {
            while shared.is_some_and(|it| row.source == it || !row.source.starts_with(it)) {
                shared = shared.and_then(Path::parent);
            }
        }
        let mut names = Vec::new();
        for MarkedRow { source, standing } in &self.rows {
            let name = shared.and_then(|folder| source.strip_prefix(folder).ok()).unwrap_or(source);
            let is_folder =
                matches!(standing, Standing::NoProgram(_)) && name.extension().is_none();
            let name = name_from_bytes(name.as_os_str().as_encoded_bytes());
            names.push(format!("{}{}", Shown(name), if is_folder { "/" } else { "" }));
        }
        names
    }

    pub(in crate::report) fn first_failing_test(&self, row: &MarkedRow) -> Option<&str> {
        let (index, _) = row.performance()?.sheet.first_failure.as_ref()?;
        Some(&self.paper.tests[*index].name)
    }

    /// `12 submissions: 7 AC, 5 WA. The mean score is 68.`
    pub(in crate::report) fn tally(&self) -> String {
        let mut counts: Vec<(Option<Verdict>, usize)> = Vec::new();
        for verdict in self.rows.iter().map(MarkedRow::verdict) {
            match counts.iter_mut().find(|(known, _)| *known == verdict) {
                Some((_, count)) => *count += 1,
                None => counts.push((verdict, 1)),
            }
        }
        counts.sort_by_key(|&(verdict, count)| (verdict != Some(Verdict::AC), usize::MAX - count));
        let counts = strings(counts.iter().map(|(it, count)| format!("{count} {}", label_of(*it))));
        let mut tally = format_either!(
            "{}: {}.",
            "{}：{}。",
            counted(self.rows.len(), Noun::Submission),
            counts.join(either(", ", "，"))
        );
        let scores: Vec<u32> = self.rows.iter().filter_map(MarkedRow::score).collect();
        if !scores.is_empty() {
            let mean = f64::from(scores.iter().sum::<u32>()) / scores.len() as f64;
            tally += &format_either!(" The mean score is {mean:.0}.", "平均分 {mean:.0}。");
        }
        tally
    }

    /// What the marks are on.
    pub(in crate::report) fn terms(&self) -> String {
        let (files, limits) = (counted(self.paper.tests.len(), Noun::File), self.paper.limits);
        let points = strings(self.paper.groups.iter().map(|group| group.points));
        let scoring = match points.len() {
            0 => either("all or nothing", "全部通过才得分").into(),
            _ => format_either!("for {} points", "分值 {}", points.join(" + ")),
        };
        format_either!(
            "{}: {files} at {limits} (C/C++), {scoring}.",
            "{}：{files}，限制 {limits}（C/C++），{scoring}。",
            input_name(&self.data)
        )
    }

    pub(in crate::report) fn cohorts(&self) -> Vec<Cohort> {
        let mut cohorts = Vec::new();
        for (downfall, rows) in self.downfalls() {
            let title = match downfall {
                Downfall::Cause(it) => {
                    format_either!("{}: {}", "{}：{}", it.name(), fault_words(it).explanation)
                }
                Downfall::Input(verdict, cases)
                    if (1..=MOST_CASES_NAMED).contains(&cases.len()) =>
                {
                    let cases = strings(cases.iter().map(one_line));
                    format_either!(
                        "{verdict} on {}",
                        "{verdict}，输入 {}",
                        cases.join(either(", then ", "，接着 "))
                    )
                }
                Downfall::Input(verdict, cases) => {
                    let first = cases
                        .first()
                        .map(|it| format_either!(", from {}", "，第一组是 {}", one_line(it)));
                    format_either!(
                        "{verdict} on {}{}",
                        "{verdict}，共 {}{}",
                        counted(cases.len(), Noun::Case),
                        first.unwrap_or_default()
                    )
                }
                Downfall::DoesNotCompile => either("does not compile", "编译错误").into(),
                Downfall::NoProgram => either("no program", "没有程序").into(),
            };
            cohorts.push(Cohort { title, rows });
        }
        cohorts
    }

    /// The score, the first failing test, the time and the memory, as a sentence.
    pub(in crate::report) fn result_of(&self, row: &MarkedRow) -> Option<String> {
        let sheet = &row.performance()?.sheet;
        let mut score = format_either!("Score {}", "得分 {}", sheet.score);
        if !sheet.earned.is_empty() {
            let earned = sheet.earned.iter().map(|&points| short_number(points));
            score += &format_either!(" ({})", "（{}）", strings(earned).join(" + "));
        }
        let files = match self.first_failing_test(row) {
            Some(name) => {
                format_either!("it first fails on {}", "第一个未通过的测试点是 {}", Shown(name))
            }
            None => format_either!(
                "it passes {}",
                "通过了 {}",
                counted(self.paper.tests.len(), Noun::File)
            ),
        };
        Some(format_either!(
            "{score}: {files}, in {} ms and {} MiB.",
            "{score}：{files}，用时 {} ms，内存 {} MiB。",
            row.milliseconds(),
            row.mebibytes()
        ))
    }

    fn add_row(
        &self,
        screen: &mut Screen,
        row: &MarkedRow,
        name: &str,
        layout: Layout,
        detail: Detail,
    ) {
        let top = screen.essential();
        top.lead(
            tone_of(row.verdict()),
            &row.label(),
            &format_either!(" {name}: {}", " {name}：{}", row.headline()),
        );
        top.say(&self.result_of(row).unwrap_or_default());
        if let Standing::DoesNotCompile(error) = &row.standing {
            add_compile_error(screen, error);
        }
        let (Some(ran), Some(failure)) = (row.performance(), row.failure()) else { return };
        failure::add_diagnosis(screen.essential(), failure);
        failure::add_clues(screen.section(Importance::Wanted), failure, name);
        let input = screen.section(Importance::Wanted);
        failing_input(input, &failure.cases, failure.culprit(), layout, SAVER);
        screen
            .section(Importance::IfThereIsSpace)
            .facts(&failure::facts(failure, ran.limits, detail));
        failure::add_caveats(screen.essential(), failure);
    }

    fn table(&self, names: &[String], detail: Detail) -> String {
        let heading = [
            either("submission", "提交"),
            either("verdict", "结果"),
            either("score", "得分"),
            "ms",
            "MiB",
            either("fails", "未通过"),
            either("mistake", "错因"),
        ];
        let mut cells = vec![strings(heading)];
        for (row, name) in self.rows.iter().zip(names) {
            let test = self.first_failing_test(row).and_then(|name| name.rsplit('/').next());
            cells.push(vec![
                if detail == Detail::OneScreen { clip(name, NAME_WIDTH) } else { name.clone() },
                row.label(),
                row.score_text(),
                row.milliseconds(),
                row.mebibytes(),
                Shown(test.unwrap_or_default()).to_string(),
                Shown(row.mistake()).to_string(),
            ]);
        }
        columns(cells, |column| (2..=4).contains(&column))
    }

    fn screen_of_class(&self, names: &[String], detail: Detail) -> Screen {
        let worst = self.rows.iter().map(MarkedRow::verdict).find(|it| *it != Some(Verdict::AC));
        let mut screen = Screen::default();
        let tone = worst.map_or(Tone::Good, tone_of);
        screen
            .essential()
            .lead(tone, either("Marked", "已评测"), &format!(" {}", self.tally()))
            .say(&self.terms());
        screen.section(Importance::Wanted).table(&self.table(names, detail), detail);

        let summary = screen.section(Importance::Wanted);
        for Cohort { title, rows } in self.cohorts() {
            if detail == Detail::OneScreen && rows.len() == 1 {
                break;
            }
            let members: Vec<&String> = rows.iter().map(|&index| &names[index]).collect();
            let lines = [format!(" {title}"), format!("{INDENT}{}", listed(&members))];
            let [title, members] = match detail {
                Detail::OneScreen => lines.map(|line| clip(&line, WIDTH - COUNT_WIDTH)),
                Detail::Everything => lines,
            };
            summary
                .lead(Tone::Bold, &format_either!("{} x", "{} 份", rows.len()), &title)
                .continued(&members);
        }
        if !self.skipped.is_empty() {
            let files = format_either!(
                " {} beside the programs",
                " 程序以外的 {}",
                counted(self.skipped.len(), Noun::File)
            );
            let list = screen.section(Importance::IfThereIsSpace);
            list.lead(
                Tone::Warning,
                either("skipped", "已跳过"),
                &format_either!("{files}: {}", "{files}：{}", listed(&self.skipped)),
            );
        }
        for (row, name) in self.rows.iter().zip(names) {
            if detail == Detail::Everything && row.verdict() != Some(Verdict::AC) {
                screen.essential().blank();
                self.add_row(&mut screen, row, name, Layout::Stacked, detail);
            }
        }
        screen
    }
}

/// With at most two decimals.
pub(in crate::report) fn short_number(number: f64) -> String {
    format!("{number:.2}").trim_end_matches('0').trim_end_matches('.').into()
}

impl Report for Marks {
    fn screen(&self, detail: Detail) -> Screen {
        let names = self.names();
        let [row] = &self.rows[..] else { return self.screen_of_class(&names, detail) };
        in_best_layout(detail, |layout| {
            let mut screen = Screen::default();
            self.add_row(&mut screen, row, &names[0], layout, detail);
            screen
        })
    }

    fn warnings(&self) -> Vec<String> {
        let mut warnings = [strings(&self.paper.remarks), strings(&self.paper.flaws)].concat();
        let mut errors = Vec::new();
        for row in &self.rows {
            match &row.standing {
                Standing::Ran(ran) if self.rows.len() == 1 => warnings.extend(strings(&ran.notes)),
                Standing::NotJudged(error) if self.rows.len() > 1 => errors.push(error.to_string()),
                _ => {}
            }
        }
        errors.sort();
        for same in errors.chunk_by(|one, other| one == other) {
            warnings.push(format_either!(
                "{} not judged: {}",
                "{}未评测：{}",
                counted(same.len(), Noun::Submission),
                same[0]
            ));
        }
        warnings
    }

    fn json(&self) -> impl Serialize {
        self.as_json()
    }
}
