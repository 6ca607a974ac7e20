//! A user's source as plain text. After an edit, it can be written back in the file's own encoding.

use std::fs;
use std::path::{Path, PathBuf};

use tempter_support::text::{Encoding, encode};

use super::detect::{NotASource, similar_source};
use super::findings::{BuildError, BuildNote};
use super::includes::{self, Header};
use super::language::Language;
use super::options::BuildOptions;
use super::{pasted, source};
use crate::diff::{Stretch, stretches};
use crate::executor::MIB;

/// The size of the largest source, in bytes.
pub const MAX_SOURCE: u64 = 16 * MIB;

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    /// Plain UTF-8 with LF for each line end. Its lines are those of the file.
    pub text: String,
    pub language: Language,
    pub options: BuildOptions,
    /// The only files of the user's that the build sees, beside the source itself.
    pub headers: Vec<Header>,
    /// What was done to get the text.
    pub(super) notes: Vec<BuildNote>,
    bytes: Vec<u8>,
}

/// The bytes of one line of the file, and its line end as text.
struct RawLine<'a> {
    whole: &'a [u8],
    end: &'static str,
}

impl SourceFile {
    pub fn read(path: &Path, options: &BuildOptions) -> Result<SourceFile, BuildError> {
        let mut source = SourceFile::new(path, read_source(path)?, options)?;
        source.headers =
            includes::of(&source.bytes, |name| read_source(&path.with_file_name(name)).ok());
        Ok(source)
    }

    /// As if the file at `path` held these bytes.
    pub fn new(
        path: &Path,
        bytes: Vec<u8>,
        options: &BuildOptions,
    ) -> Result<SourceFile, BuildError> {
        let kind = NotASource::of(path, &bytes);
        let (text, mut notes) =
            if kind.is_some() { Default::default() } else { source::clean(&bytes) };
        let language = match (Language::of_name(path), kind) {
            (Some(language), _) => language,
            (None, Some(kind)) => return Err(BuildError::NotASource(path.into(), kind)),
            (None, None) => {
                let language = Language::of_text(&text);
                notes.extend(language.map(BuildNote::BuiltAs));
                language.ok_or_else(|| BuildError::UnknownLanguage(path.into()))?
            }
        };
        let (options, headers) = (options.clone(), Vec::new());
        Ok(SourceFile { path: path.into(), text, language, options, headers, notes, bytes })
    }

    /// The file as it would be after an editor had changed it to `text`.
    pub fn edited(&self, text: &str) -> SourceFile {
        let reads_back = |bytes: &[u8]| source::plain_text(bytes) == text;
        let mut bytes = self.encode_changed_lines(text);
        // Old bytes may mean something else beside new ones: a CR may now be followed by an LF.
        if !reads_back(&bytes) {
            bytes = self.encode_whole(text);
        }
        // The encoding may lack a character, or be guessed differently now. A mark settles it.
        if !reads_back(&bytes) {
            bytes = format!("\u{feff}{text}").into();
        }
        let (text, notes) = source::clean(&bytes);
        SourceFile { text, notes, bytes, ..self.clone() }
    }

    /// This file with other text and options, for building code that tempter has written.
    pub fn replaced_by(&self, text: &str, options: BuildOptions) -> SourceFile {
        let (bytes, notes) = (text.into(), Vec::new());
        SourceFile { text: text.into(), bytes, notes, options, ..self.clone() }
    }

    /// The file with the damage from copying and pasting undone. `None` if it shows no such damage.
    pub fn with_paste_repairs(&self) -> Option<SourceFile> {
        let language = match Language::of_text(&self.text) {
            // Most C is C++ too.
            Some(Language::C) if self.language == Language::Cpp => self.language,
            guess => guess.unwrap_or(self.language),
        };
        let (text, mut repairs) = pasted::repair(&self.text, language);
        if language != self.language {
            repairs.insert(0, BuildNote::BuiltAs(language));
        }
        if repairs.is_empty() {
            return None;
        }
        let notes = [&self.notes[..], &repairs].concat();
        Some(SourceFile { bytes: self.encode_whole(&text), text, language, notes, ..self.clone() })
    }

