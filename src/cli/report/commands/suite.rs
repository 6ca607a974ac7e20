//! The result of `suite`.

use serde::Serialize;
use tempter_support::tr;
use tempter_support::words::{Noun, Shown, counted, grouped};
use tempter_tasks::data::manifest::{Manifest, ManifestEntry};
use tempter_tasks::messages::{purpose_words, setup_sentences};
use tempter_tasks::suite::{
    KilledMutants, LongestSearches, MadeSuite, Requirement, RequirementOutcome,
};

use super::audit::{self, FileLabel};
use super::export::{OldFilesJson, SetupJson, delivery_warnings};
use super::mutants::{self, MutantsJson};
use super::{Report, strings};
use crate::report::screen::{Detail, Importance, Screen, Tone};

pub(in crate::report) fn sentences(made: &MadeSuite) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(KilledMutants { score, by_added_cases }) = &made.mutants {
        sentences.push(tr!(
            "Cases were added for {}.",
            "为 {}补充了数据。",
            counted(by_added_cases, Noun::Mutant)
        ));
        if !score.survivors.is_empty() && made.audit.is_some() {
            sentences.push(tr!(
                "For those alive, a classic search could not afford the input, or it does \
                         not always kill them.",
                "对漏过的那些，要么经典搜索承受不了相应的输入，\
                         要么该输入不能稳定地卡掉它们。",
            ));
        }
    }
    sentences.extend(made.audit.iter().flat_map(audit::sentences));
    if let Some(LongestSearches { yes, no }) = made.longest_searches {
        let (yes, no) = (grouped(yes), grouped(no));
        sentences.push(tr!(
            "The longest searches take {yes} nodes (YES) and {no} (NO). To fail a program \
                 that gives up later than that, raise --time-limit.",
            "最长的搜索需要 {yes} 个结点（YES）和 {no} 个结点（NO）。\
                 要卡掉搜得更久才放弃的程序，请调大 --time-limit。"
        ));
    }
    if let Some(nodes) = made.manifest.classic_nodes {
        let nodes = grouped(nodes);
        sentences.push(tr!(
            "Any classic search needs at most {nodes} nodes for all files.",
            "任何经典搜索做完全部文件至多需要 {nodes} 个结点。"
        ));
    }
    sentences.extend(setup_sentences(&made.delivery.setup));
    sentences
}

pub(in crate::report) fn labels(made: &MadeSuite) -> Vec<FileLabel> {
    let mut labels = Vec::new();
    for ManifestEntry { name, purpose, .. } in &made.manifest.files {
        let purpose = purpose_words(purpose);
        let subtask =
            made.manifest.subtasks.iter().position(|subtask| subtask.files.contains(name));
        let about = match subtask {
            Some(index) => tr!("subtask {}: {purpose}", "子任务 {}：{purpose}", index + 1),
            None => purpose,
        };
        labels.push(FileLabel { name: name.clone(), about });
    }
    labels
}

pub(in crate::report) fn seed_flags(Manifest { seed, stream, .. }: &Manifest) -> String {
    stream.map_or(format!("--seed {seed}"), |stream| format!("--seed {seed} --stream {stream}"))
}

fn flag_name(requirement: &Requirement) -> &'static str {
    if requirement.outcome.is_for_kill() { "kill" } else { "accept" }
}

/// The flag as the user typed it, such as `--kill wrong.cpp`.
pub(in crate::report) fn as_typed(requirement: &Requirement) -> String {
    format!("--{} {}", flag_name(requirement), Shown(&requirement.source))
}

impl Report for MadeSuite {
    fn screen(&self, detail: Detail) -> Screen {
        let (path, files) =
            (Shown(&self.delivery.path), counted(self.manifest.files.len(), Noun::File));
        let mut wrote =
            tr!(" {path}: {files}, {}", " {path}：{files}，{}", seed_flags(&self.manifest));
        let unmet = self.unmet_requirements();
        if unmet > 0 {
            wrote += &tr!("; not as asked for {}", "；{}未达到要求", counted(unmet, Noun::Program));
        }
        let tone_of = |is_met| if is_met { Tone::Good } else { Tone::Bad };

        let mut screen = Screen::default();
        screen.essential().lead(
            tone_of(unmet == 0),
            tr!("Wrote", "已写入"),
            wrote + &tr!(".", "。"),
        );
        let mut requirements: Vec<&Requirement> = self.requirements.iter().collect();
        // Those that are not met come first, so that they stay on a full screen.
        requirements.sort_by_key(|requirement| requirement.outcome.is_met());
        let list = screen.section(Importance::Wanted);
        for requirement in requirements {
            let tone = tone_of(requirement.outcome.is_met());
            list.lead(tone, as_typed(requirement), tr!(": {}", "：{}", requirement.outcome));
        }
        if let Some(mutants) = &self.mutants {
            mutants::add_score(&mut screen, &mutants.score);
        }
        audit::add_findings(
            &mut screen,
            self.audit.as_ref(),
            &sentences(self),
            &labels(self),
            detail,
        );
        screen
    }

    fn warnings(&self) -> Vec<String> {
        let mut warnings = strings(self.setter_flaw);
        if self.missing_files > 0 {
            warnings.push(tr!(
                "the generator keeps repeating its inputs, so the suite is short of {}",
                "数据生成器反复给出相同的输入，所以少了 {}",
                counted(self.missing_files, Noun::File)
            ));
        }
        [warnings, delivery_warnings(&self.delivery)].concat()
    }

    fn json(&self) -> impl Serialize {
        let requirement_json = |requirement: &Requirement| {
            let times = match requirement.outcome {
                RequirementOutcome::Passes(times) => Some(times),
                _ => None,
            };
            RequirementJson {
                source: requirement.source.display().to_string(),
                flag: flag_name(requirement),
                met: requirement.outcome.is_met(),
                detail: requirement.outcome.to_string(),
                slowest_seconds: times.map(|times| times.slowest.as_secs_f64()),
                total_seconds: times.map(|times| times.total.as_secs_f64()),
                limit_seconds: times.map(|times| times.limit.as_secs_f64()),
            }
        };
        SuiteJson {
            seed: self.manifest.seed,
            stream: self.manifest.stream,
            cases: self.manifest.cases,
            manifest: &self.manifest,
            setup: SetupJson::of(&self.delivery.setup),
            programs: self.requirements.iter().map(requirement_json).collect(),
            mutants: self.mutants.as_ref().map(|mutants| SuiteMutantsJson {
                score: mutants::json(&mutants.score),
                killed_by_added_cases: mutants.by_added_cases,
            }),
            old_files: OldFilesJson::of(&self.delivery.old_files),
        }
    }
}

#[derive(Serialize)]
struct SuiteJson<'a> {
    seed: u64,
    stream: Option<u32>,
    cases: Option<usize>,
    manifest: &'a Manifest,
    #[serde(flatten)]
    setup: SetupJson,
    programs: Vec<RequirementJson>,
    mutants: Option<SuiteMutantsJson>,
    old_files: OldFilesJson<'a>,
}

#[derive(Serialize)]
struct SuiteMutantsJson {
    #[serde(flatten)]
    score: MutantsJson,
    killed_by_added_cases: usize,
}

#[derive(Serialize)]
struct RequirementJson {
    source: String,
    flag: &'static str,
    met: bool,
    detail: String,
    slowest_seconds: Option<f64>,
    total_seconds: Option<f64>,
    limit_seconds: Option<f64>,
}
