//! `manifest.json`: how a suite was made, and what each of its files is for.
//!
//! Users keep these, so every later release must read every [`VERSION`].

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::audit::Audit;
use super::suite::{Options, Suite};
use crate::data::export::Test;
use crate::generate::STREAM_VERSION;
use crate::generate::timing::Profile;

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
    pub cases: u64,
    /// The most nodes that a form of the classic search needs for all files; null if `hard`.
    pub classic_nodes: Option<u64>,
    /// Wrong faults that only the cases added for them catch.
    pub missed_unaided: Vec<String>,
    pub survivors: Vec<String>,
    pub files: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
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
    /// `names` and `tests` go with the suite's files, one for one.
    pub fn new(
        suite: &Suite,
        options: Options,
        flags: Vec<String>,
        names: &[String],
        tests: &[Test],
        audit: &Audit,
    ) -> Manifest {
        let entry = |(index, test): (usize, &Test)| Entry {
            name: names[index].clone(),
            purpose: test.purpose.clone(),
            cases: suite.files[index].cases.len(),
            yes: test.answer.iter().filter(|&&letter| letter == b'Y').count(),
            input_sha256: sha256(&test.input),
            answer_sha256: sha256(&test.answer),
            kills: audit
                .matrix
                .iter()
                .filter(|row| row.files[index].failed > 0)
                .map(|row| row.fault.name.into())
                .collect(),
        };
        Manifest {
            format_version: VERSION,
            stream: STREAM_VERSION,
            seed: options.seed,
            flags,
            cases: audit.coverage.cases(),
            classic_nodes: (options.profile == Profile::Classic).then(|| suite.cost.worst()),
            missed_unaided: suite.missed_unaided.iter().map(|&name| name.into()).collect(),
            survivors: audit.survivors().map(|row| row.fault.name.into()).collect(),
            files: tests.iter().enumerate().map(entry).collect(),
        }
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
    pub fn entry_of(&self, input: &[u8]) -> Option<&Entry> {
        let hash = sha256(input);
        self.files.iter().find(|entry| entry.input_sha256 == hash)
    }
}