    pub fn has_paste_repairs(&self) -> bool {
        self.notes.iter().any(|note| note.is_a_repair() && !matches!(note, BuildNote::BuiltAs(_)))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The line with this number, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// The file's encoding, its byte order mark (which may be empty), and its lines.
    fn raw_parts(&self) -> (&'static Encoding, &[u8], Vec<RawLine<'_>>) {
        let encoding = source::encoding_of(&self.bytes);
        let mark_length = Encoding::for_bom(&self.bytes).map_or(0, |(_, length)| length);
        let (mark, body) = self.bytes.split_at(mark_length);
        (encoding, mark, raw_lines(body, encoding))
    }

    /// `text` in this file's encoding, with its first line end for every line.
    fn encode_whole(&self, text: &str) -> Vec<u8> {
        let (encoding, mark, raw) = self.raw_parts();
        let end = raw.iter().map(|line| line.end).find(|end| !end.is_empty()).unwrap_or("\n");
        [mark, &encode(&text.replace('\n', end), encoding)].concat()
    }

    /// `text` in this file's encoding. Unchanged lines keep their bytes, and a new line gets the
    /// line end of the line that it replaces or precedes.
    fn encode_changed_lines(&self, text: &str) -> Vec<u8> {
        let (encoding, mark, raw) = self.raw_parts();
        let old_lines: Vec<&str> = self.text.split_inclusive('\n').collect();
        let new_lines: Vec<&str> = text.split_inclusive('\n').collect();
        let mut bytes = mark.to_vec();
        for Stretch { kept, removed, added } in stretches(&old_lines, &new_lines) {
            // The bytes may have fewer lines than the text, if zeros make them look like UTF-16.
            bytes.extend(raw.get(kept).unwrap_or_default().iter().flat_map(|line| line.whole));
            let nearest = raw.iter().take(removed.start + 1).rfind(|line| !line.end.is_empty());
            let end = nearest.map_or("\n", |line| line.end);
            for line in &new_lines[added] {
                bytes.extend(encode(&line.replace('\n', end), encoding));
            }
        }
        bytes
    }
}

/// Splits at the bytes of a line end. In the encodings that are read, no other character contains
/// them.
fn raw_lines<'a>(mut rest: &'a [u8], encoding: &'static Encoding) -> Vec<RawLine<'a>> {
    let ends = ["\r\n", "\n", "\r"].map(|end| (end, encode(end, encoding)));
    let unit = encode("\n", encoding).len();
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let end_at = |offset: usize| {
            let (end, bytes) = ends.iter().find(|(_, bytes)| rest[offset..].starts_with(bytes))?;
            Some((*end, offset + bytes.len()))
        };
        let found = (0..rest.len()).step_by(unit).find_map(end_at);
        let (end, length) = found.unwrap_or(("", rest.len()));
        lines.push(RawLine { whole: &rest[..length], end });
        rest = &rest[length..];
    }
    lines
}

pub fn read_source(path: &Path) -> Result<Vec<u8>, BuildError> {
    let unreadable = |error| BuildError::Unreadable(path.into(), error);
    if !path.exists()
        && let Some(similar) = similar_source(path)
        && similar != path
    {
        return Err(BuildError::Misnamed { path: path.into(), similar });
    }
    let file = fs::metadata(path).map_err(unreadable)?;
    if !file.is_file() {
        return Err(BuildError::NotAFile(path.into()));
    }
    if file.len() > MAX_SOURCE {
        return Err(BuildError::TooLarge(path.into()));
    }
    fs::read(path).map_err(unreadable)
}

/// The files that a build reads: the source, and all that it includes from beside it.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    let source = read_source(path).unwrap_or_default();
    let mut files = vec![path.to_path_buf()];
    for header in includes::of(&source, |name| read_source(&path.with_file_name(name)).ok()) {
        files.push(path.with_file_name(header.name));
    }
    files
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

    use super::*;

    fn file_of(bytes: Vec<u8>) -> SourceFile {
        SourceFile::new("a.c".as_ref(), bytes, &BuildOptions::default()).unwrap()
    }

    #[test]
    fn an_edit_keeps_the_encoding_and_the_line_ends() {
        for (encoding, mark, comment) in [
            (UTF_8, "", "作业"),
            (UTF_8, "\u{feff}", "作业"),
            (GBK, "", "作业"),
            (UTF_16LE, "\u{feff}", "上\u{a0d}"),
            (UTF_16BE, "\u{feff}", "上\u{a0d}"),
            (WINDOWS_1252, "", "é!"),
        ] {
            for end in ["\n", "\r\n", "\r"] {
                let bytes_of =
                    |text: &str| encode(&format!("{mark}{text}").replace('\n', end), encoding);
                let old = format!("a; // {comment}\nb < c; // {comment}\nd;");
                let new = old.replace('<', "<=").replace("d;", "e;\nd;");
                assert_eq!(file_of(bytes_of(&old)).edited(&new).bytes, bytes_of(&new));
            }
        }
    }

    #[test]
    fn other_lines_keep_their_very_bytes() {
        let file = file_of("a;\r\nc;\nd;\r\n".into());
        assert_eq!(file.edited("a;\nx;\nd;\n").bytes, b"a;\r\nx;\nd;\r\n");
    }
}
