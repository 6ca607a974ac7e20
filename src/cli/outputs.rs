//! The files that a command writes beside its report.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempter_packages::save::{self, Claims, IfExists};
use tempter_packages::submissions::{OTHER_LANGUAGES, is_zip_of_sources};
use tempter_packages::walk::has_extension;
use tempter_runner::build::includes::has_header_name;
use tempter_runner::build::{Language, NotASource, plain_text, text_of_page};

use crate::messages::{CommandError, Notice};
use crate::report::is_our_report;
use crate::{console, signals};

/// So much of a file is read to see what it is.
const HEAD: u64 = 256 << 10;

/// Checks, before the work starts, that each file that was asked for can be written, and that it
/// is not an input, another output or somebody's work.
pub fn claim(claims: &mut Claims, paths: &[&Option<PathBuf>]) -> Result<()> {
    for path in paths.iter().copied().flatten() {
        claims.output(path)?;
        check_not_somebodys_work(path)?;
        save::check_file(path, IfExists::Replace)?;
    }
    Ok(())
}

/// Like [`claim`], for a file whose name the user did not choose. It replaces only a report.
pub fn claim_report(claims: &mut Claims, path: &Option<PathBuf>) -> Result<()> {
    if let Some(path) = path.as_ref().filter(|path| path.exists()) {
        let is_ours = is_our_report(&String::from_utf8_lossy(&head_of(path)));
        ensure!(is_ours, CommandError::WouldReplaceWork(path.clone()));
    }
    claim(claims, &[path])
}

/// Makes the folder if it was asked for.
pub fn claim_folder(claims: &mut Claims, folder: &Option<PathBuf>) -> Result<()> {
    let Some(folder) = folder else { return Ok(()) };
    claims.output(folder)?;
    Ok(fs::create_dir_all(folder).map_err(|error| save::SaveError::new(folder, error))?)
}

/// Empty for a device or a pipe, which is not opened.
fn head_of(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head));
    }
    head
}

/// A forgotten file name, as in `--csv class/*.c`, puts a source in the place of an output.
pub fn check_not_a_source(path: &Path) -> Result<()> {
    let (head, real) = (head_of(path), save::real_path(path));
    let mut text = plain_text(&head);
    if text.starts_with('<') {
        text = text_of_page(&text);
    }
    // Our own reports and packages may quote a program.
    let may_be_ours = is_our_report(&String::from_utf8_lossy(&head)) || head.starts_with(b"<?xml");
    let is_source = Language::of_name(&real).is_some()
        || has_header_name(&real)
        || has_extension(&real, &OTHER_LANGUAGES)
        || head.starts_with(b"#!")
        || head.starts_with(b"PK") && is_zip_of_sources(path)
        || !may_be_ours
            && NotASource::of(&real, &head).is_none()
            && Language::of_text(&text).is_some();
    ensure!(head.is_empty() || !is_source, CommandError::WouldReplaceWork(path.into()));
    Ok(())
}

/// An archive or a document may hold a source too.
fn check_not_somebodys_work(path: &Path) -> Result<()> {
    let is_archive = NotASource::of(path, &head_of(path)) == Some(NotASource::DocumentOrArchive);
    ensure!(!is_archive, CommandError::WouldReplaceWork(path.into()));
    check_not_a_source(path)
}

/// Writes a repaired source, unless another source is at that path.
pub fn save_source(path: &Option<PathBuf>, source: &[u8]) -> Result<()> {
    if let Some(path) = path.as_ref().filter(|path| head_of(path) != source) {
        check_not_somebodys_work(path)?;
    }
    save(path, || Ok(source))
}

/// Writes a file completely or not at all, if it was asked for. A closed pipe is ignored, so that
/// the exit status can still report a finding. After an interrupt, an earlier file stays as it was.
pub fn save<T: AsRef<[u8]>>(
    path: &Option<PathBuf>,
    contents: impl FnOnce() -> Result<T>,
) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    if signals::is_interrupted() && !head_of(path).is_empty() {
        console::warn(Notice::KeptAfterInterrupt(path));
        return Ok(());
    }
    match save::write_file(path, contents()?.as_ref(), IfExists::Replace) {
        Err(error) if !error.is_closed_pipe() => Err(error.into()),
        _ => Ok(()),
    }
}

/// Standard output, or a file that appears only when it is complete.
pub enum Sink {
    Stdout,
    File(save::PendingFile),
}

impl Sink {
    /// With no path, or with `-`, it is standard output.
    pub fn open(path: Option<&Path>) -> Result<Sink> {
        match path {
            Some(path) if path != Path::new("-") => {
                check_not_somebodys_work(path)?;
                Ok(Sink::File(save::PendingFile::create(path)?))
            }
            _ => Ok(Sink::Stdout),
        }
    }

    /// A closed pipe gives [`CommandError::ReaderGone`].
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        match self {
            Sink::Stdout => console::write(bytes),
            Sink::File(file) => match file.write(bytes) {
                Err(error) if error.is_closed_pipe() => Err(CommandError::ReaderGone.into()),
                written => Ok(written?),
            },
        }
    }

    pub fn finish(self) -> Result<()> {
        if let Sink::File(file) = self {
            file.commit(IfExists::Replace)?;
        }
        Ok(())
    }
}
