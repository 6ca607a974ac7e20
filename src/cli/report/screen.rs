//! A report for the terminal. It is wrapped to 80 columns and, unless all of it is asked for, its
//! lists are cut short until it fits on one screen.
//!
//! All text is made harmless on its way in, and colour is kept apart from it.

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, Table, presets};
use tempter_support::format_either;
use tempter_support::text::harmless;
use tempter_support::words::{Noun, counted};
use textwrap::core::display_width;

use super::wrapping;

pub(crate) const WIDTH: usize = 80;

/// Of 24 rows, one is for the prompt and one for a line on standard error.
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

/// What is cut first when the screen is full.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Importance {
    Essential,
    /// Its first line always stays.
    Wanted,
    IfThereIsSpace,
}

#[derive(Default)]
pub(crate) struct Screen {
    sections: Vec<Section>,
}

pub(super) struct Section {
    importance: Importance,
    rows: Vec<Row>,
}

struct Row {
    text: String,
    /// The tone of its first so many bytes.
    lead: Option<(Tone, usize)>,
    /// Whether it goes on with the sentence of the row before.
    is_continuation: bool,
}

impl Screen {
    /// Begins a section, and returns it to be filled.
    pub(super) fn section(&mut self, importance: Importance) -> &mut Section {
        self.sections.push_mut(Section { importance, rows: Vec::new() })
    }

    pub(super) fn essential(&mut self) -> &mut Section {
        self.section(Importance::Essential)
    }

    pub(super) fn height(&self) -> usize {
        self.sections.iter().map(|section| section.rows.len()).sum()
    }

