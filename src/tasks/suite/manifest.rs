//! Describes a suite in a manifest: its files, and the flags that make it again.

use std::path::Path;

use tempter_core::generate::Stream;
use tempter_core::generate::timing::Profile;
use tempter_packages::export::{self, Package};
use tempter_runner::Limits;

use super::build::{Suite, SuiteOptions};
use super::requirements::NamedProgram;
use crate::data::audit::Audit;
use crate::data::manifest::{self, Manifest, ManifestEntry, ManifestSubtask, sha256};
use crate::data::subtask::Subtask;

pub(super) fn describe(
    suite: &Suite,
    options: SuiteOptions,
    kill: &[NamedProgram],
    package: &Package,
    subtasks: &[Subtask],
    audit: &Audit,
) -> Manifest {
    let mut files = Vec::new();
    for (index, test) in package.tests.iter().enumerate() {
        let answers = audit.files[index].answers;
        files.push(ManifestEntry {
            name: export::plain_stem(index + 1, package.tests.len(), package.pad),
            purpose: test.purpose.clone(),
            cases: answers.total(),
            yes: answers.yes,
            input_sha256: sha256(&test.input),
            answer_sha256: sha256(&test.answer),
            kills: audit.killed_by(index).map(|fault| fault.name().into()).collect(),
        });
    }
    let mut manifest_subtasks = Vec::new();
    for (subtask, tests) in subtasks.iter().copied().zip(package.groups()) {
        let files = tests.indices.map(|index| files[index].name.clone()).collect();
        manifest_subtasks.push(ManifestSubtask { subtask, files });
    }
    Manifest {
        format_version: manifest::VERSION,
        stream: options.seed.stream.number(),
        seed: options.seed.number,
        flags: flags(options, kill, package.pad),
        cases: audit.coverage.answers.total(),
        classic_nodes: (options.profile == Profile::Classic).then(|| suite.cost.worst()),
        missed_unaided: suite.missed_unaided.iter().map(|fault| fault.name().into()).collect(),
        survivors: audit.survivors.iter().map(|alive| alive.witness.fault.name().into()).collect(),
        subtasks: manifest_subtasks,
        files,
    }
}

fn flags(options: SuiteOptions, kill: &[NamedProgram], pad: bool) -> Vec<String> {
    let mut flags = vec![
        format!("--profile={}", options.profile.name()),
        format!("--files={}", options.files),
        format!("--time-limit={}ms", options.limits.time.as_millis()),
    ];
    // `--seed` alone means stream 1, whose manifests have neither of these two flags.
    if options.seed.stream != Stream::One {
        flags.insert(0, format!("--stream={}", options.seed.stream.number()));
    }
    if options.seed.stream != Stream::One && options.limits.memory != Limits::DEFAULT.memory {
        flags.push(format!("--memory-limit={}K", options.limits.memory.div_ceil(1 << 10)));
    }
    if options.has_subtasks {
        flags.push("--subtasks".into());
    }
    if pad {
        flags.push("--pad".into());
    }
    for NamedProgram { source, .. } in kill {
        flags.push(source_flag("kill", source));
    }
    flags
}

/// A flag that names a source, without its folder, which means nothing on another machine.
pub(super) fn source_flag(flag: &str, source: &Path) -> String {
    format!("--{flag}={}", source.file_name().unwrap_or_default().display())
}
