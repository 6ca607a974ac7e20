//! Where a line may be broken. Unicode's own rules would also break `2 2 1/SD/..` and paths.

use tempter_support::is_chinese;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// Chinese characters and punctuation have code points from this one up.
const FIRST_WIDE: char = '\u{3000}';

/// Punctuation that may not start a line, and punctuation that may not end one.
const NEVER_FIRST: [char; 8] = ['，', '。', '、', '；', '：', '？', '）', '”'];
const NEVER_LAST: [char; 2] = ['（', '“'];

pub(super) fn options<'a>(width: usize) -> Options<'a> {
    let separator =
        if is_chinese() { WordSeparator::Custom(chinese_words) } else { WordSeparator::AsciiSpace };
    Options::new(width).word_separator(separator).word_splitter(WordSplitter::NoHyphenation)
}

/// Chinese has no spaces, and may be broken beside any of its characters.
fn chinese_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let (mut words, mut start) = (Vec::new(), 0);
    for (before, (at, after)) in line.chars().zip(line.char_indices().skip(1)) {
        let is_gap = before == ' ' || before >= FIRST_WIDE || after >= FIRST_WIDE;
        let is_forbidden =
            after == ' ' || NEVER_FIRST.contains(&after) || NEVER_LAST.contains(&before);
        if is_gap && !is_forbidden {
            words.push(Word::from(&line[start..at]));
            start = at;
        }
    }
    words.push(Word::from(&line[start..]));
    Box::new(words.into_iter())
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempter_support::Lang;

    #[test]
    fn no_line_begins_with_a_comma_and_no_flag_is_broken() {
        let options = Lang::Chinese.speak_during(|| options(12));
        let lines = textwrap::wrap("距离剪枝写反，请用 --sanitize 再试", options);
        assert_eq!(lines, ["距离剪枝写", "反，请用", "--sanitize", "再试"]);
    }
}
