//! Describes a suite in a manifest: its files, and the flags that make it again.

use std::io;
use std::path::Path;

use tempter_core::generate::Stream;
use tempter_core::generate::timing::Profile;
use tempter_packages::export::Package;
use tempter_runner::Limits;

use super::build::{Suite, SuiteOptions};
use super::mutants::KilledMutants;
use super::requirements::NamedProgram;
use crate::data::audit::Audit;
use crate::data::manifest::{self, Manifest, ManifestEntry, ManifestSubtask};
use crate::data::subtask::Subtask;

pub(super) fn describe(
    suite: &Suite,
    options: SuiteOptions,
    package: &Package,
    subtasks: &[Subtask],
    audit: &Audit,
) -> io::Result<Manifest> {
    let mut files = Vec::new();
    for (index, file) in audit.files.iter().enumerate() {
        files.push(ManifestEntry {
            cases: Some(file.answers.total()),
            yes: Some(file.answers.yes),
            kills: Some(audit.killed_by(index).map(|fault| fault.name().into()).collect()),
            ..ManifestEntry::of(package, index)?
        });
    }
    let mut manifest_subtasks = Vec::new();
    for (subtask, tests) in subtasks.iter().copied().zip(package.groups()) {
        let files = tests.indices.map(|index| files[index].name.clone()).collect();
        manifest_subtasks.push(ManifestSubtask { subtask, files });
    }
    let survivors = audit.survivors.iter().map(|alive| alive.witness.fault.name().into());
    Ok(Manifest {
        format_version: manifest::VERSION_FOR_MAZES,
        stream: Some(options.seed.stream.number()),
        seed: options.seed.number,
        flags: flags(options, package.pad),
        programs: Vec::new(),
        cases: Some(audit.coverage.answers.total()),
        classic_nodes: (options.profile == Profile::Classic).then(|| suite.cost.worst()),
        missed_unaided: Some(
            suite.missed_unaided.iter().map(|fault| fault.name().into()).collect(),
        ),
        survivors: Some(survivors.collect()),
        subtasks: manifest_subtasks,
        files,
    })
}

fn flags(options: SuiteOptions, pad: bool) -> Vec<String> {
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
    flags
}

pub(crate) fn flags_of_programs(
    kill: &[NamedProgram],
    mutants: Option<&KilledMutants>,
) -> Vec<String> {
    let kill = kill.iter().map(|named| source_flag("kill", &named.source));
    kill.chain(mutants.map(|mutants| source_flag("mutants", &mutants.score.source))).collect()
}

/// A flag that names a source, without its folder, which means nothing on another machine.
pub(crate) fn source_flag(flag: &str, source: &Path) -> String {
    format!("--{flag}={}", source.file_name().unwrap_or_default().display())
}
