//! Names the known causes behind compiler messages and habits in a source.

use super::{BuildNote, Hint, source};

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

/// The lines that state an error, without the quoted source, and with ASCII quotes.
pub fn errors_in(output: &str) -> String {
    const SIGNS: [&str; 4] = ["error:", "Error:", "undefined reference", ", referenced from"];
    let lines = output.lines().filter(|line| SIGNS.iter().any(|sign| line.contains(sign)));
    lines.collect::<Vec<_>>().join("\n").replace(['‘', '’'], "'")
}

pub fn errors_mention(output: &str, signs: &[&str]) -> bool {
    let errors = errors_in(output);
    signs.iter().any(|sign| errors.contains(sign))
}

/// The header that stopped the compiler, from the words of gcc or of clang.
pub fn missing_header(output: &str) -> Option<String> {
    let errors = errors_in(output);
    let words = errors.split_once("fatal error: ")?.1;
    let (name, _) = words.split_once(": No such file").or(words.split_once(" file not found"))?;
    Some(name.trim_matches('\'').into())
}

/// The causes that show in the source rather than in the compiler's `output`.
pub fn for_refused_source(text: &str, output: &str) -> Vec<Hint> {
    if text.trim().is_empty() {
        return vec![Hint::Empty];
    }
    let mut hints = Vec::new();
    let is_joined = |line: &str| {
        let Some(rest) = line.trim_start().strip_prefix("#include") else {
            return is_a_commented_program(line);
        };
        source::tokens(rest).iter().any(|(_, word)| matches!(*word, "#" | ";" | "{"))
    };
    hints.extend(line_where(text, is_joined).map(|line| Hint::LinesJoined { line }));
    // A page that takes `i<n;i++) a b>` for a tag gives each word in it an empty value.
    let has_attributes = |line: &str| line.matches("=\"\" ").count() > 1 && line.contains('<');
    hints.extend(line_where(text, has_attributes).map(|line| Hint::TakenForTags { line }));

    let has_placeholder =
        |line: &str| ["[图片]", "[表情]"].iter().any(|it| code_of(line).contains(it));
    hints.extend(line_where(text, has_placeholder).map(|line| Hint::Emoticon { line }));
    if is_encoded(text) {
        hints.push(Hint::Encoded);
    }
    if has_lost_its_index(text) {
        hints.push(Hint::IndexLost);
    }

    let errors = errors_in(output);
    let undeclared = errors.lines().next().filter(|line| {
        ["not declared", "undeclared", "name lookup of"].iter().any(|sign| line.contains(sign))
    });
    if let Some(name) = undeclared.and_then(|line| line.split('\'').nth(1)) {
        let words: Vec<&str> = source::tokens(text).into_iter().map(|token| token.1).collect();
        let has = |phrase: &[&str]| words.windows(phrase.len()).position(|part| part == phrase);
        let declared = has(&["for", "(", "int", name]);
        if declared.is_some() && declared < has(&["for", "(", name, "="]) {
            hints.push(Hint::LoopVariable(name.into()));
        }
    }
    hints
}

/// With the line breaks gone, the first comment takes in all that follows it.
fn is_a_commented_program(line: &str) -> bool {
    let comment = &line[code_of(line).len()..];
    let has_all = |signs: [&str; 3]| signs.iter().all(|sign| comment.contains(sign));
    has_all(["main", "YES", ";"]) || has_all(["def ", "YES", "print"])
}

/// As in JSON, an address or a mail's source: an escape stands where each line end or `=` should.
fn is_encoded(text: &str) -> bool {
    const FEWEST_ESCAPES: usize = 10;
    let count = |sign: &str| text.matches(sign).count();
    count("\\n").max(count("%0A")) >= FEWEST_ESCAPES + count("\n") || count("=3D") >= FEWEST_ESCAPES
}

/// A forum takes `[i]` for italics, which leaves loops whose `i` is never used.
fn has_lost_its_index(text: &str) -> bool {
    let has = |line: &str, word| source::tokens(line).iter().any(|token| token.1 == word);
    let with_i: Vec<&str> = text.lines().filter(|line| has(line, "i")).collect();
    let only_counts = |line: &&str| has(line, "for") && !has(line, "[");
    with_i.len() > 1 && with_i.iter().all(only_counts) && text.contains('[')
}

