//! `manifest.json`: how a suite was made, and what each of its files is for.
//!
//! Users keep these, so every later release must read every [`VERSION`].

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::subtask::Subtask;

pub(crate) const FILE_NAME: &str = "manifest.json";
pub(crate) const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Manifest {
    pub format_version: u32,
    /// The version of the generator's stream.
    pub stream: u32,
    pub seed: u64,
    /// With the seed, these flags make the suite again.
    pub flags: Vec<String>,
    pub cases: usize,
    /// The most nodes that a form of the classic search needs for all files; null if `hard`.
    pub classic_nodes: Option<u64>,
    /// Wrong faults that only the cases added for them catch.
    pub missed_unaided: Vec<String>,
    pub survivors: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub subtasks: Vec<ManifestSubtask>,
    pub files: Vec<ManifestEntry>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ManifestSubtask {
    #[serde(flatten)]
    pub subtask: Subtask,
    /// The names of its entries.
    pub files: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ManifestEntry {
    /// The file's name without `.in` or `.out`.
    pub name: String,
    pub purpose: String,
    pub cases: usize,
    pub yes: usize,
    pub input_sha256: String,
    pub answer_sha256: String,
    pub kills: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ManifestError {
    Foreign(#[from] serde_json::Error),
    Version(u32),
}

pub(crate) fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Manifest {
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
        if format_version != VERSION {
            return Err(ManifestError::Version(format_version));
        }
        Ok(serde_json::from_slice(bytes)?)
    }

    /// The entry for an input with exactly these bytes, whatever it is called now.
    pub fn entry_of(&self, input: &[u8]) -> Option<&ManifestEntry> {
        let hash = sha256(input);
        self.files.iter().find(|entry| entry.input_sha256 == hash)
    }
}
