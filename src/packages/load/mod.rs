//! Loads judge data as people keep it: a folder, a zip, an FPS file or one input.
//!
//! There are three steps. `gather` reads every file, and looks inside archives. `classify` tells
//! inputs from answers, by their contents as far as the caller's [`Recognizer`] knows them, and
//! otherwise by their names. `pair` then matches each input with its answer by name. Every file is
//! either used or listed in [`Data::skipped`].

mod classify;
mod contents;
mod data;
mod fps;
mod gather;
mod names;
mod pair;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

pub use contents::{Recognizer, TextKind};
pub use data::{Ambiguity, CONFIG_NAMES, Data, DataFile, MANIFEST_NAME, Pair, SkipReason, Skipped};
pub(crate) use data::{MAX_BYTES, MAX_FILES};
pub(crate) use fps::name_of as name_of_fps_test;
use gather::{Found, Gatherer};
use names::Role;

use crate::CaseName;
use crate::walk::{ReadError, natural_order};

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    Unreadable { path: PathBuf, cause: ReadError },
    NoTests { path: PathBuf, skipped: Vec<Skipped>, case_name: CaseName, is_as_is: bool },
}

/// Loads the data at `path`, where `-` is standard input. The result has at least one input.
pub fn load(path: &Path, recognizer: &Recognizer) -> Result<Data, LoadError> {
    at_least_one_test(path, gather(path, recognizer)?)
}

/// Like [`load`], but leaves out what an earlier export to `output` has put inside the data.
pub fn load_without_output(
    path: &Path,
    output: &Path,
    recognizer: &Recognizer,
) -> Result<Data, LoadError> {
    let mut gatherer = gather(path, recognizer)?;
    if let Ok(output) = output.canonicalize()
        && is_export_of_the_rest(&output, &gatherer.found, recognizer)
    {
        gatherer.configs.retain(|file| !file.origin.starts_with(&output));
        for found in gatherer.found.extract_if(.., |found| found.file.origin.starts_with(&output)) {
            let reason = SkipReason::EarlierOutput;
            gatherer.skipped.push(Skipped { name: found.file.name, reason });
        }
    }
    at_least_one_test(path, gatherer)
}

/// Loads a file that is already in memory. The result may have no input.
pub fn from_bytes(bytes: &[u8], recognizer: &Recognizer) -> Result<Data, ReadError> {
    let mut gatherer = Gatherer::new(recognizer);
    gatherer.add_stream(bytes, Path::new("data"))?;
    Ok(classify_and_pair(gatherer))
}

fn gather<'a>(path: &Path, recognizer: &'a Recognizer) -> Result<Gatherer<'a>, LoadError> {
    let mut gatherer = Gatherer::new(recognizer);
    let result = if path == Path::new("-") {
        gatherer.add_stream(io::stdin().lock(), path)
    } else {
        gatherer.add_path(path)
    };
    result.map_err(|cause| LoadError::Unreadable { path: path.into(), cause })?;
    Ok(gatherer)
}

fn at_least_one_test(path: &Path, gatherer: Gatherer) -> Result<Data, LoadError> {
    let case_name = gatherer.recognizer.case_name;
    let data = classify_and_pair(gatherer);
    if data.pairs.is_empty() {
        return Err(LoadError::NoTests {
            path: path.into(),
            skipped: data.skipped,
            case_name,
            is_as_is: data.is_as_is,
        });
    }
    Ok(data)
}

fn classify_and_pair(gatherer: Gatherer) -> Data {
    let Gatherer { recognizer, mut found, mut skipped, manifest, configs, unread_origins, .. } =
        gatherer;
    found.sort_by_cached_key(|found| natural_order(&found.file.name));
    let (inputs, answers) = classify::inputs_and_answers(found, recognizer, &mut skipped);

    let mut origins = unread_origins;
    origins.extend(inputs.iter().chain(&answers).chain(&manifest).map(|file| file.origin.clone()));
    origins.sort();
    origins.dedup();

    let pair::Pairing { mut pairs, unpaired, ambiguities } =
        pair::pair(inputs, &answers, recognizer, &mut skipped);
    for name in copied_archives(&pairs) {
        pairs.retain(|pair| pair.input.archive.as_ref() != Some(&name));
        skipped.push(Skipped { name, reason: SkipReason::Copy });
    }
    skipped.sort_by_cached_key(|skipped| natural_order(&skipped.name));
    let is_as_is = recognizer.is_as_is;
    Data { pairs, unpaired, ambiguities, skipped, manifest, configs, origins, is_as_is }
}

/// The names of the archives that only repeat other tests. People often keep a zip of their tests
/// beside them, and those must not count twice.
fn copied_archives(pairs: &[Pair]) -> Vec<String> {
    let mut seen = HashSet::new();
    let mut tests_by_archive: BTreeMap<&String, Vec<_>> = BTreeMap::new();
    for Pair { input, answer } in pairs {
        let test = (&input.bytes, answer.as_ref().map(|answer| &answer.bytes));
        if let Some(archive) = &input.archive {
            tests_by_archive.entry(archive).or_default().push(test);
        } else {
            seen.insert(test);
        }
    }
    let mut copies = Vec::new();
    for (archive, tests) in tests_by_archive {
        if tests.iter().all(|test| seen.contains(test)) {
            copies.push(archive.clone());
        }
        seen.extend(tests);
    }
    copies
}

/// Whether `output` holds as many answers as inputs, and each of its inputs is also among the other
/// files. If not, it counts as the user's own data, which no export may replace.
fn is_export_of_the_rest(output: &Path, found: &[Found], recognizer: &Recognizer) -> bool {
    let (exported, rest): (Vec<&Found>, Vec<&Found>) =
        found.iter().partition(|found| found.file.origin.starts_with(output));
    let exported_as = |role| exported.iter().filter(move |it| it.contents.role() == Some(role));
    let inputs = exported_as(Role::Input).count();
    if inputs == 0 || inputs != exported_as(Role::Answer).count() {
        return false;
    }
    let normalize = recognizer.normalize;
    let mut known: HashSet<_> =
        rest.iter().filter_map(|it| normalize(it.file.bytes.head())).collect();
    if known.is_empty() {
        return false;
    }
    known.extend(recognizer.sample.and_then(normalize));
    exported_as(Role::Input)
        .all(|found| normalize(found.file.bytes.head()).is_some_and(|input| known.contains(&input)))
}
