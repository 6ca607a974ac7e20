//! A report for the terminal. It is wrapped to 80 columns. Without `--verbose`, its lists are
//! shortened until it fits on one screen.
//!
//! Control characters are replaced in all text that is added. Colour is stored apart from the text,
//! so that a file name or a program's output cannot add escape codes.

use anstyle::{AnsiColor, Style};
use tempter_support::text::clip;
use tempter_support::text::harmless;
use tempter_support::tr;
use tempter_support::words::{Noun, counted};
use textwrap::core::display_width;

use super::wrapping;

pub(crate) const WIDTH: usize = 80;

/// A terminal has 24 rows. One is left for the prompt, and one for a line on standard error.
pub(super) const HEIGHT: usize = 22;

pub(super) const INDENT: &str = "  ";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    OneScreen,
    Everything,
}

#[derive(Clone, Copy)]
pub(crate) enum Tone {
    Bold,
    Good,
    Warning,
    Bad,
}

impl Tone {
    pub fn style(self) -> Style {
        match self {
            Tone::Bold => Style::new().bold(),
            Tone::Good => AnsiColor::Green.on_default().bold(),
            Tone::Warning => AnsiColor::Yellow.on_default().bold(),
            Tone::Bad => AnsiColor::Red.on_default().bold(),
        }
    }
}

/// When the screen is full, the least important sections are shortened first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Importance {
    /// It is never shortened.
    Essential,
    /// Its first row always stays.
    Wanted,
    /// All of its rows may be left out.
    IfThereIsSpace,
}

#[derive(Default)]
pub(crate) struct Screen {
    sections: Vec<Section>,
}

pub(super) struct Section {
    importance: Importance,
    /// Whether it is shown whole or not at all.
    is_whole: bool,
    rows: Vec<Row>,
}

struct Row {
    text: String,
    /// The tone of the start of the text, and the length of that start in bytes.
    lead: Option<(Tone, usize)>,
    /// Whether it continues the sentence of the row before.
    is_continuation: bool,
}

impl Screen {
    /// Begins a section, and returns it to be filled.
    pub(super) fn section(&mut self, importance: Importance) -> &mut Section {
        self.sections.push_mut(Section { importance, is_whole: false, rows: Vec::new() })
    }

    pub(super) fn essential(&mut self) -> &mut Section {
        self.section(Importance::Essential)
    }

    pub(super) fn height(&self) -> usize {
        self.sections.iter().map(|section| section.rows.len()).sum()
    }

    /// The text with colour codes. `console` removes them if the output is not a terminal.
    pub fn render(&self, detail: Detail) -> String {
        let mut text = String::new();
        for (section, height) in self.sections.iter().zip(self.heights(detail)) {
            // A shortened section uses its last row to say how much is missing.
            let is_cut = height < section.rows.len();
            let shown = if is_cut { section.whole_sentences(height - 1) } else { height };
            for row in &section.rows[..shown] {
                text += &row.styled();
                text.push('\n');
            }
            if is_cut {
                let more = counted(section.rows.len() - shown, Noun::MoreLine);
                text += &tr!(
                    "{INDENT}... {more} (--verbose)\n",
                    "{INDENT}... 还有 {more}（--verbose）\n"
                );
            }
        }
        text
    }

    pub(super) fn plain(&self, detail: Detail) -> String {
        anstream::adapter::strip_str(&self.render(detail)).to_string()
    }

    /// How many rows each section gets. Rows are taken from the least important sections, and among
    /// those from the tallest.
    fn heights(&self, detail: Detail) -> Vec<usize> {
        let mut heights: Vec<usize> = self.sections.iter().map(|part| part.rows.len()).collect();
        let mut total = self.height();
        while detail == Detail::OneScreen && total > HEIGHT {
            let can_shrink = |&index: &usize| heights[index] > self.sections[index].min_height();
            let cut_priority = |&index: &usize| {
                let Section { importance, is_whole, .. } = &self.sections[index];
                (importance, !is_whole, heights[index])
            };
            let Some(index) = (0..heights.len()).filter(can_shrink).max_by_key(cut_priority) else {
                break;
            };
            let rows_cut = if self.sections[index].is_whole { heights[index] - 1 } else { 1 };
            heights[index] -= rows_cut;
            total -= rows_cut;
        }
        heights
    }
}

