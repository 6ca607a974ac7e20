//! Reads what a compiler printed.

/// The compiler's lines, without those like ` 12 | code` in which it quotes the source.
pub(super) fn own_lines(output: &str) -> impl Iterator<Item = &str> {
    let is_quoted_source = |line: &str| {
        line.split_once(" |").is_some_and(|(gutter, _)| gutter.trim().parse::<u32>().is_ok())
    };
    output.lines().filter(move |line| !is_quoted_source(line))
}

/// The lines that state an error, with ASCII quotes.
pub(super) fn errors_in(output: &str) -> String {
    const SIGNS: [&str; 4] = ["error:", "Error:", "undefined reference", ", referenced from"];
    let lines = own_lines(output).filter(|line| contains_any(line, &SIGNS));
    lines.collect::<Vec<_>>().join("\n").replace(['‘', '’'], "'")
}

pub(super) fn errors_mention(output: &str, signs: &[&str]) -> bool {
    contains_any(&errors_in(output), signs)
}

/// The header that gcc or clang could not find.
pub(super) fn missing_header(output: &str) -> Option<String> {
    let errors = errors_in(output);
    let words = errors.split_once("fatal error: ")?.1;
    let (name, _) = words.split_once(": No such file").or(words.split_once(" file not found"))?;
    Some(name.trim_matches('\'').into())
}

pub(super) fn contains_any(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}
