//! Detects a file's language from its name or its text, and recognizes files that are not sources.

use std::fs;
use std::path::{Path, PathBuf};

use super::language::Language;
use super::scan;

/// What people give in place of a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotASource {
    RichText,
    /// A new Word document is a zip, so these are not told apart.
    DocumentOrArchive,
    Picture,
    Executable,
    Shortcut,
    /// What macOS puts beside a file on other disks, named `._a.c`.
    Companion,
    Project,
}

const BINARY_STARTS: [(&[u8], NotASource); 13] = [
    (b"\0\x05\x16\x07", NotASource::Companion),
    (b"PK\x03\x04", NotASource::DocumentOrArchive),
    (b"\xd0\xcf\x11\xe0", NotASource::DocumentOrArchive),
    (b"%PDF-", NotASource::DocumentOrArchive),
    (b"Rar!\x1a", NotASource::DocumentOrArchive),
    (b"7z\xbc\xaf", NotASource::DocumentOrArchive),
    (b"\x89PNG", NotASource::Picture),
    (b"\xff\xd8\xff", NotASource::Picture),
    (b"MZ\x90\0", NotASource::Executable),
    (b"\x7fELF", NotASource::Executable),
    (b"\xcf\xfa\xed\xfe", NotASource::Executable),
    (b"\xca\xfe\xba\xbe", NotASource::Executable),
    (b"L\0\0\0\x01\x14\x02\0", NotASource::Shortcut),
];

const PROJECT_ENDINGS: [&str; 9] =
    ["sln", "slnx", "vcxproj", "vcproj", "dsp", "dsw", "dev", "cbp", "ipynb"];

/// Words of C++ that a program in C is unlikely to have.
const CPP_WORDS: [&str; 9] =
    ["iostream", "cstdio", "cstring", "stdc", "namespace", "std", "cin", "cout", "template"];

impl Language {
    /// The language that a file name shows, even if Notepad, a download or a Chinese keyboard
    /// changed it: `a.cpp.txt`, `a.cpp (1)`, `a.cpp.1`, `a。cpp`.
    pub fn of_name(path: &Path) -> Option<Language> {
        let name = path.file_name()?.to_string_lossy().replace(['。', '．'], ".");
        let (mut stem, mut ending) = name.trim_end_matches([' ', '.']).rsplit_once('.')?;
        if ending.eq_ignore_ascii_case("txt") || ending.parse::<u8>().is_ok() {
            (stem, ending) = stem.rsplit_once('.')?;
        }
        if stem.is_empty() {
            return None;
        }
        let ending = ending.split([' ', '(', '（']).next()?;
        Some(match ending.to_lowercase().as_str() {
            // As for gcc, a capital `.C` is C++.
            "c" if ending == "c" => Language::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "java" => Language::Java,
            "py" => Language::Python,
            "rs" => Language::Rust,
            _ => return None,
        })
    }

    /// The language of the code in `text`. `None` unless it has clear signs of a whole program.
    pub fn of_text(text: &str) -> Option<Language> {
        // The language is not known yet, so what is a comment in either syntax is left out.
        let uncommented = scan::without_comments(text, Language::Cpp);
        let python = scan::words(&uncommented, Language::Python);
        let calls = |function| scan::find_phrase(&python, &[function, "("]).is_some();
        let is_python = has_any(&python, &["def", "elif", "range"])
            && has_any(&python, &["input", "stdin"])
            || calls("input") && calls("print");
        if is_python && !python.contains(&";") {
            return Some(Language::Python);
        }

        let words = scan::words(text, Language::Cpp);
        let has = |phrase: &[&str]| scan::find_phrase(&words, phrase).is_some();
        if has(&["#", "include"]) && has_any(&words, &["main", "_tmain"]) && has(&[";"]) {
            let uses_bool = has(&["bool"]) && !has_any(&words, &["stdbool", "typedef", "define"]);
            Some(if has_any(&words, &CPP_WORDS) || uses_bool { Language::Cpp } else { Language::C })
        } else if has(&["void", "main"]) && has(&["class"]) && has(&["String"]) {
            Some(Language::Java)
        } else if has(&["fn", "main"]) {
            Some(Language::Rust)
        } else if is_python {
            Some(Language::Python)
        } else {
            None
        }
    }
}

fn has_any(words: &[&str], choices: &[&str]) -> bool {
    words.iter().any(|word| choices.contains(word))
}

impl NotASource {
    pub fn of(path: &Path, bytes: &[u8]) -> Option<NotASource> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if PROJECT_ENDINGS.contains(&ending.as_str()) {
            Some(NotASource::Project)
        } else if bytes.starts_with(br"{\rtf") {
            Some(NotASource::RichText)
        } else {
            BINARY_STARTS.iter().find(|(start, _)| bytes.starts_with(start)).map(|known| known.1)
        }
    }
}

/// The source that is most likely meant by a path that does not exist. Explorer hides a file's last
/// ending, and a path that is copied from it may begin with an invisible character.
pub(super) fn similar_source(path: &Path) -> Option<PathBuf> {
    let path =
        Path::new(path.to_str()?.trim_matches(['\u{202a}', '\u{202c}', '"', '\'', '“', '”']));
    let wanted = path.file_name()?.to_str()?.replace(['。', '．'], ".").to_lowercase();
    let mut found = Vec::new();
    for entry in fs::read_dir(path.with_file_name(".")).ok()?.flatten() {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_like = name == wanted || name.starts_with(&format!("{wanted}."));
        if is_like && Language::of_name(&entry.path()).is_some() {
            found.push(path.with_file_name(entry.file_name()));
        }
    }
    found.into_iter().min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_may_be_changed_but_a_by_product_is_no_source() {
        for name in [
            "a.cpp",
            "A.CPP",
            "a.cpp.1",
            "a.cpp.txt",
            "a.cpp (1)",
            "a.cpp - 副本.txt",
            "a。cpp",
            "a.C ",
        ] {
            assert_eq!(Language::of_name(name.as_ref()), Some(Language::Cpp), "{name}");
        }
        for name in ["a.cpp.bak", "a.cpp~", "a.cpp.o", "a.txt", "a", "cpp", "a.class", ".c"] {
            assert_eq!(Language::of_name(name.as_ref()), None, "{name}");
        }
    }

    #[test]
    fn the_text_tells_each_language_and_none_of_other_text() {
        for (text, language) in [
            (include_str!("../../../tests/programs/right/textbook.c"), Some(Language::C)),
            (include_str!("../../../tests/programs/right/textbook.cpp"), Some(Language::Cpp)),
            (include_str!("../../../tests/programs/right/Textbook.java"), Some(Language::Java)),
            (include_str!("../../../tests/programs/right/textbook.py"), Some(Language::Python)),
            (include_str!("../../../tests/programs/right/textbook.rs"), Some(Language::Rust)),
            ("# include the main part; then\nfor i in range(3): input()", Some(Language::Python)),
            ("# def, input\n// range, stdin", None),
            ("3\n1 2 3\n", None),
            ("The main idea is to print YES; see the class notes.", None),
        ] {
            assert_eq!(Language::of_text(text), language, "{text}");
        }
    }
}
