//! Names the known causes behind compiler messages and habits in a source.

use super::diagnostics::{contains_any, errors_in, own_lines};
use super::findings::{BuildNote, Hint};
use super::language::Language;
use super::pasted::has_unusual_space;
use super::scan::{self, Kind};

/// Signs in an error line, and what they mean.
const ERRORS: &[(&[&str], Hint)] = &[
    (
        &["stray '\\", "extended character", "illegal character", "invalid character"],
        Hint::FullWidth,
    ),
    // Newer compilers take full-width punctuation for part of a name.
    (&["；", "，", "（", "）", "\\U0000ff"], Hint::FullWidth),
    (&["missing terminating", "unclosed string literal", "unterminated string"], Hint::OpenString),
    (&["at end of input", "reached end of file", "was never closed"], Hint::EndsEarly),
    (&["reference to `main'", "reference to `WinMain", "\"_main\", referenced"], Hint::NoMain),
    (&["redefinition of 'main'", "redefinition of 'int main("], Hint::TwoMains),
    (&["'O' was not", "'O' undeclared", "before 'II'"], Hint::Misread),
    (&["IndentationError", "TabError"], Hint::Indentation),
    (&["scanf_s", "strcpy_s", "memcpy_s", "freopen_s", "fopen_s"], Hint::VisualCFunction),
    (&["error: reference to"], Hint::ClashWithStd),
    (&["Missing parentheses in call to 'print'"], Hint::Python2),
];

/// The causes of a compile error that show in the source rather than in the compiler's `output`.
pub(super) fn for_refused_source(text: &str, language: Language, output: &str) -> Vec<Hint> {
    if text.trim().is_empty() {
        return vec![Hint::Empty];
    }
    let code = scan::code_only(text, language);
    let mut hints = Vec::new();
    let joined = first_line(&code, has_code_after_include);
    if let Some(line) = joined.or_else(|| comment_that_holds_the_program(text, language)) {
        hints.push(Hint::LinesJoined { line });
    }
    // A page that takes `i<n;i++) a b>` for a tag gives each word in it an empty value.
    let has_attributes = |line: &str| line.matches("=\"\" ").count() > 1 && line.contains('<');
    if let Some(line) = first_line(&scan::without_comments(text, language), has_attributes) {
        hints.push(Hint::TakenForTags { line });
    }
    if let Some(line) = first_line(&code, |line| contains_any(line, &["[图片]", "[表情]"])) {
        hints.push(Hint::Emoticon { line });
    }
    if is_encoded(text) {
        hints.push(Hint::Encoded);
    }
    if has_lost_its_index(&code) {
        hints.push(Hint::IndexLost);
    }
    hints.extend(variable_used_after_its_loop(&code, output).map(Hint::LoopVariable));
    hints
}

fn has_code_after_include(line: &str) -> bool {
    line.trim_start().strip_prefix("#include").is_some_and(|rest| rest.contains(['#', ';', '{']))
}

/// When the line breaks are lost, the first line comment takes in all that follows it. This finds
/// the line of a comment that has the main parts of a program while the code lacks them.
fn comment_that_holds_the_program(text: &str, language: Language) -> Option<usize> {
    let (essential_word, signs): (&str, &[&str]) = match language {
        Language::Python => ("print", &["def ", "print", "(", ":"]),
        _ => ("main", &["main", "(", "{", ";"]),
    };
    if scan::words(text, language).contains(&essential_word) {
        return None;
    }
    first_piece(text, language, Kind::LineComment, |it| signs.iter().all(|sign| it.contains(sign)))
}

/// Whether an escape stands for each line end or `=`, as in JSON, a URL or the source of a mail.
/// Such a text has no code to scan, so all of it is searched.
fn is_encoded(text: &str) -> bool {
    const FEWEST_ESCAPES: usize = 10;
    let count = |sign: &str| text.matches(sign).count();
    count("\\n").max(count("%0A")) >= FEWEST_ESCAPES + count("\n") || count("=3D") >= FEWEST_ESCAPES
}

/// A forum takes `[i]` for italics, which leaves loops whose `i` is never used.
fn has_lost_its_index(code: &str) -> bool {
    let has = |line: &str, word| scan::tokens(line).iter().any(|token| token.1 == word);
    let with_i: Vec<&str> = code.lines().filter(|line| has(line, "i")).collect();
    let is_loop_head = |line: &&str| has(line, "for") && !has(line, "[");
    with_i.len() > 1 && with_i.iter().all(is_loop_head) && code.contains('[')
}

