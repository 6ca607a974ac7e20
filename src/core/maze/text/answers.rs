//! The words YES and NO, as judge output holds them.

pub fn answer_word(yes: bool) -> &'static str {
    if yes { "YES" } else { "NO" }
}

/// A whole output.
pub fn answers_text(answers: impl IntoIterator<Item = bool>) -> String {
    answers.into_iter().map(|yes| if yes { "YES\n" } else { "NO\n" }).collect()
}

/// What a word of an output is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Answer(bool),
    /// An answer that is not all in capitals, which no judge of this problem takes.
    Miscased(bool),
    Other,
}

impl Word {
    pub fn read(text: &[u8]) -> Word {
        match text {
            b"YES" => Word::Answer(true),
            b"NO" => Word::Answer(false),
            _ if text.eq_ignore_ascii_case(b"YES") => Word::Miscased(true),
            _ if text.eq_ignore_ascii_case(b"NO") => Word::Miscased(false),
            _ => Word::Other,
        }
    }
}

/// The words of an answer file. Ctrl-Z and zero-width spaces count as blanks.
pub fn answer_words(text: &str) -> impl Iterator<Item = &str> {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{1A}' || c == '\u{200B}';
    text.split(is_blank).filter(|word| !word.is_empty())
}
