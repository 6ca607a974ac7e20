//! The result of `export`, and the parts of it that `suite` and `grade` share.

use std::collections::BTreeMap;

use serde::Serialize;
use tempter_packages::export::OldFiles;
use tempter_packages::load::Skipped;
use tempter_packages::messages::{old_files, skipped_by_reason};
use tempter_runner::{Limits, MIB};
use tempter_support::tr;
use tempter_support::words::{Noun, Shown, counted};
use tempter_tasks::data::export::{Delivery, Exported, Setup};
use tempter_tasks::messages::setup_sentences;

use super::{Report, strings};
use crate::report::screen::{Detail, Importance, Screen, Tone};

pub(super) fn delivery_warnings(delivery: &Delivery) -> Vec<String> {
    [strings(&delivery.warnings), old_files(&delivery.old_files)].concat()
}

pub(super) fn add_skipped(screen: &mut Screen, skipped: &[Skipped]) {
    let list = screen.section(Importance::Wanted);
    for line in skipped_by_reason(skipped) {
        list.lead(Tone::Warning, tr!("skipped", "已跳过"), format!(" {line}"));
    }
}

impl Report for Exported {
    fn screen(&self, _: Detail) -> Screen {
        let mut size = counted(self.files, Noun::File);
        if let Some(cases) = self.cases {
            size += &tr!(", {}", "，{}", counted(cases, Noun::Case));
        }
        let wrote = tr!(" {}: {size}.", " {}：{size}。", Shown(&self.delivery.path));
        let mut screen = Screen::default();
        screen.essential().lead(Tone::Good, tr!("Wrote", "已写入"), wrote);
        screen.essential().say(setup_sentences(&self.delivery.setup).join("\n"));
        add_skipped(&mut screen, &self.skipped);
        screen
    }

    fn warnings(&self) -> Vec<String> {
        let mut warnings = strings(&self.remarks);
        for name in self.rewritten.iter().map(Shown) {
            warnings
                .push(tr!("{name} was rewritten in the strict form", "{name} 已改写为标准格式"));
        }
        warnings.extend(delivery_warnings(&self.delivery));
        warnings
    }

    fn json(&self) -> impl Serialize {
        ExportJson {
            files: self.files,
            cases: self.cases,
            setup: SetupJson::of(&self.delivery.setup),
            skipped: SkippedJson::all(&self.skipped),
            old_files: OldFilesJson::of(&self.delivery.old_files),
        }
    }
}

#[derive(Serialize)]
struct ExportJson<'a> {
    files: usize,
    cases: Option<usize>,
    #[serde(flatten)]
    setup: SetupJson,
    skipped: Vec<SkippedJson<'a>>,
    old_files: OldFilesJson<'a>,
}

#[derive(Serialize)]
pub(super) struct SetupJson {
    limits: BTreeMap<&'static str, LimitsJson>,
    subtasks: Vec<SubtaskJson>,
}

#[derive(Serialize)]
struct SubtaskJson {
    points: u32,
    max_side: Option<usize>,
    max_open_cells: Option<usize>,
}

impl SetupJson {
    pub fn of(setup: &Setup) -> SetupJson {
        let limits = setup.limits.iter().map(|&(runtime, it)| (runtime.into(), LimitsJson::of(it)));
        let mut subtasks = Vec::new();
        for (index, &points) in setup.points.iter().enumerate() {
            let bounds = setup.subtasks.get(index).map(|subtask| subtask.bounds);
            let (max_side, max_open_cells) =
                bounds.map(|it| (it.max_side, it.max_open_cells)).unzip();
            subtasks.push(SubtaskJson { points, max_side, max_open_cells });
        }
        SetupJson { limits: limits.collect(), subtasks }
    }
}

#[derive(Serialize)]
pub(super) struct LimitsJson {
    seconds: f64,
    mebibytes: u64,
}

impl LimitsJson {
    pub fn of(Limits { time, memory }: Limits) -> LimitsJson {
        LimitsJson { seconds: time.as_secs_f64(), mebibytes: memory.div_ceil(MIB) }
    }
}

#[derive(Serialize)]
pub(super) struct SkippedJson<'a> {
    name: &'a str,
    reason: String,
}

impl SkippedJson<'_> {
    pub fn all(skipped: &[Skipped]) -> Vec<SkippedJson<'_>> {
        let all = skipped.iter();
        all.map(|it| SkippedJson { name: &it.name, reason: it.reason.to_string() }).collect()
    }
}

#[derive(Serialize)]
pub(super) struct OldFilesJson<'a> {
    removed: &'a [String],
    backups: Vec<String>,
    mixed_in: &'a [String],
}

impl OldFilesJson<'_> {
    pub fn of(old: &OldFiles) -> OldFilesJson<'_> {
        let backups = strings(old.backups.iter().map(|path| path.display()));
        OldFilesJson { removed: &old.removed, backups, mixed_in: &old.mixed_in }
    }
}
