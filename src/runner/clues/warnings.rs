//! Picks out the warnings that point at real mistakes. Most of what a compiler says of a contest
//! solution is about its style.

use super::{Clue, Origin, place_in};
use crate::build::{SourceFile, tokens};

/// How the names of gcc's and clang's warnings begin, the surest first.
const TELLING: &[&str] = &[
    "uninitialized",
    "return-type",
    "empty-body",
    "unused-value",
    "unused-comparison",
    "array-bounds",
    "aggressive-loop",
    "stringop-overflow",
    "memset-",
    "sizeof-",
    "shift-",
    "div-by-zero",
    "division-by-zero",
    "overflow",
    "constant-conversion",
    "infinite-recursion",
    "sequence-point",
    "unsequenced",
    "bool-",
    "int-in-bool-context",
    "tautological-",
    "type-limits",
    "logical-not-parentheses",
    "address",
    "string-compare",
    "multichar",
    "self-assign",
    "format=",
    "format]",
    "format-extra-args",
    "format-insufficient-args",
    "parentheses",
    "misleading-indentation",
    "dangling-else",
    "implicit-fallthrough",
    "maybe-uninitialized",
    "sometimes-uninitialized",
    "shadow",
];

/// Of the warnings about brackets, the others are mostly given for code that means what it says.
const TELLING_BRACKETS: [&str; 5] =
    ["assignment", "around comparison", "comparisons like", "lower precedence", "operand of '!'"];

/// `copy` is the name under which `source` was built. Each line gets one at most.
pub(super) fn read(words: &str, copy: &str, source: &SourceFile) -> Vec<Clue> {
    let mut ranked: Vec<(usize, Clue)> = Vec::new();
    for (line, column, text) in words.lines().filter_map(|line| place_in(line, copy)) {
        let text = text.strip_prefix("warning:").or(text.strip_prefix("SyntaxWarning:"));
        let Some(text) = text else { continue };
        let (message, name) = text.split_once(" [-W").unwrap_or((text, ""));
        let Some(clue) = Clue::at(source, line, Origin::Compiler, message) else { continue };
        let rank = match source.language.is_c_or_cpp() {
            true => TELLING.iter().position(|start| name.starts_with(start)),
            // javac is asked for telling ones only, and Python has few others.
            false => (!message.contains("escape sequence")).then_some(0),
        };
        if let Some(rank) = rank
            && !is_usual(name, &clue, column, source)
            && ranked.iter().all(|(_, other)| other.line != line)
        {
            ranked.push((rank, clue));
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, clue)| clue).collect()
}

/// Whether right solutions often get this warning.
fn is_usual(name: &str, clue: &Clue, column: usize, source: &SourceFile) -> bool {
    let variable = clue.message.split('\'').nth(1).unwrap_or_default();
    if name.starts_with("parentheses") {
        !TELLING_BRACKETS.iter().any(|sign| clue.message.contains(sign))
    } else if name.starts_with("shadow") {
        // A parameter or a loop's counter.
        let before = source.line(clue.line).unwrap_or_default().bytes().take(column);
        before.clone().filter(|&c| c == b'(').count() > before.filter(|&c| c == b')').count()
    } else if name.starts_with("misleading") {
        // Several statements on a line mislead nobody who writes them so.
        clue.code.matches(';').count() > 1 && !clue.code.contains("for")
    } else {
        // The start is set on meeting `S`, which the compiler does not know to be there.
        name.contains("-uninitialized") && is_set_to_a_variable(variable, &source.text)
    }
}

fn is_set_to_a_variable(name: &str, text: &str) -> bool {
    let name = name.rsplit(['.', ':']).next().unwrap_or(name);
    let words: Vec<&str> = tokens(text).into_iter().map(|token| token.1).collect();
    let is_other = |word: &str| {
        word.starts_with(char::is_alphabetic) && ![name, "true", "false"].contains(&word)
    };
    words.windows(3).any(|three| three[..2] == [name, "="] && is_other(three[2]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BuildOptions;

    #[test]
    fn only_telling_warnings_are_kept_and_the_surest_come_first() {
        let text =
            "void f(int t) {\n  int t;\n  sx = i; walls++;\n  if (a = b) f(sx);\n  a || b && c;\n";
        let source =
            SourceFile::new("s.c".as_ref(), text.into(), &BuildOptions::default()).unwrap();
        let words = "\
s.c:1:12: warning: declaration of ‘t’ shadows a global declaration [-Wshadow]
s.c:2:7: warning: unused variable ‘t’ [-Wunused-variable]
s.c:2:7: warning: declaration of ‘t’ shadows a global declaration [-Wshadow]
s.c:4:14: warning: ‘sx’ may be used uninitialized [-Wmaybe-uninitialized]
s.c:3:11: warning: ‘walls’ may be used uninitialized [-Wmaybe-uninitialized]
s.c:4:7: warning: suggest parentheses around assignment used as truth value [-Wparentheses]
s.c:5:9: warning: suggest parentheses around ‘&&’ within ‘||’ [-Wparentheses]
s.c:5:9: note: declared here
other.h:5:9: warning: ‘x’ is used uninitialized [-Wuninitialized]";
        let clues = read(words, "s.c", &source);
        assert_eq!(clues.iter().map(|clue| clue.line).collect::<Vec<_>>(), [4, 3, 2]);
        assert_eq!(clues[1].message, "'walls' may be used uninitialized");
    }
}
