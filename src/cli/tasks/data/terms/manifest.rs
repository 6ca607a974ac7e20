//! The manifest of a suite: its flags have the limits.

use std::collections::HashMap;

use super::{KB, MILLISECOND, Terms, TermsFlaw, TestGroup, memory, split, time};
use crate::tasks::data::load::{Data, DataFile};
use crate::tasks::data::manifest::{Manifest, sha256};

pub(super) fn read(file: &DataFile, data: &Data) -> Result<Option<Terms>, TermsFlaw> {
    // A manifest that cannot be read is remarked on when the data is inspected.
    let Ok(manifest) = Manifest::read(&file.bytes) else { return Ok(None) };
    let flag = |name: &str| manifest.flags.iter().find_map(|flag| flag.strip_prefix(name));
    let mut terms = Terms {
        groups: Vec::new(),
        time: flag("--time-limit=").map(|it| time("flags", it, MILLISECOND)).transpose()?,
        memory: flag("--memory-limit=").map(|it| memory("flags", it, KB)).transpose()?,
    };
    if manifest.subtasks.is_empty() {
        return Ok(Some(terms));
    }

    // A test that was edited is still known by its name, and one that was renamed by its hash.
    let (mut by_name, mut by_hash) = (HashMap::new(), HashMap::new());
    for (index, pair) in data.pairs.iter().enumerate() {
        by_name.insert(pair.input.name.as_str(), index);
        by_hash.insert(sha256(&pair.input.bytes), index);
    }
    let hashes: HashMap<_, _> =
        manifest.files.iter().map(|it| (&it.name, &it.input_sha256)).collect();
    for entry in &manifest.subtasks {
        let mut tests = Vec::new();
        for name in &entry.files {
            let path = format!("{}{name}.in", split(&file.name).0);
            let same = hashes.get(name).and_then(|&hash| by_hash.get(hash));
            tests.push(*same.or(by_name.get(&*path)).ok_or(TermsFlaw::NoSuchTest(path))?);
        }
        terms.groups.push(TestGroup::all_or_nothing(entry.subtask.points.into(), tests));
    }
    Ok(Some(terms))
}
