//! Every message is in both languages.
//!
//! In each crate's `messages` and in the reports, a string with a word in it must be followed by a comma and its Chinese, and
//! nothing else may be Chinese. A page has words only in such pairs.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Strings that are not said to people, or are the same in both languages.
const NOT_MESSAGES: &[(&str, &[&str])] = &[
    ("failure.rs", &["pause", "cls", "color", "not found"]),
    ("faults.rs", &["slow", "wrong"]),
    ("fix.rs", &["stress -o FILE"]),
    ("grade.rs", &["error"]),
    ("judge_text.rs", &["error:"]),
    ("prove.rs", &["sound", "interrupted", "refuted", "not-monotone", "wrong-operation"]),
    ("suite.rs", &["kill", "accept"]),
    ("fix_page.rs", &["removed", "added", "same", "suspect"]),
    ("html.rs", &["step", "start", "door"]),
    ("lang.rs", &["zh"]),
    ("marks_page.rs", &["{stem}.html", "{stem}-{number}.html"]),
    ("mod.rs", &["every key is a string"]),
];

/// Words that are never translated.
const NAMES: [&str; 7] = ["Java", "Python", "Rust", "MiB", "Yes", "No", "ms"];

fn is_chinese(text: &str) -> bool {
    text.chars().any(|c| c >= '\u{3000}')
}

/// Without what stands between these brackets.
fn outside(text: &str, open: &str, close: &str) -> String {
    let mut pieces = text.split(open);
    let mut kept = pieces.next().unwrap().to_owned();
    for piece in pieces {
        kept += " ";
        kept += piece.split_once(close).map_or(piece, |(_, after)| after);
    }
    kept
}

fn has_words(text: &str) -> bool {
    let text = outside(text, "{", "}").replace("\\n", " ");
    let is_word = |word: &str| {
        let letters = word.chars().filter(char::is_ascii_lowercase).count();
        letters > 1 && !word.starts_with('-') && !NAMES.contains(&word)
    };
    let is_code = text.starts_with("tempter ")
        || text.starts_with(".door")
        || text.starts_with('<') && text.ends_with('>');
    !is_code && text.split_whitespace().any(is_word)
}

fn string_of(token: Option<&TokenTree>) -> Option<String> {
    let TokenTree::Literal(literal) = token? else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

/// Adds the strings that lack their other language to `lonely`, and counts those that have it.
fn check(code: TokenStream, lonely: &mut Vec<String>) -> usize {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let is_comma = |at: usize| tokens.get(at).is_some_and(|token| token.to_string() == ",");
    let mut pairs = 0;
    for (at, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            let before = at.checked_sub(1).map(|at| tokens[at].to_string()).unwrap_or_default();
            let is_attribute = group.delimiter() == Delimiter::Bracket
                && ["#", "!"].contains(&&*before)
                && !tokens[at.saturating_sub(2)].to_string().starts_with("vec");
            let is_cfg = tokens[at.saturating_sub(2)].to_string() == "cfg" && before == "!";
            if !is_attribute && !is_cfg && before != "tests" {
                pairs += check(group.stream(), lonely);
            }
        }
        let Some(text) = string_of(Some(token)) else { continue };
        if is_chinese(&text) {
            // The English may be a constant of the data.
            let english =
                at.checked_sub(2).filter(|_| is_comma(at - 1)).map(|at| tokens[at].to_string());
            if english.is_some_and(|it| !is_chinese(&it) && it != "f") {
                pairs += 1;
            } else {
                lonely.push(text);
            }
        } else if has_words(&text) {
            let next = string_of(tokens.get(at + 2)).filter(|_| is_comma(at + 1));
            if !next.is_some_and(|next| is_chinese(&next)) {
                lonely.push(text);
            }
        }
    }
    pairs
}

fn has_messages(path: &Path) -> bool {
    let within_src = path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap();
    let is_for_words = |part: &std::ffi::OsStr| {
        let stem = Path::new(part).file_stem().unwrap();
        ["messages", "report", "help", "words", "phrases"].iter().any(|name| stem == *name)
    };
    // junit.rs has only the names of XML elements.
    within_src.iter().any(is_for_words)
        && !path.ends_with("tests.rs")
        && !path.ends_with("junit.rs")
}

fn files_with_ending(ending: &str) -> Vec<PathBuf> {
    let (mut folders, mut files) =
        (vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension() == Some(ending.as_ref()) && has_messages(&path) {
                files.push(path);
            }
        }
    }
    files
}

#[test]
fn the_check_sees_a_message_that_lacks_either_language() {
    let mut lonely = Vec::new();
    let code = r#"a(either("a wall", "墙"), write!(f, "no door"), vec!["too long"], write!(f, "门"), "{x}: {y}")"#;
    assert_eq!(check(code.parse().unwrap(), &mut lonely), 1);
    assert_eq!(lonely, ["no door", "too long", "门"]);
}

#[test]
fn every_message_is_in_both_languages() {
    let (mut pairs, mut lacking) = (0, Vec::new());
    for path in files_with_ending("rs") {
        let mut lonely = Vec::new();
        pairs += check(fs::read_to_string(&path).unwrap().parse().unwrap(), &mut lonely);
        for (_, strings) in NOT_MESSAGES.iter().filter(|(name, _)| path.ends_with(name)) {
            lonely.retain(|text| !strings.contains(&text.as_str()));
        }
        lacking.extend(lonely.iter().map(|text| format!("{}: {text}", path.display())));
    }
    assert!(lacking.is_empty(), "{lacking:#?}");
    assert!(pairs > 700, "{pairs}");
}

#[test]
fn every_word_of_a_page_is_in_both_languages() {
    for path in files_with_ending("html") {
        let page = fs::read_to_string(&path).unwrap();
        let mut lonely = Vec::new();
        for expression in page.split("{{").skip(1).filter_map(|rest| rest.split_once("}}")) {
            check(expression.0.parse().unwrap(), &mut lonely);
        }
        lonely.retain(|text| !["en", "zh-CN"].contains(&text.as_str()));
        let mut text = page;
        let not_text = [
            ("<style>", "</style>"),
            ("{% block style", "endblock %}"),
            ("{%", "%}"),
            ("{{", "}}"),
            ("<", ">"),
        ];
        for (open, close) in not_text {
            text = outside(&text, open, close);
        }
        assert!(
            lonely.is_empty() && !has_words(&text) && !is_chinese(&text),
            "{path:?}: {lonely:?} {text}"
        );
    }
}