/// What a web page or a keyboard has done to a source that still compiles.
pub fn for_any_source(text: &str) -> Vec<BuildNote> {
    if text.trim().is_empty() {
        return vec![BuildNote::Empty];
    }
    let has_slash = |line: &str| {
        ["YES/n", "NO/n", "'/n'", "'/0'", "YES¥n", "NO¥n"]
            .iter()
            .any(|sign| code_of(line).contains(sign))
    };
    let has_wide_literal = |line: &str| {
        let signs = ["Ｓ'", "Ｄ'", "Ｘ'", "。'", "．'", "％d", "％s", "％c", "%d，%d"];
        signs.iter().any(|sign| code_of(line).contains(sign))
    };
    let slash = line_where(text, has_slash).map(|line| BuildNote::SlashForBackslash { line });
    let wide = line_where(text, has_wide_literal).map(|line| BuildNote::WideLiteral { line });
    let is_bare_guard = |line: &str| {
        line.starts_with("if ")
            && line.contains("main")
            && line.contains("name")
            && !line.contains("__")
    };
    let guard = line_where(text, is_bare_guard).map(|line| BuildNote::UnderscoresLost { line });
    // Python does not mind a source that is all comment.
    let is_joined = |line: &str| line.starts_with('#') && is_a_commented_program(line);
    let joined = line_where(text, is_joined).map(|line| BuildNote::LinesJoined { line });
    [slash, wide, guard, joined].into_iter().flatten().collect()
}

/// A line without the comment at its end.
fn code_of(line: &str) -> &str {
    let code = line.split("//").next().unwrap_or_default();
    code.split("# ").next().unwrap_or_default()
}

/// Counted from 1.
fn line_where(text: &str, is_it: impl Fn(&str) -> bool) -> Option<usize> {
    Some(text.lines().position(is_it)? + 1)
}

pub fn for_errors(output: &str) -> Vec<Hint> {
    let errors = errors_in(output);
    let mut hints = Vec::new();
    for line in errors.lines().filter(|line| line.contains("different kind of")) {
        // The name ends the quoted declaration, as in `'int time [8]'`.
        let declaration = line.split('\'').nth(1).unwrap_or_default();
        let name = declaration.split(['[', '(']).next().unwrap_or_default().trim();
        let name = name.rsplit([' ', '*']).next().unwrap_or_default();
        hints.push(Hint::ClashWithFunction(name.into()));
    }
    let known = ERRORS.iter().filter(|(signs, _)| signs.iter().any(|sign| errors.contains(sign)));
    hints.extend(known.map(|(_, hint)| hint.clone()));
    hints.dedup();
    // An open quote swallows brackets.
    if hints.contains(&Hint::OpenString) {
        hints.retain(|hint| *hint != Hint::EndsEarly);
    }
    hints
}

/// A hint from the warnings of a build of the file `copy` that succeeded.
pub fn for_warnings(output: &str, copy: &str) -> Option<BuildNote> {
    const SIGNS: [&str; 3] =
        ["no return statement", "reaches end of non-void", "does not return a"];
    let warning = output.lines().find(|line| SIGNS.iter().any(|sign| line.contains(sign)))?;
    let line = warning.strip_prefix(copy)?.split(':').nth(1)?;
    Some(BuildNote::MissingReturn { line: line.parse().ok()? })
}

/// Hints about C or C++ that compiles but will not do as its author expects.
pub fn for_c_source(text: &str) -> Vec<BuildNote> {
    let words: Vec<&str> = source::tokens(text).into_iter().map(|token| token.1).collect();
    let mut conditions = 0;
    let mut notes = Vec::new();
    for at in 0..words.len() {
        match words[at..] {
            ["#", "if" | "ifdef" | "ifndef", ..] => conditions += 1,
            ["#", "endif", ..] => conditions -= 1,
            // Under a condition it is most likely switched off for the judge.
            _ if conditions > 0 => {}
            ["freopen", "(", ..] => notes.push(BuildNote::Freopen),
            // Elsewhere these do nothing.
            ["system" | "getch" | "_getch", "(", ..] if cfg!(windows) => {
                notes.push(BuildNote::Pause)
            }
            _ => {}
        }
    }
    let runs_on = |line: &str| line.contains("//") && line.trim_end().ends_with('\\');
    let comment = line_where(text, runs_on).map(|line| BuildNote::CommentRunsOn { line });
    let calls = [BuildNote::Freopen, BuildNote::Pause].into_iter().filter(|it| notes.contains(it));
    calls.chain(comment).collect()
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
    fn only_a_live_freopen_gets_a_hint() {
        let call = "freopen(\"in.txt\", \"r\", stdin);";
        assert_eq!(for_c_source(&format!("#if A\n#endif\n{call}")).len(), 1);
        assert!(for_c_source(&format!("// {call}")).is_empty());
        assert!(for_c_source(&format!("#ifndef ONLINE_JUDGE\n{call}\n#endif")).is_empty());
    }
}
