//! Repairs words and operators that have been capitalised, run together or split.

use std::collections::{HashMap, HashSet};

use super::lines::code_lines;
use crate::build::language::Language;
use crate::build::scan::{self, tokens_in};

/// Keywords that another word follows. Of two that begin alike, the longer is first.
const BEFORE_A_WORD: [&str; 18] = [
    "boolean",
    "bool",
    "char",
    "class",
    "const",
    "else",
    "final",
    "import",
    "int",
    "long",
    "namespace",
    "new",
    "private",
    "public",
    "return",
    "static",
    "using",
    "void",
];

/// Other words that begin statements.
const STATEMENTS: [&str; 12] = [
    "if", "for", "while", "def", "elif", "print", "printf", "puts", "scanf", "memset", "cin",
    "cout",
];

/// Words that may follow a keyword even if they stand nowhere else in the source.
const AFTER_A_KEYWORD: [&str; 7] = ["main", "Main", "std", "java", "if", "true", "false"];

/// Fewer capitalised keywords than this may be the author's own mistakes.
const FEWEST_CAPITALS: usize = 3;

/// A word of more bytes than this is not split.
const LONGEST_GLUED: usize = 64;

fn is_keyword(word: &str) -> bool {
    BEFORE_A_WORD.contains(&word) || STATEMENTS.contains(&word)
}

/// Replaces each token of the code for which `change` gives a new text. Its second argument says
/// whether the token is the first on its line.
fn change_tokens(
    lines: &mut [String],
    language: Language,
    change: impl Fn(&str, bool) -> Option<String>,
) {
    let code_lines = code_lines(lines, language);
    for (line, code) in lines.iter_mut().zip(&code_lines) {
        let (mut changed, mut copied) = (String::new(), 0);
        for (index, (at, word)) in tokens_in(code, language).into_iter().enumerate() {
            if let Some(new) = change(word, index == 0) {
                changed.extend([&line[copied..at], &new]);
                copied = at + word.len();
            }
        }
        *line = changed + &line[copied..];
    }
}

fn with_small_initial(word: &str) -> String {
    let mut word = word.to_owned();
    if let Some(initial) = word.get_mut(..1) {
        initial.make_ascii_lowercase();
    }
    word
}

/// Microsoft Word gives a capital to the first word of each line, and to a lone `i`.
pub(super) fn remove_capitals(lines: &mut [String], language: Language) {
    let (mut capital_keywords, mut later_words) = (0, HashSet::new());
    for code in code_lines(lines, language) {
        let mut words = scan::words(&code, language).into_iter();
        let first = words.next().unwrap_or_default();
        if !is_keyword(first) && is_keyword(&with_small_initial(first)) {
            capital_keywords += 1;
        }
        later_words.extend(words.map(String::from));
    }
    if capital_keywords < FEWEST_CAPITALS {
        return;
    }
    change_tokens(lines, language, |word, is_first| {
        let small = with_small_initial(word);
        let is_known = is_keyword(&small) || later_words.contains(&small);
        (word == "I" || is_first && is_known && !later_words.contains(word)).then_some(small)
    });
}

/// Some pages lose the space after each keyword that they colour: `usingnamespacestd`.
pub(super) fn separate_keywords(lines: &mut [String], language: Language) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for word in scan::words(&lines.join("\n"), language) {
        *counts.entry(word.into()).or_default() += 1;
    }
    let signs = ["intmain", "voidmain", "usingnamespace", "publicstatic", "publicclass"];
    if !counts.keys().any(|word| signs.iter().any(|sign| word.starts_with(sign))) {
        return;
    }
    change_tokens(lines, language, |word, _| {
        let (mut parts, mut rest) = (Vec::new(), word);
        while word.len() <= LONGEST_GLUED
            && !is_keyword(rest)
            && (parts.is_empty() || !counts.contains_key(rest))
            && let Some(keyword) = BEFORE_A_WORD.into_iter().find(|it| rest.starts_with(it))
        {
            parts.push(keyword);
            rest = &rest[keyword.len()..];
        }
        // `newx` is a name, and not `new x`, if it is used again while `x` is never used, or if the
        // source declares it as `intnewx`.
        let is_a_word =
            is_keyword(rest) || AFTER_A_KEYWORD.contains(&rest) || counts.contains_key(rest);
        let is_a_name = !is_a_word && counts.get(word) != Some(&1)
            || counts.contains_key(&format!("int{word}"));
        parts.push(rest);
        (parts.len() > 1 && !is_a_name).then(|| parts.join(" "))
    });
}

/// The text of a PDF or a scan has spaces inside its operators.
pub(super) fn join_operators(lines: &mut [String], language: Language) {
    const OPERATORS: [&str; 14] =
        ["==", "||", "<=", ">=", "!=", "+=", "-=", "&&", "++", "--", "<<", ">>", "->", "::"];
    /// Only the first so many of `OPERATORS` prove damage. The others may be split on purpose, as
    /// in `a - -b`.
    const NEVER_SPLIT: usize = 7;
    let spaces_in = |line: &str, operators: &[&str]| {
        let mut spaces = Vec::new();
        for pair in tokens_in(line, language).windows(2) {
            let [(at, first), (next_at, second)] = *pair else { continue };
            let is_split = next_at == at + 2 && line.as_bytes()[at + 1] == b' ';
            if is_split && operators.contains(&format!("{first}{second}").as_str()) {
                spaces.push(at + 1);
            }
        }
        spaces
    };
    let code_lines = code_lines(lines, language);
    let is_whole = |code: &String| spaces_in(code, &OPERATORS[..NEVER_SPLIT]).is_empty();
    // In Rust, `Vec<u8> = ` is not a split `>=`.
    if language == Language::Rust || code_lines.iter().all(is_whole) {
        return;
    }
    for (line, code) in lines.iter_mut().zip(&code_lines) {
        let spaces = spaces_in(code, &OPERATORS);
        let kept = line.char_indices().filter(|(at, _)| spaces.binary_search(at).is_err());
        *line = kept.map(|(_, c)| c).collect();
    }
}
