//! What the name of a file says: its words, and whether it is an input or an answer.

use super::data::CONFIG_NAMES;
use crate::walk::is_hidden;

/// The part that a file plays in a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Input,
    Answer,
}

const INPUT_WORDS: [&str; 5] = ["inputs", "input", "stdin", "inp", "in"];
#[rustfmt::skip]
const ANSWER_WORDS: [&str; 19] = [
    "solutions", "solution", "expected", "answers", "outputs", "results", "answer", "expect",
    "output", "result", "stdout", "ans", "exp", "out", "res", "sol", "std", "ok", "ou",
];

/// Chinese has no spaces between words, so these are put into English before a name is split.
const CHINESE_WORDS: [(&str, &str); 4] =
    [("输入", " input "), ("输出", " output "), ("答案", " answer "), ("结果", " result ")];

/// Extensions that say nothing about what a file is for.
const PLAIN_EXTENSIONS: [&str; 3] = ["txt", "dat", "zip"];

/// Folders that hold no tests, even where their files are named like them.
const OTHER_FOLDERS: [&str; 17] = [
    "__MACOSX",
    "additional_file",
    "attachments",
    "checker-tests",
    "generators",
    "input_format_validators",
    "input_validators",
    "invalid_answer",
    "invalid_input",
    "invalid_inputs",
    "invalid_output",
    "output_validators",
    "problem_statement",
    "statement",
    "statements",
    "submissions",
    "validator-tests",
];

/// Before `.in`, these names and extensions mark a build tool's template, which is not a test.
#[rustfmt::skip]
const TEMPLATES: [&str; 9] = [
    "makefile", "gnumakefile", "configure", "config", "manifest", "requirements", "doxyfile",
    "cmakelists", "readme",
];
const TEMPLATE_EXTENSIONS: [&str; 8] = ["h", "c", "cpp", "py", "sh", "cmake", "pc", "md"];

/// A path within the data, taken apart.
#[derive(Clone, Copy)]
pub(super) struct Name<'a> {
    pub folder: &'a str,
    pub file: &'a str,
    /// `file` without its last dot and what follows.
    pub stem: &'a str,
    pub extension: &'a str,
}

impl<'a> Name<'a> {
    pub fn of(path: &'a str) -> Name<'a> {
        let (folder, file) = path.rsplit_once('/').unwrap_or(("", path));
        let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
        Name { folder, file, stem, extension }
    }

    pub fn has_extension(self, extensions: &[&str]) -> bool {
        extensions.iter().any(|extension| self.extension.eq_ignore_ascii_case(extension))
    }

    /// The role that a judge would give it: `.in`, `.out` or `.ans`, with or without the `.txt` that
    /// Notepad adds, or Polygon's `01.a`.
    pub fn role_by_extension(self) -> Option<Role> {
        let name = if self.has_extension(&["txt"]) { Name::of(self.stem) } else { self };
        if name.has_extension(&["in"]) {
            Some(Role::Input)
        } else if name.has_extension(&["out", "ans"])
            || (name.extension == "a" && is_number(name.stem))
        {
            Some(Role::Answer)
        } else {
            None
        }
    }

    /// The role that the extension gives, or else the last word of the path that names a role. A file
    /// with an extension like `.cpp` has none.
    pub fn hinted_role(self) -> Option<Role> {
        if let Some(role) = self.role_by_extension() {
            return Some(role);
        }
        let suits_a_test =
            |word: &String| is_number(word) || role_of(word).is_some() || is_plain_extension(word);
        if !words(self.extension).iter().all(suits_a_test) {
            return None;
        }
        let all = [words(self.folder), words(self.file)].concat();
        all.iter().rev().find_map(|word| role_of(word))
    }

    pub fn is_numbered(self) -> bool {
        self.file.contains(|c: char| c.is_ascii_digit())
    }

    /// True for `Makefile.in` and `config.h.in`.
    pub fn is_build_template(self) -> bool {
        let inner = Name::of(self.stem);
        let is_known = TEMPLATES.iter().any(|known| inner.stem.eq_ignore_ascii_case(known));
        self.has_extension(&["in"]) && (is_known || inner.has_extension(&TEMPLATE_EXTENSIONS))
    }

    /// True for `1.in~`, `1.in.bak` and `1.in.bak2`.
    pub fn is_backup(self) -> bool {
        let extension = self.extension.trim_end_matches(|c: char| c.is_ascii_digit());
        self.file.ends_with('~')
            || Name { extension, ..self }.has_extension(&["bak", "orig", "swp"])
    }

    /// The words that tell one test from another. Words like `input` and `txt` are left out.
    pub fn test_words(self) -> Vec<String> {
        [test_words(self.folder), test_words(self.file)].concat()
    }
}

pub(super) fn test_words(text: &str) -> Vec<String> {
    let mut words = words(text);
    words.retain(|word| role_of(word).is_none() && !is_plain_extension(word));
    words
}

/// Removes a word for `role` from either end of `word`, so that `smallinput` becomes `small`.
pub(super) fn without_role(word: &str, role: Role) -> &str {
    let role_words: &[&str] = match role {
        Role::Input => &INPUT_WORDS,
        Role::Answer => &ANSWER_WORDS,
    };
    // The lists have the longest words first.
    let rest =
        role_words.iter().find_map(|part| word.strip_suffix(part).or(word.strip_prefix(part)));
    rest.unwrap_or(word)
}

fn role_of(word: &str) -> Option<Role> {
    if INPUT_WORDS.contains(&word) {
        Some(Role::Input)
    } else if ANSWER_WORDS.contains(&word) {
        Some(Role::Answer)
    } else {
        None
    }
}

fn is_plain_extension(word: &str) -> bool {
    PLAIN_EXTENSIONS.contains(&word)
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The runs of letters and of digits, in lower case. `TaskInput07` has three.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut text = text.to_owned();
    for (chinese, english) in CHINESE_WORDS {
        text = text.replace(chinese, english);
    }
    let mut spaced = String::new();
    let mut last = ' ';
    for c in text.chars() {
        let begins_word = c.is_ascii_digit() != last.is_ascii_digit()
            || (c.is_uppercase() && last.is_lowercase());
        if begins_word {
            spaced.push(' ');
        }
        spaced.push(if c.is_ascii_punctuation() { ' ' } else { c });
        last = c;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// The path with `#` in place of each number, which is the same for all the files of a series.
pub(super) fn series(path: &str) -> String {
    let mut series = String::new();
    for c in path.to_lowercase().chars() {
        if !c.is_ascii_digit() {
            series.push(c);
        } else if !series.ends_with('#') {
            series.push('#');
        }
    }
    series
}

pub(super) fn is_outside_the_tests(path: &str) -> bool {
    let is_outside =
        |part| is_hidden(part) && !CONFIG_NAMES.contains(&part) || OTHER_FOLDERS.contains(&part);
    path.split('/').any(is_outside)
}
