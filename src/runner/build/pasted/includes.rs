//! Repairs `#include` lines that only Windows accepts, or of which a web page has dropped a part.

use super::lines::{code_lines, is_blank};
use crate::build::language::Language;
use crate::build::scan;

/// The headers that a solution in C needs, each with names that show the need.
const C_HEADERS: [(&str, &[&str]); 5] = [
    ("stdio.h", &["scanf", "printf", "puts"]),
    ("stdbool.h", &["bool", "true"]),
    ("string.h", &["memset", "memcpy", "strlen", "strchr"]),
    ("stdlib.h", &["abs", "exit", "malloc"]),
    ("math.h", &["fabs", "sqrt"]),
];

pub(super) fn restore(lines: &mut [String], language: Language) {
    if !language.is_c_or_cpp() {
        return;
    }
    let mut wanted = missing_headers(&lines.join("\n"), language).into_iter();
    let code_lines = code_lines(lines, language);
    for (line, code) in lines.iter_mut().zip(&code_lines) {
        if is_blank(code) {
            continue;
        }
        // Markdown takes the `#` for a heading.
        let words = scan::tokens(code);
        if matches!(words[..], [(0, "include"), (_, "<"), ..] | [(0, "define"), _, _, ..]) {
            line.insert(0, '#');
        }
        let directive = line.trim().strip_prefix('#').map(str::trim_start);
        let Some(rest) = directive.and_then(|it| it.strip_prefix("include")) else { continue };
        let rest = rest.trim();
        if rest.is_empty() || rest == "<>" {
            *line = wanted.next().map(|name| format!("#include <{name}>")).unwrap_or_default();
        } else if let Some((name, after)) = rest.strip_prefix('<').and_then(|it| it.split_once('>'))
        {
            // Windows ignores the case of a name, and accepts either kind of slash.
            let usual = name.replace(' ', "").replace('\\', "/").to_lowercase();
            if usual != name {
                *line = format!("#include <{usual}>{after}");
            }
        } else if rest != rest.to_lowercase()
            && C_HEADERS.iter().any(|it| rest.trim_matches('"').eq_ignore_ascii_case(it.0))
        {
            *line = line.to_lowercase();
        }
    }
}

/// The headers to put in the `#include` lines that have lost theirs.
fn missing_headers(text: &str, language: Language) -> Vec<&'static str> {
    if language == Language::Cpp {
        return vec!["bits/stdc++.h"];
    }
    let words = scan::words(text, language);
    let uncommented = scan::without_comments(text, language);
    let mut headers = Vec::new();
    for (header, names) in C_HEADERS {
        if !uncommented.contains(header) && words.iter().any(|word| names.contains(word)) {
            headers.push(header);
        }
    }
    headers
}