impl Section {
    /// For a failing input, since a part of one is another input.
    pub fn keep_whole(&mut self) -> &mut Section {
        self.is_whole = true;
        self
    }

    /// This includes the row that says how much is missing.
    fn min_height(&self) -> usize {
        match self.importance {
            Importance::Essential => self.rows.len(),
            Importance::Wanted => 2,
            Importance::IfThereIsSpace => 1,
        }
    }

    /// How many of the first `rows` to show. Half a sentence can mislead, so it is shown only if
    /// there is nothing else.
    fn whole_sentences(&self, rows: usize) -> usize {
        (1..=rows).rfind(|&next| !self.rows[next].is_continuation).unwrap_or(rows)
    }

    /// Adds a sentence, and wraps it.
    pub fn say(&mut self, text: impl AsRef<str>) -> &mut Section {
        let options = wrapping::options(WIDTH).subsequent_indent(INDENT);
        for line in harmless(text.as_ref()).replace('\t', " ").lines() {
            for (index, text) in textwrap::wrap(line, &options).into_iter().enumerate() {
                self.rows.push(Row { is_continuation: index > 0, ..Row::new(&text) });
            }
        }
        self
    }

    /// Adds a sentence that starts with `lead` in a tone.
    pub fn lead(
        &mut self,
        tone: Tone,
        lead: impl AsRef<str>,
        rest: impl AsRef<str>,
    ) -> &mut Section {
        let (lead, rest) = (lead.as_ref(), rest.as_ref());
        let first = self.rows.len();
        // A Chinese colon is wide enough without a space.
        let rest = if lead.ends_with('：') { rest.trim_start() } else { rest };
        self.say(format!("{lead}{rest}"));
        self.rows[first].lead = Some((tone, harmless(lead).len()));
        self
    }

    /// Adds lines that must not be wrapped, such as a drawing or a command.
    pub fn verbatim(&mut self, indent: &str, text: impl AsRef<str>) -> &mut Section {
        for line in harmless(text.as_ref()).lines() {
            self.rows.push(Row::new(format!("{indent}{line}").trim_end()));
        }
        self
    }

    /// Adds an unwrapped line, which is shown only together with the sentence before it.
    pub fn continued(&mut self, line: impl AsRef<str>) -> &mut Section {
        self.rows
            .push(Row { is_continuation: true, ..Row::new(harmless(line.as_ref()).trim_end()) });
        self
    }

    /// Adds an unwrapped line in a tone.
    pub fn toned(&mut self, tone: Tone, line: impl AsRef<str>) -> &mut Section {
        let row = self.rows.push_mut(Row::new(harmless(line.as_ref()).trim_end()));
        row.lead = Some((tone, row.text.len()));
        self
    }

    pub fn blank(&mut self) -> &mut Section {
        self.rows.push(Row::new(""));
        self
    }

    /// Adds labels with their values lined up beside them.
    pub fn facts(&mut self, facts: &[Fact]) -> &mut Section {
        let widest = facts.iter().map(|fact| display_width(&fact.label)).max().unwrap_or(0);
        let margin = " ".repeat(INDENT.len() + widest + INDENT.len());
        for Fact { label, value } in facts {
            let padding = " ".repeat(widest - display_width(label));
            let first = format!("{INDENT}{label}{padding}{INDENT}");
            let options =
                wrapping::options(WIDTH).initial_indent(&first).subsequent_indent(&margin);
            self.verbatim("", textwrap::fill(&harmless(value).replace('\t', " "), options));
        }
        self
    }