    /// With colour codes, which are taken out again unless the output is a terminal.
    pub fn render(&self, detail: Detail) -> String {
        let mut text = String::new();
        for (section, height) in self.sections.iter().zip(self.heights(detail)) {
            // A section that is cut short gives its last row to saying so.
            let is_cut = height < section.rows.len();
            let shown = if is_cut { section.whole_sentences(height - 1) } else { height };
            for row in &section.rows[..shown] {
                text += &row.styled();
                text.push('\n');
            }
            if is_cut {
                let more = counted(section.rows.len() - shown, Noun::MoreLine);
                text += &format_either!(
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

    /// The rows that each section gets. They are taken from the least important, tallest first.
    fn heights(&self, detail: Detail) -> Vec<usize> {
        let mut heights: Vec<usize> = self.sections.iter().map(|part| part.rows.len()).collect();
        let mut total = self.height();
        while detail == Detail::OneScreen && total > HEIGHT {
            let can_shrink = |&index: &usize| heights[index] > self.sections[index].least_height();
            let first_to_go = |&index: &usize| (self.sections[index].importance, heights[index]);
            let Some(index) = (0..heights.len()).filter(can_shrink).max_by_key(first_to_go) else {
                break;
            };
            heights[index] -= 1;
            total -= 1;
        }
        heights
    }
}

impl Section {
    fn least_height(&self) -> usize {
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

    /// A sentence, wrapped.
    pub fn say(&mut self, text: impl AsRef<str>) -> &mut Section {
        let options = wrapping::options(WIDTH).subsequent_indent(INDENT);
        for line in harmless(text.as_ref()).replace('\t', " ").lines() {
            for (index, text) in textwrap::wrap(line, &options).into_iter().enumerate() {
                self.rows.push(Row { is_continuation: index > 0, ..Row::new(&text) });
            }
        }
        self
    }

    /// A sentence whose first words stand out.
    pub fn lead(
        &mut self,
        tone: Tone,
        lead: impl AsRef<str>,
        rest: impl AsRef<str>,
    ) -> &mut Section {
        let (lead, rest) = (lead.as_ref(), rest.as_ref());
        let first = self.rows.len();
        // A full-width colon has its space built in.
        let rest = if lead.ends_with('：') { rest.trim_start() } else { rest };
        self.say(format!("{lead}{rest}"));
        self.rows[first].lead = Some((tone, harmless(lead).len()));
        self
    }

    /// Lines that must stay as they are, such as a drawing or a command.
    pub fn verbatim(&mut self, indent: &str, text: impl AsRef<str>) -> &mut Section {
        for line in harmless(text.as_ref()).lines() {
            self.rows.push(Row::new(format!("{indent}{line}").trim_end()));
        }
        self
    }

    /// One such line, which is shown only with the sentence before it.
    pub fn continued(&mut self, line: impl AsRef<str>) -> &mut Section {
        self.rows
            .push(Row { is_continuation: true, ..Row::new(harmless(line.as_ref()).trim_end()) });
        self
    }

    /// One such line, in a tone.
    pub fn toned(&mut self, tone: Tone, line: impl AsRef<str>) -> &mut Section {
        let row = self.rows.push_mut(Row::new(harmless(line.as_ref()).trim_end()));
        row.lead = Some((tone, row.text.len()));
        self
    }

    pub fn blank(&mut self) -> &mut Section {
        self.rows.push(Row::new(""));
        self
    }

    /// Labels with their values lined up beside them.
    pub fn facts(&mut self, facts: &[Fact]) -> &mut Section {
        let widest = facts.iter().map(|fact| display_width(&fact.label)).max().unwrap_or(0);
        let margin = " ".repeat(INDENT.len() + widest + INDENT.len());
        for Fact { label, value } in facts {
            let first =
                format!("{INDENT}{label}{}", &margin[INDENT.len() + display_width(label)..]);
            let options =
                wrapping::options(WIDTH).initial_indent(&first).subsequent_indent(&margin);
            self.verbatim("", &textwrap::fill(&harmless(value).replace('\t', " "), options));
        }
        self
    }

    /// A table whose first line is its heading. On one screen, a long line loses its end.
    pub fn table(&mut self, table: impl AsRef<str>, detail: Detail) -> &mut Section {
        let first = self.rows.len();
        for line in table.as_ref().lines() {
            self.verbatim(
                "",
                &if detail == Detail::OneScreen { clip(line, WIDTH) } else { line.into() },
            );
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

/// Cells in columns that line up, Chinese included. Those of `numeric` are aligned to the right.
pub(super) fn columns(rows: Vec<Vec<String>>, numeric: impl Fn(usize) -> bool) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((INDENT.len() as u16, 0));
        if numeric(index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// One line of at most `width` columns.
pub(crate) fn clip(line: &str, width: usize) -> String {
    const ELLIPSIS: &str = "...";
    if display_width(line) <= width {
        return line.into();
    }
    let mut clipped = String::new();
    for c in line.chars() {
        clipped.push(c);
        if display_width(&clipped) + ELLIPSIS.len() > width {
            clipped.pop();
            break;
        }
    }
    clipped + ELLIPSIS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_important_lists_are_cut_until_the_screen_fits() {
        let mut screen = Screen::default();
        screen.essential().lead(Tone::Bad, "Verdict", &" word".repeat(20));
        screen.section(Importance::Wanted).verbatim("", &"long\n".repeat(100));
        screen.section(Importance::Wanted).verbatim("", "short\nshort\n");
        screen.section(Importance::IfThereIsSpace).verbatim("", &"extra\n".repeat(5));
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
            list.say(&format!("{} end.", "x".repeat(WIDTH)));
        }
        let text = screen.plain(Detail::OneScreen);
        assert!(text.ends_with("  end.\n  ... 24 more lines (--verbose)\n"), "{text}");
    }

    #[test]
    fn chinese_takes_two_columns() {
        let rows = [["迷宫", "1"], ["a", "22"]].map(|row| row.map(String::from).to_vec());
        assert_eq!(columns(rows.into(), |index| index == 1), "  迷宫   1\n  a     22");
        assert_eq!(clip("迷宫迷宫迷宫", 8), "迷宫...");
    }
}
