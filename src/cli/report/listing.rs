//! Shows parts of a source: a line, a marked line, and a diff.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use tempter_repair::Change;
use tempter_runner::diff::{Stretch, stretches};
use tempter_support::text::clip;
use tempter_support::words::Shown;
use tempter_tasks::messages::complaint;
use textwrap::core::display_width;

use super::screen::{Detail, INDENT, Section, Tone, WIDTH};

/// Columns for a line's number and its sign.
const GUTTER: usize = 7;

/// If a line is too long, this many characters stay before the first that has changed.
const CONTEXT: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ChangeTag {
    Equal,
    Delete,
    Insert,
}

/// A line of the old text, of the new one, or of both.
pub(super) struct DiffLine<'a> {
    /// Its number in the old text. An added line has none.
    pub number: Option<usize>,
    pub tag: ChangeTag,
    pub code: &'a str,
}

pub(super) fn diff_lines<'a>(old: &'a str, new: &'a str) -> Vec<DiffLine<'a>> {
    let (old, new): (Vec<&str>, Vec<&str>) = (old.lines().collect(), new.lines().collect());
    let mut lines = Vec::new();
    for Stretch { kept, removed, added } in stretches(&old, &new) {
        for (range, tag) in [(kept, ChangeTag::Equal), (removed, ChangeTag::Delete)] {
            for index in range {
                lines.push(DiffLine { number: Some(index + 1), tag, code: old[index] });
            }
        }
        for code in &new[added] {
            lines.push(DiffLine { number: None, tag: ChangeTag::Insert, code });
        }
    }
    lines
}

/// Adds `my.cpp:12: message`, with the code below it.
pub(super) fn add_line(section: &mut Section, name: &str, line: usize, message: &str, code: &str) {
    let file = Shown(std::path::Path::new(name).file_name().unwrap_or_default());
    section.lead(Tone::Bold, format!("{file}:{line}:"), format!(" {message}"));
    section.continued(clip(&format!("{INDENT}{INDENT}{}", code.trim().replace('\t', " ")), WIDTH));
}

/// Adds the changed code, marked as a compiler would mark it. A mark covers only its first line.
pub(super) fn add_marked(section: &mut Section, name: &str, text: &str, changes: &[Change]) {
    let name = Shown(name).to_string();
    let mut snippet = Snippet::source(text).path(&name).fold(true);
    let last_line = changes.iter().map(|change| change.line).max().unwrap_or(1);
    // The room that is left beside `12 | `.
    let room = WIDTH - format!("{last_line} | ").len();
    let mut footers = Vec::new();
    for change in changes {
        let (mark, label) = (first_line_of(change.highlight.clone(), text), complaint(change));
        let line_up_to_label = text[..mark.end].rsplit('\n').next().unwrap_or_default();
        let width = display_width(&format!("{} {label}", line_up_to_label.replace('\t', "    ")));
        let mut annotation = AnnotationKind::Primary.span(mark);
        if width <= room {
            annotation = annotation.label(label);
        } else {
            footers.push(Level::NOTE.no_name().message(clip(&label, room)));
        }
        snippet = snippet.annotation(annotation);
    }
    let group = Group::with_level(Level::ERROR).element(snippet).elements(footers);
    for line in Renderer::plain().term_width(WIDTH).render(&[group]).lines() {
        // Only the rows of marks and labels have nothing in the gutter.
        if !line.trim_start().starts_with(['|', '=']) {
            section.verbatim("", clip(line, WIDTH));
        } else if line.trim() != "|" {
            section.toned(Tone::Bad, clip(line, WIDTH));
        }
    }
}

/// The part of `mark` that is on its first line.
pub(super) fn first_line_of(mark: Range<usize>, text: &str) -> Range<usize> {
    mark.start..mark.start + text[mark].lines().next().map_or(0, str::len)
}

/// Adds the lines that differ. An added line that replaces none is shown after the line before it.
pub(super) fn add_diff(section: &mut Section, old: &str, new: &str, detail: Detail) {
    let all = diff_lines(old, new);
    let is_added = |index: usize| all.get(index).is_some_and(|it| it.tag == ChangeTag::Insert);
    let shown =
        (0..all.len()).filter(|&index| all[index].tag != ChangeTag::Equal || is_added(index + 1));
    let lines: Vec<&DiffLine> = shown.map(|index| &all[index]).collect();
    let codes: Vec<String> = lines.iter().map(|line| line.code.replace('\t', "    ")).collect();
    let non_blank = codes.iter().filter(|code| !code.trim().is_empty());
    let indent =
        non_blank.map(|code| code.len() - code.trim_start_matches(' ').len()).min().unwrap_or(0);

    for (index, line) in lines.iter().enumerate() {
        let mut code = codes[index].get(indent..).unwrap_or_default().to_owned();
        if detail == Detail::OneScreen {
            let other = counterpart(&lines, index).map(|other| &codes[other][..]);
            code = fit_to_screen(&code, other.and_then(|other| other.get(indent..)));
        }
        let number = line.number.map(|number| number.to_string()).unwrap_or_default();
        match line.tag {
            ChangeTag::Equal => section.verbatim("", format!("{number:>4}   {code}")),
            ChangeTag::Delete => section.toned(Tone::Bad, format!("{number:>4} - {code}")),
            ChangeTag::Insert => section.toned(Tone::Good, format!("{number:>4} + {code}")),
        };
    }
}

/// The index of the line that replaces the one at `index`, or that it replaces.
fn counterpart(lines: &[&DiffLine], index: usize) -> Option<usize> {
    let tag = lines[index].tag;
    let run = lines[..index].iter().rev().take_while(|line| line.tag == tag).count();
    let length = run + lines[index..].iter().take_while(|line| line.tag == tag).count();
    let (other, wanted) = match tag {
        ChangeTag::Delete => (index + length, ChangeTag::Insert),
        ChangeTag::Insert => (index.checked_sub(length)?, ChangeTag::Delete),
        ChangeTag::Equal => return None,
    };
    (lines.get(other)?.tag == wanted).then_some(other)
}

/// Cuts `code` to the width of the screen. A long start that it shares with `other` goes first, so
/// that the difference stays in view.
fn fit_to_screen(code: &str, other: Option<&str>) -> String {
    let (room, other) = (WIDTH - GUTTER, other.unwrap_or_default());
    let same = code.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    if display_width(code).max(display_width(other)) <= room || same <= CONTEXT {
        return clip(code, room);
    }
    clip(&format!("...{}", code.chars().skip(same - CONTEXT).collect::<String>()), room)
}
