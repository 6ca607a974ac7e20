//! Picks out the warnings that point at real mistakes. Most of what a compiler says of a contest
//! solution is about its style.

use super::clue::{Clue, Origin, place_in};
use crate::build::{SourceFile, code_only, words};

/// How the names of the useful warnings of gcc and clang begin, the most reliable first.
const USEFUL: &[&str] = &[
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

/// Other warnings about brackets are mostly given for code that is right.
const USEFUL_ABOUT_BRACKETS: [&str; 5] =
    ["assignment", "around comparison", "comparisons like", "lower precedence", "operand of '!'"];

/// The useful warnings in the compiler's `output`, at most one for each line. `copy` is the name
/// under which `source` was built.
pub(super) fn read(output: &str, copy: &str, source: &SourceFile) -> Vec<Clue> {
    let mut ranked: Vec<(usize, Clue)> = Vec::new();
    for (line, column, text) in output.lines().filter_map(|line| place_in(line, copy)) {
        let text = text.strip_prefix("warning:").or(text.strip_prefix("SyntaxWarning:"));
        let Some(text) = text else { continue };
        let (message, name) = text.split_once(" [-W").unwrap_or((text, ""));
        let Some(clue) = Clue::at(source, line, Origin::Compiler, message) else { continue };
        let rank = if source.language.is_c_or_cpp() {
            USEFUL.iter().position(|start| name.starts_with(start))
        } else if message.contains("escape sequence") {
            None
        } else {
            // javac is asked only for useful warnings, and Python's others are all useful.
            Some(0)
        };
        if let Some(rank) = rank
            && !is_common_in_right_code(name, &clue, column, source)
            && ranked.iter().all(|(_, other)| other.line != line)
        {
            ranked.push((rank, clue));
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, clue)| clue).collect()
}

/// Whether right solutions often get this warning.
fn is_common_in_right_code(name: &str, clue: &Clue, column: usize, source: &SourceFile) -> bool {
    let variable = clue.message.split('\'').nth(1).unwrap_or_default();
    let code = code_only(source.line(clue.line).unwrap_or_default(), source.language);
    if name.starts_with("parentheses") {
        !USEFUL_ABOUT_BRACKETS.iter().any(|sign| clue.message.contains(sign))
    } else if name.starts_with("shadow") {
        // A name that is declared inside brackets is a parameter or a loop's counter.
        let before = code.bytes().take(column);
        before.clone().filter(|&c| c == b'(').count() > before.filter(|&c| c == b')').count()
    } else if name.starts_with("misleading") {
        // Several statements on a line mislead nobody who writes them so.
        code.matches(';').count() > 1 && !code.contains("for")
    } else {
        // Solutions often save a position when they meet a certain character in the input. The
        // compiler does not know that the character is always there.
        name.contains("-uninitialized") && is_set_to_a_variable(variable, source)
    }
}

fn is_set_to_a_variable(name: &str, source: &SourceFile) -> bool {
    let name = name.rsplit(['.', ':']).next().unwrap_or(name);
    let words = words(&source.text, source.language);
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
    fn only_useful_warnings_are_kept_and_the_surest_come_first() {
        let text =
            "void f(int t) {\n  int t;\n  sx = i; count++;\n  if (a = b) f(sx);\n  a || b && c;\n";
        let source =
            SourceFile::new("s.c".as_ref(), text.into(), &BuildOptions::default()).unwrap();
        let words = "\
s.c:1:12: warning: declaration of ‘t’ shadows a global declaration [-Wshadow]
s.c:2:7: warning: unused variable ‘t’ [-Wunused-variable]
s.c:2:7: warning: declaration of ‘t’ shadows a global declaration [-Wshadow]
s.c:4:14: warning: ‘sx’ may be used uninitialized [-Wmaybe-uninitialized]
s.c:3:11: warning: ‘count’ may be used uninitialized [-Wmaybe-uninitialized]
s.c:4:7: warning: suggest parentheses around assignment used as truth value [-Wparentheses]
s.c:5:9: warning: suggest parentheses around ‘&&’ within ‘||’ [-Wparentheses]
s.c:5:9: note: declared here
other.h:5:9: warning: ‘x’ is used uninitialized [-Wuninitialized]";
        let clues = read(words, "s.c", &source);
        assert_eq!(clues.iter().map(|clue| clue.line).collect::<Vec<_>>(), [4, 3, 2]);
        assert_eq!(clues[1].message, "'count' may be used uninitialized");
    }
}
