//! The contents of a test's file. Large ones wait on disk, so that memory does not grow with the
//! number of tests.

use std::borrow::Cow;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufWriter, Cursor, Read, Seek, Write};
use std::sync::Arc;

use tempfile::TempPath;

use crate::process::{check_interrupt, temporary_file};

/// [`Blob::store`] keeps no more bytes than this in memory.
const MAX_IN_MEMORY: usize = 64 << 10;

/// Bytes that are cheap to clone. Two blobs are equal if they have the same length and hash.
#[derive(Clone, Debug, Default)]
pub struct Blob {
    /// All the bytes, or only the first if there is a file.
    head: Arc<[u8]>,
    file: Option<Arc<TempPath>>,
    len: u64,
    hash: u64,
}

pub trait ReadSeek: Read + Seek {}
impl<T: Read + Seek> ReadSeek for T {}

pub trait WriteSeek: Write + Seek {}
impl<T: Write + Seek> WriteSeek for T {}

impl Blob {
    /// Reads `source` to its end, into a temporary file if it is long.
    pub fn store(mut source: impl Read) -> io::Result<Blob> {
        let mut head = Vec::new();
        source.by_ref().take(MAX_IN_MEMORY as u64 + 1).read_to_end(&mut head)?;
        if head.len() <= MAX_IN_MEMORY {
            return Ok(head.into());
        }
        Blob::written(true, |file| io::copy(&mut head.chain(source), file).map(drop))
    }

    /// What `write` writes, to a temporary file if `is_large` and otherwise to memory.
    pub fn written<E: From<io::Error>>(
        is_large: bool,
        write: impl FnOnce(&mut dyn WriteSeek) -> Result<(), E>,
    ) -> Result<Blob, E> {
        if !is_large {
            let mut bytes = Cursor::new(Vec::new());
            write(&mut bytes)?;
            return Ok(bytes.into_inner().into());
        }
        check_interrupt().map_err(io::Error::other)?;
        let (file, path) = temporary_file()?.into_parts();
        let mut writer = BufWriter::new(file);
        write(&mut writer)?;
        writer.flush()?;

        let (mut file, mut hasher) = (File::open(&path)?, DefaultHasher::new());
        let mut blob = Blob { file: Some(path.into()), ..Blob::default() };
        let mut piece = Vec::new();
        while (&mut file).take(MAX_IN_MEMORY as u64).read_to_end(&mut piece)? > 0 {
            if blob.len == 0 {
                blob.head = piece[..].into();
            }
            blob.len += piece.len() as u64;
            hasher.write(&piece);
            piece.clear();
        }
        Ok(Blob { hash: hasher.finish(), ..blob })
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn is_on_disk(&self) -> bool {
        self.file.is_some()
    }

    /// All the bytes, or the first 64 KiB if they are on disk.
    pub fn head(&self) -> &[u8] {
        &self.head
    }

    /// A number that tells blobs apart within one run of tempter.
    pub fn fingerprint(&self) -> u64 {
        self.hash
    }

    pub fn read(&self) -> io::Result<Cow<'_, [u8]>> {
        match &self.file {
            Some(path) => fs::read(&**path).map(Cow::Owned),
            None => Ok(Cow::Borrowed(&self.head)),
        }
    }

    pub fn reader(&self) -> io::Result<Box<dyn ReadSeek + '_>> {
        Ok(match &self.file {
            Some(path) => Box::new(File::open(&**path)?),
            None => Box::new(Cursor::new(&self.head[..])),
        })
    }

    pub fn write_to(&self, writer: &mut (impl Write + ?Sized)) -> io::Result<()> {
        io::copy(&mut self.reader()?, writer).map(drop)
    }
}

/// These bytes stay in memory, however many they are.
impl<T: Into<Vec<u8>>> From<T> for Blob {
    fn from(bytes: T) -> Blob {
        let (bytes, mut hasher) = (bytes.into(), DefaultHasher::new());
        hasher.write(&bytes);
        Blob { len: bytes.len() as u64, hash: hasher.finish(), head: bytes.into(), file: None }
    }
}

impl PartialEq for Blob {
    fn eq(&self, other: &Blob) -> bool {
        self.len == other.len && (self.hash == other.hash || self.is_empty())
    }
}

impl Eq for Blob {}

impl Hash for Blob {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(if self.is_empty() { 0 } else { self.hash });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_blob_is_on_disk_and_equals_the_same_bytes_in_memory() {
        let bytes: Vec<u8> = (0..200_001).map(|number| number as u8).collect();
        let stored = Blob::store(&bytes[..]).unwrap();
        assert!(stored.is_on_disk() && stored.head().len() == MAX_IN_MEMORY);
        assert_eq!(stored.read().unwrap(), bytes);
        assert!(stored == bytes[..].into() && stored != bytes[1..].into());
        assert!(!Blob::store(&bytes[..MAX_IN_MEMORY]).unwrap().is_on_disk());
    }
}
