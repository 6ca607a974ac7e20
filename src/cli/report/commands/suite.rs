//! The result of `suite`.

use serde::Serialize;
use tempter_support::words::{Noun, Shown, counted, grouped};
use tempter_support::{either, format_either};

use super::Report;
use super::audit::{self, FileLabel};
use super::export::{OldFilesJson, SetupJson, delivery_warnings};
use super::mutants::MutantsJson;
use crate::report::screen::{Detail, Importance, Screen, Tone};
use crate::tasks::data::manifest::{Manifest, ManifestEntry};
use crate::tasks::messages::{purpose_words, setup_sentences};
use crate::tasks::suite::{Demand, DemandOutcome, KilledMutants, LongestSearches, MadeSuite};

impl MadeSuite {
    pub(in crate::report) fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some(KilledMutants { score, by_added_cases }) = &self.mutants {
            sentences.push(format_either!(
                "Cases were added for {}.",
                "为 {}补充了数据。",
                counted(by_added_cases, Noun::Mutant)
            ));
            if !score.survivors.is_empty() {
                sentences.push(
                    either(
                        "For those alive, a classic search could not afford the input, or it does \
                         not always kill them.",
                        "对漏过的那些，要么经典搜索承受不了相应的输入，\
                         要么该输入不能稳定地卡掉它们。",
                    )
                    .into(),
                );
            }
        }
        sentences.extend(audit::sentences(&self.audit));
        if let Some(LongestSearches { yes, no }) = self.longest_searches {
            let (yes, no) = (grouped(yes), grouped(no));
            sentences.push(format_either!(
                "The longest searches take {yes} nodes (YES) and {no} (NO). To fail a program \
                 that gives up later than that, raise --time-limit.",
                "最长的搜索需要 {yes} 个结点（YES）和 {no} 个结点（NO）。\
                 要卡掉搜得更久才放弃的程序，请调大 --time-limit。"
            ));
        }
        if let Some(nodes) = self.manifest.classic_nodes {
            let nodes = grouped(nodes);
            sentences.push(format_either!(
                "Any classic search needs at most {nodes} nodes for all files.",
                "任何经典搜索做完全部文件至多需要 {nodes} 个结点。"
            ));
        }
        sentences.extend(setup_sentences(&self.delivery.setup));
        sentences
    }

    pub(in crate::report) fn labels(&self) -> Vec<FileLabel> {
        let mut labels = Vec::new();
        for ManifestEntry { name, purpose, .. } in &self.manifest.files {
            let purpose = purpose_words(purpose);
            let about = match self.manifest.subtasks.iter().position(|it| it.files.contains(name)) {
                Some(index) => {
                    format_either!("subtask {}: {purpose}", "子任务 {}：{purpose}", index + 1)
                }
                None => purpose,
            };
            labels.push(FileLabel { name: name.clone(), about });
        }
        labels
    }
}

impl Demand {
    fn flag(&self) -> &'static str {
        if self.outcome.is_of_kill() { "kill" } else { "accept" }
    }

    pub(in crate::report) fn as_typed(&self) -> String {
        format!("--{} {}", self.flag(), Shown(&self.source))
    }
}

impl Report for MadeSuite {
    fn screen(&self, detail: Detail) -> Screen {
        let (path, files) =
            (Shown(&self.delivery.path), counted(self.manifest.files.len(), Noun::File));
        let Manifest { seed, stream, .. } = self.manifest;
        let mut wrote = format_either!(
            " {path}: {files}, --seed {seed} --stream {stream}",
            " {path}：{files}，--seed {seed} --stream {stream}"
        );
        let unmet = self.unmet_demands();
        if unmet > 0 {
            wrote += &format_either!(
                "; not as asked for {}",
                "；{}未达到要求",
                counted(unmet, Noun::Program)
            );
        }
        let tone_of = |is_met| if is_met { Tone::Good } else { Tone::Bad };

        let mut screen = Screen::default();
        screen.essential().lead(
            tone_of(unmet == 0),
            either("Wrote", "已写入"),
            &(wrote + either(".", "。")),
        );
        let mut demands: Vec<&Demand> = self.demands.iter().collect();
        demands.sort_by_key(|demand| demand.outcome.is_met());
        let list = screen.section(Importance::Wanted);
        for demand in demands {
            let tone = tone_of(demand.outcome.is_met());
            list.lead(tone, &demand.as_typed(), &format_either!(": {}", "：{}", demand.outcome));
        }
        if let Some(mutants) = &self.mutants {
            mutants.score.add_to(&mut screen);
        }
        audit::add_survivors(&mut screen, &self.audit, detail);
        screen.essential().say(&self.sentences().join("\n"));
        audit::add_tables(&mut screen, &self.audit, &self.labels(), detail);
        screen
    }

    fn warnings(&self) -> Vec<String> {
        delivery_warnings(&self.delivery)
    }

    fn json(&self) -> impl Serialize {
        let demand_json = |demand: &Demand| {
            let times = match demand.outcome {
                DemandOutcome::Passes(times) => Some(times),
                _ => None,
            };
            DemandJson {
                source: demand.source.display().to_string(),
                flag: demand.flag(),
                met: demand.outcome.is_met(),
                detail: demand.outcome.to_string(),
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
            programs: self.demands.iter().map(demand_json).collect(),
            mutants: self.mutants.as_ref().map(|mutants| SuiteMutantsJson {
                score: mutants.score.json(),
                killed_by_added_cases: mutants.by_added_cases,
            }),
            old_files: OldFilesJson::of(&self.delivery.old_files),
        }
    }
}

#[derive(Serialize)]
struct SuiteJson<'a> {
    seed: u64,
    stream: u32,
    cases: usize,
    manifest: &'a Manifest,
    #[serde(flatten)]
    setup: SetupJson<'a>,
    programs: Vec<DemandJson>,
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
struct DemandJson {
    source: String,
    flag: &'static str,
    met: bool,
    detail: String,
    slowest_seconds: Option<f64>,
    total_seconds: Option<f64>,
    limit_seconds: Option<f64>,
}
