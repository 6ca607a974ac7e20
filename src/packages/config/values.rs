//! Parses YAML, times and sizes of memory.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use tempter_runner::Limits;
use tempter_support::text::decode;

use super::model::{ConfigFlaw, GivenLimits};
use crate::load::DataFile;

/// Units of time, in seconds.
pub(super) const SECOND: f64 = 1.0;
pub const MILLISECOND: f64 = 0.001;

/// Units of memory, in bytes.
pub const KB: f64 = 1024.0;
pub(super) const MB: f64 = KB * KB;
const GB: f64 = KB * MB;

/// This is enough to configure as many tests as can be loaded.
const MAX_YAML_BYTES: usize = 2 << 20;

/// The keys of a YAML map for which its struct has no field.
pub(super) type OtherKeys = BTreeMap<String, IgnoredAny>;

/// A YAML value that is a list of words, or one string with spaces between them.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub(super) enum Words {
    Joined(String),
    Listed(Vec<String>),
}

pub(super) fn words_of(value: &Option<Words>) -> Vec<&str> {
    match value {
        None => Vec::new(),
        Some(Words::Joined(text)) => text.split_whitespace().collect(),
        Some(Words::Listed(words)) => words.iter().map(String::as_str).collect(),
    }
}

/// Parses the limits that are given. Each has its key, its text, and the unit of a bare number.
pub fn parse_limits(
    (time_key, time, time_unit): (&'static str, Option<&str>, f64),
    (memory_key, memory, memory_unit): (&'static str, Option<&str>, f64),
) -> Result<GivenLimits, ConfigFlaw> {
    Ok(GivenLimits {
        time: time.map(|text| parse_time(time_key, text, time_unit)).transpose()?,
        memory: memory.map(|text| parse_memory(memory_key, text, memory_unit)).transpose()?,
    })
}

/// An empty file gives the default.
pub(super) fn parse_yaml<T: DeserializeOwned + Default>(file: &DataFile) -> Result<T, ConfigFlaw> {
    if file.bytes.head().len() > MAX_YAML_BYTES {
        return Err(ConfigFlaw::TooLarge);
    }
    match serde_saphyr::from_str::<Option<T>>(&decode(file.bytes.head())) {
        Ok(value) => Ok(value.unwrap_or_default()),
        Err(error) => Err(ConfigFlaw::Unreadable(error.without_snippet().to_string())),
    }
}

/// Parses a time limit like `1.5s`. An error names `key`.
pub(super) fn parse_time(
    key: &'static str,
    text: &str,
    default_unit: f64,
) -> Result<Duration, ConfigFlaw> {
    let seconds = quantity(text, &[("", default_unit), ("s", SECOND), ("ms", MILLISECOND)]);
    match seconds.map(Duration::try_from_secs_f64) {
        Some(Ok(time)) if Limits::TIMES.contains(&time) => Ok(time),
        _ => Err(ConfigFlaw::bad_value(key, text)),
    }
}

/// Parses a memory limit like `256m` into bytes. An error names `key`.
fn parse_memory(key: &'static str, text: &str, default_unit: f64) -> Result<u64, ConfigFlaw> {
    let units =
        [("", default_unit), ("k", KB), ("kb", KB), ("m", MB), ("mb", MB), ("g", GB), ("gb", GB)];
    match quantity(text, &units) {
        Some(bytes) if Limits::MEMORIES.contains(&(bytes as u64)) => Ok(bytes as u64),
        _ => Err(ConfigFlaw::bad_value(key, text)),
    }
}

/// The number in `text`, times the size that `units` gives for the unit after it.
fn quantity(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let text = text.trim();
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = text[number.len()..].to_lowercase();
    let (_, size) = units.iter().find(|(name, _)| *name == unit)?;
    Some(number.trim().parse::<f64>().ok()? * size)
}
