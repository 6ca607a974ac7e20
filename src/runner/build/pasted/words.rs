//! Words and operators that have been capitalised, run together or split.

use std::collections::{HashMap, HashSet};

use super::super::source::tokens;
use super::Language;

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

/// What follows a keyword, although it may stand nowhere else in the source.
const AFTER_A_KEYWORD: [&str; 7] = ["main", "Main", "std", "java", "if", "true", "false"];

/// One or two may be the author's own slips.
const FEWEST_CAPITALS: usize = 3;

/// In bytes.
const LONGEST_GLUED: usize = 64;

fn is_keyword(word: &str) -> bool {
    BEFORE_A_WORD.contains(&word) || STATEMENTS.contains(&word)
}

/// Puts what `change` gives in the place of each token. It is told whether that begins its line.
fn change_tokens(lines: &mut [String], change: impl Fn(&str, bool) -> Option<String>) {
    for line in lines {
        let (mut changed, mut copied) = (String::new(), 0);
        for (index, (at, word)) in tokens(line).into_iter().enumerate() {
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

/// Word gives a capital to the first word of each line, and to a lone `i`.
pub(super) fn remove_capitals(lines: &mut [String], _: Language) {
    let (mut capital_keywords, mut later_words) = (0, HashSet::new());
    for line in lines.iter() {
        let mut words = tokens(line).into_iter().map(|token| token.1);
        let first = words.next().unwrap_or_default();
        if !is_keyword(first) && is_keyword(&with_small_initial(first)) {
            capital_keywords += 1;
        }
        later_words.extend(words.map(String::from));
    }
    if capital_keywords < FEWEST_CAPITALS {
        return;
    }
    change_tokens(lines, |word, is_first| {
        let small = with_small_initial(word);
        let is_known = is_keyword(&small) || later_words.contains(&small);
        (word == "I" || is_first && is_known && !later_words.contains(word)).then_some(small)
    });
}

/// Some pages lose the space after each keyword that they colour: `usingnamespacestd`.
pub(super) fn part_keywords(lines: &mut [String], _: Language) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for (_, word) in tokens(&lines.join("\n")) {
        *counts.entry(word.into()).or_default() += 1;
    }
    let signs = ["intmain", "voidmain", "usingnamespace", "publicstatic", "publicclass"];
    if !counts.keys().any(|word| signs.iter().any(|sign| word.starts_with(sign))) {
        return;
    }
    change_tokens(lines, |word, _| {
        let (mut parts, mut rest) = (Vec::new(), word);
        while word.len() <= LONGEST_GLUED
            && !is_keyword(rest)
            && (parts.is_empty() || !counts.contains_key(rest))
            && let Some(keyword) = BEFORE_A_WORD.into_iter().find(|it| rest.starts_with(it))
        {
            parts.push(keyword);
            rest = &rest[keyword.len()..];
        }
        // A name such as `newx` is used again, and what follows its `new` need not be.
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
    /// The others may be meant, as in `a - -b`.
    const NEVER_SPLIT: usize = 7;
    let spaces_in = |line: &str, operators: &[&str]| {
        let mut spaces = Vec::new();
        for pair in tokens(line).windows(2) {
            let [(at, first), (next_at, second)] = *pair else { continue };
            let is_split = next_at == at + 2 && line.as_bytes()[at + 1] == b' ';
            if is_split && operators.contains(&format!("{first}{second}").as_str()) {
                spaces.push(at + 1);
            }
        }
        spaces
    };
    let is_whole = |line: &String| spaces_in(line, &OPERATORS[..NEVER_SPLIT]).is_empty();
    // Rust has `Vec<u8> = `.
    if language == Language::Rust || lines.iter().all(is_whole) {
        return;
    }
    for line in lines {
        let spaces = spaces_in(line, &OPERATORS);
        let kept = line.char_indices().filter(|(at, _)| spaces.binary_search(at).is_err());
        *line = kept.map(|(_, c)| c).collect();
    }
}
