//! Reads a zip in memory.

use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::{Budget, Found, gather};

pub(super) fn read(bytes: &[u8], depth: usize, budget: &mut Budget) -> Result<Vec<Found>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).context("the zip is damaged or not a zip")?;
    budget.count(zip.len())?;
    ensure!(!zip.has_duplicate_names(), "the zip has two entries of the same name");
    let names: Vec<String> = zip.file_names_raw().map(decode).collect();
    gather(&names, depth, budget, |index, budget| {
        let entry = zip.by_index_data(index)?;
        ensure!(!entry.encrypted(), "it is encrypted; unpack the zip and name the folder instead");
        ensure!(!entry.is_symlink(), "it is a link; unpack the zip and name the folder instead");
        budget.read(zip.by_index(index)?)
    })
}

/// Zips made on Chinese Windows have GBK names, and some have `\` between folders.
fn decode(raw: &[u8]) -> String {
    let name = match str::from_utf8(raw) {
        Ok(name) => name.into(),
        Err(_) => encoding_rs::GBK.decode_without_bom_handling(raw).0,
    };
    name.replace('\\', "/").trim_start_matches("./").to_string()
}
