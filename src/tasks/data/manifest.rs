//! `manifest.json`: how a suite was made, and what each of its files is for.
//!
//! Users keep these, so every later release must read every version.

use std::collections::HashMap;
use std::io;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tempter_packages::config::{
    ConfigFlaw, JudgeConfig, KB, MILLISECOND, SpecialJudging, TestGroup, parse_limits, split_path,
};
use tempter_packages::export::{Package, plain_stem};
use tempter_packages::load::{Data, DataFile};

use super::subtask::Subtask;

pub const VERSION_FOR_MAZES: u32 = 1;
/// This version adds `programs` and the `seed` of each file, and has null for what only mazes have.
pub const VERSION_FOR_OTHER_PROBLEMS: u32 = 2;

#[derive(Default, Serialize, Deserialize)]
pub struct Manifest {
    pub format_version: u32,
    /// The version of the generator's stream.
    pub stream: Option<u32>,
    pub seed: u64,
    /// With the seed, these flags make the suite again.
    pub flags: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub programs: Vec<ManifestProgram>,
    pub cases: Option<usize>,
    /// The most nodes that a form of the classic search needs for all files; null if `hard`.
    pub classic_nodes: Option<u64>,
    /// The faults with wrong answers that are caught only by the cases which were added for them.
    pub missed_unaided: Option<Vec<String>>,
    /// The faults that pass every file.
    pub survivors: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub subtasks: Vec<ManifestSubtask>,
    pub files: Vec<ManifestEntry>,
}

/// One of the setter's programs. Its name is among the flags.
#[derive(Serialize, Deserialize)]
pub struct ManifestProgram {
    pub role: String,
    pub sha256: String,
}

#[derive(Serialize, Deserialize)]
pub struct ManifestSubtask {
    #[serde(flatten)]
    pub subtask: Subtask,
    /// The names of its entries in [`Manifest::files`].
    pub files: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct ManifestEntry {
    /// The file's name without `.in` or `.out`.
    pub name: String,
    pub purpose: String,
    /// The generator's seed for this input, or for the one that it was shrunk from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    pub cases: Option<usize>,
    pub yes: Option<usize>,
    pub input_sha256: String,
    pub answer_sha256: String,
    pub kills: Option<Vec<String>>,
}

#[derive(Debug, thiserror::Error)]
pub enum ManifestError {
    /// Some other tool wrote the file.
    Foreign(#[from] serde_json::Error),
    Version(u32),
}

pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

impl ManifestEntry {
    /// What is known of the package's test at `index`, whatever the problem.
    pub(crate) fn of(package: &Package, index: usize) -> io::Result<ManifestEntry> {
        let test = &package.tests[index];
        Ok(ManifestEntry {
            name: plain_stem(index + 1, package.tests.len(), package.pad),
            purpose: test.purpose.clone(),
            seed: None,
            cases: None,
            yes: None,
            input_sha256: sha256(&test.input.read()?),
            answer_sha256: sha256(&test.answer.read()?),
            kills: None,
        })
    }
}

impl Manifest {
    pub(crate) fn of_another_problem(seed: u64) -> Manifest {
        Manifest { format_version: VERSION_FOR_OTHER_PROBLEMS, seed, ..Manifest::default() }
    }

    /// The file's exact contents.
    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("it has only strings and numbers") + "\n"
    }

    pub fn read(bytes: &[u8]) -> Result<Manifest, ManifestError> {
        #[derive(Deserialize)]
        struct Head {
            format_version: u32,
        }
        let Head { format_version } = serde_json::from_slice(bytes)?;
        if ![VERSION_FOR_MAZES, VERSION_FOR_OTHER_PROBLEMS].contains(&format_version) {
            return Err(ManifestError::Version(format_version));
        }
        Ok(serde_json::from_slice(bytes)?)
    }

    /// The entry for an input with exactly these bytes, whatever it is called now.
    pub(super) fn entry_of(&self, input: &[u8]) -> Option<&ManifestEntry> {
        let hash = sha256(input);
        self.files.iter().find(|entry| entry.input_sha256 == hash)
    }
}

/// The limits and subtasks that the manifest in `file` gives to `data`.
pub(super) fn read_config(file: &DataFile, data: &Data) -> Result<Option<JudgeConfig>, ConfigFlaw> {
    // If the manifest cannot be read, `inspect` says so.
    let Ok(manifest) = Manifest::read(file.bytes.head()) else { return Ok(None) };
    let flag = |name: &str| manifest.flags.iter().find_map(|flag| flag.strip_prefix(name));
    let limits = parse_limits(
        ("flags", flag("--time-limit="), MILLISECOND),
        ("flags", flag("--memory-limit="), KB),
    )?;
    let special = flag("--checker=").map(|_| SpecialJudging::Checker);
    let mut config = JudgeConfig { limits, special, ..JudgeConfig::default() };
    if manifest.subtasks.is_empty() {
        return Ok(Some(config));
    }

    // A test that was edited is still found by its name, and one that was renamed by its hash.
    let (mut by_name, mut by_hash) = (HashMap::new(), HashMap::new());
    for (index, pair) in data.pairs.iter().enumerate() {
        by_name.insert(pair.input.name.as_str(), index);
        by_hash.insert(sha256(pair.input.bytes.head()), index);
    }
    let hashes: HashMap<_, _> =
        manifest.files.iter().map(|entry| (&entry.name, &entry.input_sha256)).collect();
    let (folder, _) = split_path(&file.name);
    for entry in &manifest.subtasks {
        let mut tests = Vec::new();
        for name in &entry.files {
            let path = format!("{folder}{name}.in");
            let unchanged = hashes.get(name).and_then(|&hash| by_hash.get(hash));
            tests.push(*unchanged.or(by_name.get(&*path)).ok_or(ConfigFlaw::NoSuchTest(path))?);
        }
        config.groups.push(TestGroup::all_or_nothing(entry.subtask.points.into(), tests));
    }
    Ok(Some(config))
}