/// The name that the first error calls undeclared, if one `for` declares it and a later one uses
/// it.
fn variable_used_after_its_loop(code: &str, output: &str) -> Option<String> {
    let errors = errors_in(output);
    let first_error = errors.lines().next()?;
    if !contains_any(first_error, &["not declared", "undeclared", "name lookup of"]) {
        return None;
    }
    let name = first_error.split('\'').nth(1)?;
    let words = scan::words(code, Language::Cpp);
    let declared = scan::find_phrase(&words, &["for", "(", "int", name])?;
    let used = scan::find_phrase(&words, &["for", "(", name, "="])?;
    (declared < used).then(|| name.into())
}

/// Notes on what a web page or a keyboard has done to a source that still compiles.
pub(super) fn for_built_source(text: &str, language: Language) -> Vec<BuildNote> {
    if text.trim().is_empty() {
        return vec![BuildNote::Hint(Hint::Empty)];
    }
    let mut notes = Vec::new();
    if let Some(line) = first_piece(text, language, Kind::Literal, has_slash_for_backslash) {
        notes.push(BuildNote::SlashForBackslash { line });
    }
    if let Some(line) = first_piece(text, language, Kind::Literal, has_full_width_input) {
        notes.push(BuildNote::WideLiteral { line });
    }
    if let Some(line) = first_piece(text, language, Kind::Literal, has_unusual_space) {
        notes.push(BuildNote::UnusualSpaceInLiteral { line });
    }
    if language == Language::Python {
        let uncommented = scan::without_comments(text, language);
        if let Some(line) = first_line(&uncommented, is_main_guard_without_underscores) {
            notes.push(BuildNote::UnderscoresLost { line });
        }
        // Python accepts a source that is all comment.
        if let Some(line) = comment_that_holds_the_program(text, language) {
            notes.push(BuildNote::Hint(Hint::LinesJoined { line }));
        }
    }
    notes
}

/// `/n` alone may be meant, as in `y/n`, so in a string it counts only after the commonest answers.
fn has_slash_for_backslash(literal: &str) -> bool {
    contains_any(literal, &["YES/n", "NO/n", "YES¥n", "NO¥n", "'/n'", "'/0'"])
}

/// Whether a character or a format that is meant to match the input was typed in full width.
fn has_full_width_input(literal: &str) -> bool {
    let is_wide = |c| matches!(c, 'Ａ'..='Ｚ' | '。' | '．');
    literal.strip_suffix('\'').is_some_and(|inside| inside.ends_with(is_wide))
        || contains_any(literal, &["％d", "％s", "％c", "%d，%d"])
}

fn is_main_guard_without_underscores(line: &str) -> bool {
    line.starts_with("if ")
        && line.contains("name")
        && line.contains("main")
        && !line.contains("__")
}

/// The number, counted from 1, of the first line that is wanted.
fn first_line(text: &str, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
    Some(text.lines().position(is_wanted)? + 1)
}

/// The line of the first comment or literal of this kind that is wanted.
fn first_piece(
    text: &str,
    language: Language,
    kind: Kind,
    is_wanted: impl Fn(&str) -> bool,
) -> Option<usize> {
    Some(scan::pieces(text, language).find(|it| it.kind == kind && is_wanted(it.text))?.line)
}

/// The causes that show in the compiler's `output`.
pub(super) fn for_errors(output: &str) -> Vec<Hint> {
    let errors = errors_in(output);
    let mut hints = Vec::new();
    for line in errors.lines().filter(|line| line.contains("different kind of")) {
        // The name ends the quoted declaration, as in `'int time [8]'`.
        let declaration = line.split('\'').nth(1).unwrap_or_default();
        let name = declaration.split(['[', '(']).next().unwrap_or_default().trim();
        let name = name.rsplit([' ', '*']).next().unwrap_or_default();
        hints.push(Hint::ClashWithFunction(name.into()));
    }
    let known = ERRORS.iter().filter(|(signs, _)| contains_any(&errors, signs));
    hints.extend(known.map(|(_, hint)| hint.clone()));
    hints.dedup();
    // An open quote hides the brackets after it, so they only seem to be missing.
    if hints.contains(&Hint::OpenString) {
        hints.retain(|hint| *hint != Hint::EndsEarly);
    }
    hints
}

/// A hint from the warnings of a build of the file `copy` that succeeded.
pub(super) fn for_warnings(output: &str, copy: &str) -> Option<BuildNote> {
    const SIGNS: [&str; 3] =
        ["no return statement", "reaches end of non-void", "does not return a"];
    let warning = own_lines(output).find(|line| contains_any(line, &SIGNS))?;
    let line = warning.strip_prefix(copy)?.split(':').nth(1)?;
    Some(BuildNote::MissingReturn { line: line.parse().ok()? })
}

