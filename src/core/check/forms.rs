//! Judge input in the forms in which people have it. Each must read as the same mazes.

use encoding_rs::{GBK, WINDOWS_1252};
use strum::VariantArray;

use crate::generate::rng::Rng;
use crate::maze::text::TERMINATOR;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Form {
    Strict,

    // These change single lines.
    Crlf,
    Cr,
    JoinedLines,
    Tabs,
    LeadingBlanks,
    TrailingBlanks,
    BlankLines,
    SpacedCells,
    SplitHeader,
    LeadingZeros,
    LowerCase,
    NoBreakSpaces,
    IdeographicSpaces,
    ZeroWidthSpaces,
    FullWidth,
    ChineseFullStops,
    Ellipses,

    // These change the whole file.
    NoFinalNewline,
    NoTerminator,
    CtrlZ,
    Utf8Bom,
    Utf16Le,
    Utf16Be,
    Gbk,
    Windows1252,
    Title,
    CodeFence,
    Comment,
    TextAfterTheEnd,
}

impl Form {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Writes strict text in this form.
    pub(super) fn write(self, strict: &str, rng: &mut Rng) -> Vec<u8> {
        let cases = strict.strip_suffix(TERMINATOR).unwrap_or(strict);
        match self {
            Form::NoFinalNewline => rng.pick(&[strict, cases]).trim_end().into(),
            Form::NoTerminator => cases.into(),
            Form::CtrlZ => format!("{}\u{1A}", rng.pick(&[strict, cases])).into(),
            Form::Utf8Bom => with_byte_order_mark(strict, rng).into(),
            Form::Utf16Le => with_byte_order_mark(strict, rng)
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
            Form::Utf16Be => with_byte_order_mark(strict, rng)
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect(),
            Form::Gbk => {
                let form = rng.pick(&[Form::FullWidth, Form::IdeographicSpaces, Form::Ellipses]);
                GBK.encode(&format!("样例输入\r\n{}", form.change_lines(strict, rng))).0.into()
            }
            Form::Windows1252 => {
                let form = rng.pick(&[Form::NoBreakSpaces, Form::Ellipses]);
                WINDOWS_1252.encode(&form.change_lines(strict, rng)).0.into()
            }
            Form::Title => {
                format!("{}\n{strict}", rng.pick(&["Sample Input", "样例输入：", "Input 1\n---"]))
                    .into()
            }
            Form::CodeFence => format!("```text\n{}```\n", rng.pick(&[strict, cases])).into(),
            Form::Comment => format!("/*{}*/", rng.pick(&[strict, cases]).trim_end()).into(),
            Form::TextAfterTheEnd => {
                format!("{strict}{}", rng.pick(&["\n", "YES\n", strict])).into()
            }
            _ => self.change_lines(strict, rng).into(),
        }
    }

    /// Changes every line, or only some, so that the reader also goes back and forth between its
    /// fast path and its slow one.
    fn change_lines(self, strict: &str, rng: &mut Rng) -> String {
        let odds = rng.pick(&[1, 1, 2, 8, strict.lines().count()]);
        let mut text = String::new();
        for line in strict.split_inclusive('\n') {
            if rng.one_in(odds) {
                text += &self.change_line(line, rng);
            } else {
                text += line;
            }
        }
        text
    }

    fn change_line(self, line: &str, rng: &mut Rng) -> String {
        let is_header = line.contains(' ');
        let with_spaces =
            |space: &str| line.replace(' ', space).replace('\n', &format!("{space}\n"));
        match self {
            Form::Crlf => line.replace('\n', "\r\n"),
            Form::Cr => line.replace('\n', "\r"),
            Form::JoinedLines => line.replace('\n', " "),
            Form::Tabs => with_spaces("\t"),
            Form::LeadingBlanks => " ".repeat(rng.between(1, 8)) + line,
            Form::TrailingBlanks => line.replace('\n', " \n"),
            Form::BlankLines => line.replace('\n', rng.pick(&["\n\n", "\n \n\n"])),
            Form::SpacedCells if !is_header => {
                line.chars().flat_map(|c| [' ', c]).skip(1).collect()
            }
            Form::SplitHeader => line.replacen(' ', "\n", rng.between(1, 2)),
            Form::LeadingZeros if is_header => format!("0{}", line.replace(' ', " 0")),
            Form::LowerCase => line.to_lowercase(),
            Form::NoBreakSpaces => with_spaces("\u{A0}"),
            Form::IdeographicSpaces => with_spaces("\u{3000}"),
            Form::ZeroWidthSpaces => with_spaces("\u{200B}"),
            Form::FullWidth => line.chars().map(full_width).collect(),
            Form::ChineseFullStops => line.replace('.', "。"),
            // Several in a row have only one reading if none stands for more than two dots.
            Form::Ellipses if rng.one_in(2) => line.replace("..", "…"),
            Form::Ellipses => line.replacen(rng.pick(&["..", "...", "...."]), "…", 1),
            _ => line.into(),
        }
    }
}

/// A file with a byte order mark comes from an editor, so its lines may be in any form too.
fn with_byte_order_mark(strict: &str, rng: &mut Rng) -> String {
    format!("\u{FEFF}{}", rng.pick(Form::VARIANTS).change_lines(strict, rng))
}

fn full_width(c: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    if c.is_ascii_graphic() { char::from_u32(u32::from(c) + OFFSET).unwrap_or(c) } else { c }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::text::SAMPLE;

    #[test]
    fn every_form_but_the_strict_one_changes_the_text() {
        for &form in Form::VARIANTS {
            let changes = |seed| form.write(SAMPLE, &mut Rng::new(seed, 0)) != SAMPLE.as_bytes();
            assert_eq!((0..10).any(changes), form != Form::Strict, "{form:?}");
        }
    }
}
