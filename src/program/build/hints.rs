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
    (&["conio.h", "windows.h", "stdafx.h", "pch.h"], Hint::WindowsHeader),
    (&["iostream.h"], Hint::OldIostream),
    (
        &["iostream: No such", "cstdio: No such", "'iostream' file not", "'cstdio' file not"],
        Hint::CppInCFile,
    ),
    (&["bits/stdc++.h"], Hint::GccOnlyHeader),
    (&["scanf_s", "gets_s"], Hint::VisualCFunction),
    (&["error: reference to"], Hint::ClashWithStd),
    (&["Missing parentheses in call to 'print'"], Hint::Python2),
];

/// The lines that state an error, without the quoted source, and with ASCII quotes.
pub fn errors_in(output: &str) -> String {
    let lines = output.lines().filter(|line| {
        line.contains("error:") || line.contains("Error:") || line.contains("undefined reference")
    });
    lines.collect::<Vec<_>>().join("\n").replace(['‘', '’'], "'")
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
    for at in 0..words.len() {
        match words[at..] {
            ["#", "if" | "ifdef" | "ifndef", ..] => conditions += 1,
            ["#", "endif", ..] => conditions -= 1,
            // Under a condition it is most likely switched off for the judge.
            ["freopen", "(", ..] if conditions == 0 => return vec![BuildNote::Freopen],
            _ => {}
        }
    }
    Vec::new()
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
        assert!(for_errors("a.c:1:1: error: expected ';'\n 1 | x // not conio.h").is_empty());
    }

    #[test]
    fn only_a_live_freopen_gets_a_hint() {
        let call = "freopen(\"in.txt\", \"r\", stdin);";
        assert_eq!(for_c_source(&format!("#if A\n#endif\n{call}")).len(), 1);
        assert!(for_c_source(&format!("// {call}")).is_empty());
        assert!(for_c_source(&format!("#ifndef ONLINE_JUDGE\n{call}\n#endif")).is_empty());
    }
}
