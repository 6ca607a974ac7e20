//! Splits a line of compiler flags as a shell would, but keeps the backslashes of Windows paths.

/// `None` if a quote is not closed.
pub fn split_flags(line: &str) -> Option<Vec<String>> {
    split(line, cfg!(windows))
}

/// Doubles the backslashes that belong to paths, and then splits as a shell does. On Windows that
/// is every backslash, and elsewhere one before a letter or a digit.
fn split(line: &str, is_windows: bool) -> Option<Vec<String>> {
    let (mut for_a_shell, mut open_quote) = (String::new(), None);
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        for_a_shell.push(c);
        match c {
            '\\' if open_quote == Some('\'') => {}
            '\\' if is_windows || chars.peek().is_some_and(|next| next.is_alphanumeric()) => {
                for_a_shell.push('\\');
            }
            '\\' => for_a_shell.extend(chars.next()),
            _ if open_quote == Some(c) => open_quote = None,
            '"' | '\'' if open_quote.is_none() => open_quote = Some(c),
            _ => {}
        }
    }
    shlex::split(&for_a_shell)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_keeps_its_backslashes_however_it_is_quoted() {
        for is_windows in [false, true] {
            let words = split(r#"-IC:\libs\头文件 "-IC:\my libs\inc" 'C:\a'"#, is_windows).unwrap();
            assert_eq!(words, [r"-IC:\libs\头文件", r"-IC:\my libs\inc", r"C:\a"]);
        }
        assert_eq!(split(r#"-I"C:\a\" ..\..\_b\"#, true).unwrap(), [r"-IC:\a\", r"..\..\_b\"]);
    }

    #[test]
    fn a_shells_escapes_hold_on_unix() {
        let words = split(r#"-DNAME=\"a\" my\ file a\\b"#, false).unwrap();
        assert_eq!(words, ["-DNAME=\"a\"", "my file", r"a\b"]);
        assert_eq!(split("'open", false), None);
    }
}
