//! A user's source as it was read, and the way back from an edited text to the bytes of their file.

use std::path::{Path, PathBuf};

use tempter_support::text::{Encoding, encode};

use super::{BuildError, BuildNote, BuildOptions, Language, NotASource, pasted, read, source};
use crate::diff::{Stretch, stretches};

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    /// Plain UTF-8 with LF for each line end. Its lines are those of the file.
    pub text: String,
    pub language: Language,
    pub options: BuildOptions,
    /// Files that it may include although they are not on disk beside it, by their plain names.
    pub headers: Vec<(String, Vec<u8>)>,
    /// What was done to get the text.
    pub(super) notes: Vec<BuildNote>,
    bytes: Vec<u8>,
}

/// A line of the file, untouched.
struct RawLine<'a> {
    whole: &'a [u8],
    end: &'static str,
}

impl SourceFile {
    pub fn read(path: &Path, options: &BuildOptions) -> Result<SourceFile, BuildError> {
        SourceFile::new(path, read(path)?, options)
    }

    /// As if the file at `path` held these bytes.
    pub fn new(
        path: &Path,
        bytes: Vec<u8>,
        options: &BuildOptions,
    ) -> Result<SourceFile, BuildError> {
        let kind = NotASource::of(path, &bytes);
        let (text, mut notes, bytes) =
            if kind.is_some() { (String::new(), Vec::new(), bytes) } else { cleaned(bytes) };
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
        let (text, notes, bytes) = cleaned(self.bytes_of(text, true));
        SourceFile { text, notes, bytes, ..self.clone() }
    }

    /// Text that tempter has written, to be built in the place of this file.
    pub fn replaced_by(&self, text: &str, options: BuildOptions) -> SourceFile {
        let (bytes, notes) = (text.into(), Vec::new());
        SourceFile { text: text.into(), bytes, notes, options, ..self.clone() }
    }

    /// The file as its author wrote it, if it shows signs of having been changed on its way here.
    pub fn mended(&self) -> Option<SourceFile> {
        let language = match Language::of_text(&self.text) {
            // Most C is C++ too.
            Some(Language::C) if self.language == Language::Cpp => self.language,
            guess => guess.unwrap_or(self.language),
        };
        let (text, mut repairs) = pasted::mend(&self.text, language);
        if language != self.language {
            repairs.insert(0, BuildNote::BuiltAs(language));
        }
        if repairs.is_empty() {
            return None;
        }
        let notes = [&self.notes[..], &repairs].concat();
        Some(SourceFile {
            bytes: self.bytes_of(&text, false),
            text,
            language,
            notes,
            ..self.clone()
        })
    }

    pub fn has_paste_repairs(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, BuildNote::Mended { .. }))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// If `keeps_lines`, those that are as they were keep their bytes. The others get the encoding of
    /// the file, and the line end of the line that they replace or precede.
    fn bytes_of(&self, text: &str, keeps_lines: bool) -> Vec<u8> {
        let encoding = source::encoding_of(&self.bytes);
        let mark_length = Encoding::for_bom(&self.bytes).map_or(0, |(_, length)| length);
        let (mark, body) = self.bytes.split_at(mark_length);
        let raw = raw_lines(body, encoding);
        let new_lines: Vec<&str> = text.split_inclusive('\n').collect();

        let mut bytes = mark.to_vec();
        if !keeps_lines {
            let end = raw.iter().map(|line| line.end).find(|end| !end.is_empty());
            bytes.extend(encode(&text.replace('\n', end.unwrap_or("\n")), encoding));
            return bytes;
        }
        let old_lines: Vec<&str> = self.text.split_inclusive('\n').collect();
        for Stretch { kept, removed, added } in stretches(&old_lines, &new_lines) {
            bytes.extend(raw[kept].iter().flat_map(|line| line.whole));
            let nearest = raw.iter().take(removed.start + 1).rfind(|line| !line.end.is_empty());
            let end = nearest.map_or("\n", |line| line.end);
            for line in &new_lines[added] {
                bytes.extend(encode(&line.replace('\n', end), encoding));
            }
        }
        bytes
    }
}

/// The text, the notes on it, and bytes that have the same lines.
fn cleaned(bytes: Vec<u8>) -> (String, Vec<BuildNote>, Vec<u8>) {
    let (text, notes) = source::clean(&bytes);
    let bytes = if notes.contains(&BuildNote::SoftBreaks) { text.clone().into() } else { bytes };
    (text, notes, bytes)
}

/// In every encoding that is read, no character has the bytes of a line end inside it.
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
            (UTF_8, "", "迷宫"),
            (UTF_8, "\u{feff}", "迷宫"),
            (GBK, "", "迷宫"),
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
        let file = file_of("a\u{a0}b;\r\nc;\nd;\r\n".into());
        assert_eq!(file.edited("a b;\nx;\nd;\n").bytes, "a\u{a0}b;\r\nx;\nd;\r\n".as_bytes());
    }
}