    /// Adds a table whose first line is its heading. Without `--verbose`, long lines are clipped.
    pub fn table(&mut self, table: impl AsRef<str>, detail: Detail) -> &mut Section {
        let first = self.rows.len();
        for line in table.as_ref().lines() {
            let line = if detail == Detail::OneScreen { clip(line, WIDTH) } else { line.into() };
            self.verbatim("", line);
        }
        if let Some(heading) = self.rows.get_mut(first) {
            heading.lead = Some((Tone::Bold, heading.text.len()));
        }
        self
    }
}

impl Row {
    fn new(text: &str) -> Row {
        Row { text: text.into(), lead: None, is_continuation: false }
    }

    fn styled(&self) -> String {
        let Some((tone, length)) = self.lead else { return self.text.clone() };
        let (lead, rest) = self.text.split_at(self.text.floor_char_boundary(length));
        format!("{0}{lead}{0:#}{rest}", tone.style())
    }
}

pub(super) struct Fact {
    pub label: String,
    pub value: String,
}

pub(super) fn fact(label: impl Into<String>, value: impl Into<String>) -> Fact {
    Fact { label: label.into(), value: value.into() }
}

/// Lines up cells in columns, by their width on the screen. A cell may have several lines. The
/// columns for which `is_numeric` is true are aligned to the right.
pub(super) fn columns(rows: Vec<Vec<String>>, is_numeric: impl Fn(usize) -> bool) -> String {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in &rows {
        for (cell, width) in row.iter().zip(&mut widths) {
            *width = cell.lines().map(display_width).fold(*width, usize::max);
        }
    }
    let mut lines = Vec::new();
    for row in &rows {
        let height = row.iter().map(|cell| cell.lines().count()).fold(1, usize::max);
        for index in 0..height {
            let mut line = String::new();
            for (column, cell) in row.iter().enumerate() {
                let text = cell.lines().nth(index).unwrap_or_default();
                let padding = " ".repeat(widths[column] - display_width(text));
                if is_numeric(column) {
                    line.extend([INDENT, &padding, text]);
                } else {
                    line.extend([INDENT, text, &padding]);
                }
            }
            lines.push(line.trim_end().to_owned());
        }
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_important_lists_are_cut_until_the_screen_fits() {
        let mut screen = Screen::default();
        screen.essential().lead(Tone::Bad, "Verdict", " word".repeat(20));
        screen.section(Importance::Wanted).verbatim("", "long\n".repeat(100));
        screen.section(Importance::Wanted).verbatim("", "short\nshort\n");
        screen.section(Importance::IfThereIsSpace).verbatim("", "extra\n".repeat(5));
        let text = screen.plain(Detail::OneScreen);
        assert_eq!(text.lines().count(), HEIGHT);
        assert!(text.lines().all(|line| line.len() <= WIDTH) && text.starts_with("Verdict"));
        let end =
            "long\n  ... 84 more lines (--verbose)\nshort\nshort\n  ... 5 more lines (--verbose)\n";
        assert!(text.ends_with(end), "{text}");
        assert_eq!(screen.plain(Detail::Everything).lines().count(), 109);
    }

    #[test]
    fn a_list_is_cut_between_sentences() {
        let mut screen = Screen::default();
        let list = screen.section(Importance::Wanted);
        for _ in 0..HEIGHT {
            list.say(format!("{} end.", "x".repeat(WIDTH)));
        }
        let text = screen.plain(Detail::OneScreen);
        assert!(text.ends_with("  end.\n  ... 24 more lines (--verbose)\n"), "{text}");
    }

    #[test]
    fn a_cell_may_have_several_lines_and_a_row_may_be_short() {
        let rows = vec![vec!["a\nbbb".into(), "c\nd\ne".into()], vec!["f".into()]];
        assert_eq!(columns(rows, |_| false), "  a    c\n  bbb  d\n       e\n  f");
    }

    #[test]
    fn chinese_takes_two_columns() {
        let rows = [["迷宫", "1"], ["a", "22"]].map(|row| row.map(String::from).to_vec());
        assert_eq!(columns(rows.into(), |index| index == 1), "  迷宫   1\n  a     22");
        assert_eq!(clip("迷宫迷宫迷宫", 8), "迷宫...");
    }
}
