//! The one scanner that tells a source's code from its comments and literals.
//!
//! It accepts any text, since it mostly reads sources that do not compile.

use super::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A word, or one character of punctuation.
    Token,
    Space,
    LineComment,
    BlockComment,
    /// A string or a character, with its quotes.
    Literal,
}

pub(crate) struct Piece<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// In bytes from the start of the source.
    pub offset: usize,
    /// The line on which it starts, counted from 1.
    pub line: usize,
}

impl Piece<'_> {
    pub fn is_comment(&self) -> bool {
        matches!(self.kind, Kind::LineComment | Kind::BlockComment)
    }
}

/// Cuts `source` into pieces. Together they are the whole source.
pub(crate) fn pieces(source: &str, language: Language) -> impl Iterator<Item = Piece<'_>> {
    let (mut offset, mut line) = (0, 1);
    std::iter::from_fn(move || {
        let (kind, length) = first_piece(&source[offset..], language)?;
        let piece = Piece { kind, text: &source[offset..offset + length], offset, line };
        offset += length;
        line += piece.text.bytes().filter(|&byte| byte == b'\n').count();
        Some(piece)
    })
}

/// The words and punctuation of C or C++ code, each with its offset.
pub fn tokens(source: &str) -> Vec<(usize, &str)> {
    tokens_in(source, Language::Cpp)
}

/// The words and punctuation of the code, each with its offset.
pub fn tokens_in(source: &str, language: Language) -> Vec<(usize, &str)> {
    let tokens = pieces(source, language).filter(|piece| piece.kind == Kind::Token);
    tokens.map(|piece| (piece.offset, piece.text)).collect()
}

/// The words and punctuation of the code.
pub(crate) fn words(source: &str, language: Language) -> Vec<&str> {
    tokens_in(source, language).into_iter().map(|(_, word)| word).collect()
}

/// Where `phrase` first stands in `words`.
pub(crate) fn find_phrase(words: &[&str], phrase: &[&str]) -> Option<usize> {
    words.windows(phrase.len()).position(|part| part == phrase)
}

/// The source with spaces in place of its comments. Offsets and line numbers stay the same.
pub fn without_comments(source: &str, language: Language) -> String {
    blank_out(source, language, |piece| piece.is_comment())
}

/// The source with spaces in place of its comments and its literals. Offsets and line numbers stay
/// the same.
pub fn code_only(source: &str, language: Language) -> String {
    blank_out(source, language, |piece| piece.is_comment() || piece.kind == Kind::Literal)
}

fn blank_out(source: &str, language: Language, is_blanked: fn(&Piece) -> bool) -> String {
    let mut result = String::with_capacity(source.len());
    for piece in pieces(source, language) {
        if is_blanked(&piece) {
            result.extend(piece.text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        } else {
            result += piece.text;
        }
    }
    result
}

pub(super) fn line_comment_start(language: Language) -> &'static str {
    if language == Language::Python { "#" } else { "//" }
}

/// The kind and the length of the piece that `rest` starts with. `None` if `rest` is empty.
fn first_piece(rest: &str, language: Language) -> Option<(Kind, usize)> {
    let first = rest.chars().next()?;
    if let Some(piece) = comment_or_long_literal(rest, language) {
        return Some(piece);
    }
    let length_of_run =
        |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
    Some(if first == '"' || first == '\'' && !is_rust_lifetime(rest, language) {
        (Kind::Literal, literal_length(rest, first))
    } else if first.is_whitespace() {
        (Kind::Space, length_of_run(char::is_whitespace))
    } else {
        let word = length_of_run(|c| c.is_alphanumeric() || c == '_' || c == '$');
        (Kind::Token, word.max(first.len_utf8()))
    })
}

/// The kind and the length of the comment or the triple-quoted string that `rest` starts with.
pub(super) fn comment_or_long_literal(rest: &str, language: Language) -> Option<(Kind, usize)> {
    if rest.starts_with(line_comment_start(language)) {
        return Some((Kind::LineComment, rest.find('\n').unwrap_or(rest.len())));
    }
    let (kind, opening, closing) = match (language, rest.as_bytes()) {
        (Language::Python | Language::Java, [b'"', b'"', b'"', ..]) => (Kind::Literal, 3, "\"\"\""),
        (Language::Python, [b'\'', b'\'', b'\'', ..]) => (Kind::Literal, 3, "'''"),
        (Language::Python, _) => return None,
        (_, [b'/', b'*', ..]) => (Kind::BlockComment, 2, "*/"),
        _ => return None,
    };
    let inside = rest[opening..].find(closing);
    Some((kind, inside.map_or(rest.len(), |inside| opening + inside + closing.len())))
}

/// Whether the `'` that `rest` starts with is that of `'a`, rather than that of `'a'` or `'\n'`.
fn is_rust_lifetime(rest: &str, language: Language) -> bool {
    language == Language::Rust && !rest.starts_with("'\\") && rest.chars().nth(2) != Some('\'')
}

/// A literal that is not closed ends with its line.
fn literal_length(rest: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, c) in rest.char_indices().skip(1) {
        if is_escaped {
            is_escaped = false;
        } else if c == '\\' {
            is_escaped = true;
        } else if c == quote {
            return at + 1;
        } else if c == '\n' {
            return at;
        }
    }
    rest.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_hold_no_tokens() {
        for (language, source, expected) in [
            (Language::C, "a/* b */(\"c\\\"d\", '\"') // e\n作业；/* open", "a ( , ) 作业 ；"),
            (Language::C, "#if 'open\nb", "# if b"),
            (Language::Java, "a \"\"\"\nb\n\"\"\" c", "a c"),
            (Language::Python, "a // b # c\n\"\"\"\nd\n\"\"\" e '#' f", "a / / b e f"),
            (Language::Rust, "&'a b, '\"', c", "& ' a b , , c"),
        ] {
            assert_eq!(words(source, language).join(" "), expected);
        }
    }

    #[test]
    fn blanking_keeps_offsets_and_lines() {
        let source = "a /* é\n*/ \"//\" b";
        assert_eq!(without_comments(source, Language::C), "a      \n   \"//\" b");
        assert_eq!(code_only(source, Language::C), "a      \n        b");
    }
}