/// A note if the program seems to take its input from another place than it is given. `name` is
/// that of the files for input and output, if the judge uses any.
pub(super) fn for_file_io(text: &str, language: Language, name: Option<&str>) -> Option<BuildNote> {
    match name {
        Some(name)
            if first_piece(text, language, Kind::Literal, |it| it.contains(name)).is_none() =>
        {
            Some(BuildNote::FileNotNamed(name.into()))
        }
        None if always_calls(text, &["freopen"]) => Some(BuildNote::Freopen),
        _ => None,
    }
}

/// Whether C or C++ calls one of these functions. A call under `#if` is most likely switched off for
/// the judge, and does not count.
fn always_calls(text: &str, functions: &[&str]) -> bool {
    let words = scan::words(text, Language::Cpp);
    let mut conditions = 0;
    for at in 0..words.len() {
        match words[at..] {
            ["#", "if" | "ifdef" | "ifndef", ..] => conditions += 1,
            ["#", "endif", ..] => conditions -= 1,
            [name, "(", ..] if conditions <= 0 && functions.contains(&name) => return true,
            _ => {}
        }
    }
    false
}

/// Hints about C or C++ that compiles but will not do as its author expects.
pub(super) fn for_c_source(text: &str) -> Vec<BuildNote> {
    let mut notes = Vec::new();
    if cfg!(windows) {
        if always_calls(text, &["system", "getch", "_getch"]) {
            notes.push(BuildNote::Pause);
        }
    } else if first_piece(text, Language::Cpp, Kind::Literal, |it| it.contains("%I64")).is_some() {
        notes.push(BuildNote::I64Format);
    }
    let runs_on = |comment: &str| comment.trim_end().ends_with('\\');
    if let Some(line) = first_piece(text, Language::Cpp, Kind::LineComment, runs_on) {
        notes.push(BuildNote::CommentRunsOn { line });
    }
    notes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clash_is_named_in_the_words_of_gcc_and_clang() {
        for (line, name) in [
            ("a.cpp:2:9: error: ‘int y1’ redeclared as different kind of entity", "`y1`"),
            ("a.cpp:2:9: error: 'int time [8]' redeclared as different kind of entity", "`time`"),
            ("a.cpp:2:9: error: redefinition of 'y1' as different kind of symbol", "`y1`"),
        ] {
            assert!(for_errors(line)[0].to_string().contains(name), "{line}");
        }
    }

    #[test]
    fn quoted_source_gives_no_hint() {
        assert!(for_errors("a.c:1:1: error: expected ';'\n 1 | x // not scanf_s").is_empty());
    }

    #[test]
    fn a_comment_or_a_string_changes_no_hint() {
        let damage = "a[表情] <b c=\"\" d=\"\" > int main() { puts(\"YES/n\"); 'Ｓ'; }";
        for text in [
            format!("int main() {{ oops; }} // {damage}"),
            format!("/*\n#include <a> {damage}\n// \\\n*/ int main() {{ oops; }}"),
            "int main() { puts(\"[表情] //\\\n\"); }".into(),
        ] {
            assert_eq!(for_refused_source(&text, Language::C, ""), [], "{text}");
            assert_eq!(for_built_source(&text, Language::C), [], "{text}");
            assert_eq!(for_c_source(&text), [], "{text}");
        }
        assert_eq!(for_built_source(&format!("print(1) #{damage}"), Language::Python), []);
        assert_eq!(for_errors("a.c:1:1: error: expected ';'\n 1 | puts(\"error: scanf_s\")"), []);
    }

    #[test]
    fn damage_is_found_after_what_only_looks_like_a_comment() {
        let notes = for_built_source("\nprint(a // 2, 'YES/n', 'Ｓ')", Language::Python);
        assert_eq!(
            notes,
            [BuildNote::SlashForBackslash { line: 2 }, BuildNote::WideLiteral { line: 2 }]
        );
        let notes = for_built_source("# Week 1 def f(): print(1) f()", Language::Python);
        assert_eq!(notes, [BuildNote::Hint(Hint::LinesJoined { line: 1 })]);
    }

    #[test]
    fn only_a_live_freopen_gets_a_hint() {
        let call = "freopen(\"in.txt\", \"r\", stdin);";
        let note = |text: String| for_file_io(&text, Language::C, None);
        assert_eq!(note(format!("#if A\n#endif\n{call}")), Some(BuildNote::Freopen));
        assert_eq!(note(format!("// {call}")), None);
        assert_eq!(note(format!("#ifndef ONLINE_JUDGE\n{call}\n#endif")), None);
    }
}
