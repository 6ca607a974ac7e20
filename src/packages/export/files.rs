//! Small tools that every format uses to name and write its files.

use std::path::Path;

use tempter_runner::Blob;

use crate::walk::has_extension;

/// An entry for a [`crate::save::Tree`].
pub(super) fn file(name: impl Into<String>, contents: impl Into<Blob>) -> (String, Blob) {
    (name.into(), contents.into())
}

/// `number` with enough leading zeros that the numbers up to `count` sort as text.
pub(super) fn padded(number: usize, count: usize) -> String {
    format!("{number:0width$}", width = count.to_string().len().max(2))
}

/// `text` as a YAML string. Every JSON string is one.
pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

pub(super) fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}
