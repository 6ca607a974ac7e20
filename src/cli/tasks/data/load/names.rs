//! What can be read from a file's name: its words, the side that it hints at, and its order.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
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

/// Endings that say nothing about what a file is for.
const PLAIN_ENDINGS: [&str; 3] = ["txt", "dat", "zip"];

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

/// The names before `.in` that make it a build tool's template and no test.
#[rustfmt::skip]
const TEMPLATES: [&str; 9] = [
    "makefile", "gnumakefile", "configure", "config", "manifest", "requirements", "doxyfile",
    "cmakelists", "readme",
];
const TEMPLATE_ENDINGS: [&str; 8] = ["h", "c", "cpp", "py", "sh", "cmake", "pc", "md"];

/// A path within the data, taken apart.
#[derive(Clone, Copy)]
pub(super) struct Name<'a> {
    pub folder: &'a str,
    pub file: &'a str,
    /// `file` without its last dot and what follows.
    pub stem: &'a str,
    pub ending: &'a str,
}

impl<'a> Name<'a> {
    pub fn of(path: &'a str) -> Name<'a> {
        let (folder, file) = path.rsplit_once('/').unwrap_or(("", path));
        let (stem, ending) = file.rsplit_once('.').unwrap_or((file, ""));
        Name { folder, file, stem, ending }
    }

    pub fn ends_in(self, endings: &[&str]) -> bool {
        endings.iter().any(|ending| self.ending.eq_ignore_ascii_case(ending))
    }

    /// The side that a judge would take it for: `.in`, `.out` or `.ans`, with or without the `.txt`
    /// that Notepad adds, or Polygon's `01.a`.
    pub fn declared_side(self) -> Option<Side> {
        let name = if self.ends_in(&["txt"]) { Name::of(self.stem) } else { self };
        if name.ends_in(&["in"]) {
            Some(Side::Input)
        } else if name.ends_in(&["out", "ans"]) || name.ending == "a" && is_number(name.stem) {
            Some(Side::Answer)
        } else {
            None
        }
    }

    /// The side of the last word that has one, unless the ending makes it another kind of file.
    pub fn hinted_side(self) -> Option<Side> {
        if let declared @ Some(_) = self.declared_side() {
            return declared;
        }
        let is_of_a_test =
            |word: &String| is_number(word) || side_of(word).is_some() || is_plain_ending(word);
        if !words(self.ending).iter().all(is_of_a_test) {
            return None;
        }
        let all = [words(self.folder), words(self.file)].concat();
        all.iter().rev().find_map(|word| side_of(word))
    }

    pub fn is_numbered(self) -> bool {
        self.file.contains(|c: char| c.is_ascii_digit())
    }

    /// `Makefile.in`, `config.h.in`
    pub fn is_build_template(self) -> bool {
        let inner = Name::of(self.stem);
        let is_known = TEMPLATES.iter().any(|known| inner.stem.eq_ignore_ascii_case(known));
        self.ends_in(&["in"]) && (is_known || inner.ends_in(&TEMPLATE_ENDINGS))
    }

    /// `1.in~`, `1.in.bak`, `1.in.bak2`
    pub fn is_backup(self) -> bool {
        let ending = self.ending.trim_end_matches(|c: char| c.is_ascii_digit());
        self.file.ends_with('~') || Name { ending, ..self }.ends_in(&["bak", "orig", "swp"])
    }

    /// The words that tell one test from another: all but those for a side, and plain endings.
    pub fn own_words(self) -> Vec<String> {
        [own_words(self.folder), own_words(self.file)].concat()
    }
}

pub(super) fn own_words(text: &str) -> Vec<String> {
    let mut words = words(text);
    words.retain(|word| side_of(word).is_none() && !is_plain_ending(word));
    words
}

/// `word` less a word for `side` that is run together with it, as in `smallinput`.
pub(super) fn without_side(word: &str, side: Side) -> &str {
    let marks: &[&str] = match side {
        Side::Input => &INPUT_WORDS,
        Side::Answer => &ANSWER_WORDS,
    };
    // The lists have the longest words first.
    let rest = marks.iter().find_map(|mark| word.strip_suffix(mark).or(word.strip_prefix(mark)));
    rest.unwrap_or(word)
}

fn side_of(word: &str) -> Option<Side> {
    if INPUT_WORDS.contains(&word) {
        Some(Side::Input)
    } else if ANSWER_WORDS.contains(&word) {
        Some(Side::Answer)
    } else {
        None
    }
}

fn is_plain_ending(word: &str) -> bool {
    PLAIN_ENDINGS.contains(&word)
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The runs of letters and of digits, in lower case. `BoneInput07` has three.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut text = text.to_owned();
    for (chinese, english) in CHINESE_WORDS {
        text = text.replace(chinese, english);
    }
    let mut spaced = String::new();
    let mut last = ' ';
    for c in text.chars() {
        let begins_word =
            c.is_ascii_digit() != last.is_ascii_digit() || c.is_uppercase() && last.is_lowercase();
        if begins_word {
            spaced.push(' ');
        }
        spaced.push(if c.is_ascii_punctuation() { ' ' } else { c });
        last = c;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// The path with its numbers left open, which the files of one series share.
pub(super) fn pattern(path: &str) -> String {
    let mut pattern = String::new();
    for c in path.to_lowercase().chars() {
        if !c.is_ascii_digit() {
            pattern.push(c);
        } else if !pattern.ends_with('#') {
            pattern.push('#');
        }
    }
    pattern
}

pub(crate) fn is_hidden(part: &str) -> bool {
    part.starts_with('.') && part != "." && part != ".."
}

pub(super) fn is_outside_the_tests(path: &str) -> bool {
    path.split('/').any(|part| is_hidden(part) || OTHER_FOLDERS.contains(&part))
}

/// Names made on Chinese Windows are GBK. Other bytes are spelled out, so that two names never
/// become one.
pub(crate) fn name_from_bytes(raw: &[u8]) -> String {
    if let Ok(name) = str::from_utf8(raw) {
        return name.into();
    }
    let gbk = encoding_rs::GBK.decode_without_bom_handling_and_without_replacement(raw);
    gbk.map_or_else(|| raw.escape_ascii().to_string().replace("\\x", "%"), Into::into)
}

/// Samples first, then by name with each run of digits compared as a number.
pub(crate) fn natural_order(path: &str) -> impl Ord + use<> {
    let lower = path.to_ascii_lowercase();
    let mut ranks = Vec::new();
    for run in lower.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
            ranks.push((b'0', digits.len(), digits));
        } else {
            ranks.push((run[0], 0, Vec::new()));
        }
    }
    (!lower.contains("sample"), ranks, path.to_owned())
}
