//! Zips that are the same bytes on every platform and at any time.

use std::io::{Cursor, Read, Write};

use tempter_runner::Blob;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use crate::load::MAX_BYTES;
use crate::save::Tree;

pub(super) fn zip(tree: &Tree) -> Result<Blob, ZipError> {
    let options = SimpleFileOptions::DEFAULT
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    Blob::written(tree.iter().any(|(_, bytes)| bytes.is_on_disk()), |file| {
        let mut zip = ZipWriter::new(file);
        for (name, bytes) in tree {
            zip.start_file(name, options)?;
            zip.write_all(&bytes.read()?)?;
        }
        zip.finish().map(drop)
    })
}

/// Whether [`zip`] wrote these bytes. Another packer would have stored the times of the files.
pub(super) fn is_ours(bytes: &[u8]) -> bool {
    unzip(bytes).is_some_and(|tree| zip(&tree).is_ok_and(|again| again.head() == bytes))
}

/// The entries exactly as they are stored, with their names unchanged.
fn unzip(bytes: &[u8]) -> Option<Tree> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let (mut tree, mut bytes_left) = (Tree::new(), MAX_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).ok()?;
        let name = String::from_utf8(entry.name_raw().into()).ok()?;
        let mut contents = Vec::new();
        bytes_left -= entry.take(bytes_left).read_to_end(&mut contents).ok()? as u64;
        tree.push((name, contents.into()));
    }
    Some(tree)
}
