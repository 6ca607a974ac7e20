//! Somebody's source as it is shown: a line, a marked line, and a diff.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use tempter_repair::Change;
use tempter_runner::diff::{Stretch, stretches};
use tempter_support::words::Shown;
use textwrap::core::display_width;

use super::screen::{Detail, INDENT, Section, Tone, WIDTH, clip};
use crate::tasks::messages::complaint;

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
    /// In the old text. A line that is added has none.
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

/// `my.cpp:12: words`, and the code below.
pub(super) fn add_line(section: &mut Section, name: &str, line: usize, words: &str, code: &str) {
    let file = Shown(std::path::Path::new(name).file_name().unwrap_or_default());
    section.lead(Tone::Bold, &format!("{file}:{line}:"), &format!(" {words}"));
    section.continued(&clip(&format!("{INDENT}{INDENT}{}", code.trim().replace('\t', " ")), WIDTH));
}

/// The changed code, marked as a compiler would. Of a mark over several lines, only the first is.
pub(super) fn add_marked(section: &mut Section, name: &str, text: &str, changes: &[Change]) {
    let name = Shown(name).to_string();
    let mut snippet = Snippet::source(text).path(&name).fold(true);
    for change in changes {
        let mark = first_line_of(change.highlight.clone(), text);
        snippet = snippet.annotation(AnnotationKind::Primary.span(mark).label(complaint(change)));
    }
    let group = Group::with_level(Level::ERROR).element(snippet);
    let drawn = Renderer::plain().term_width(WIDTH).render(&[group]);
    for line in drawn.lines().filter(|line| line.trim() != "|") {
        let (gutter, rest) = line.split_once('|').unwrap_or((line, ""));
        if !gutter.trim().is_empty() {
            section.verbatim("", &clip(line, WIDTH));
        } else if display_width(line) <= WIDTH {
            section.toned(Tone::Bad, line);
        } else {
            // The label has no room beside its mark.
            let (marks, label) = rest.split_at(rest.rfind("^ ").map_or(0, |last| last + 1));
            section.toned(Tone::Bad, &clip(&format!("{gutter}|{marks}"), WIDTH));
            section.toned(Tone::Bad, &clip(&format!("{gutter}= {}", label.trim()), WIDTH));
        }
    }
}

pub(super) fn first_line_of(mark: Range<usize>, text: &str) -> Range<usize> {
    mark.start..mark.start + text[mark].lines().next().map_or(0, str::len)
}

/// The lines that differ. One that is only added is shown after the line before it.
pub(super) fn add_diff(section: &mut Section, old: &str, new: &str, detail: Detail) {
    let all = diff_lines(old, new);
    let is_added = |index: usize| all.get(index).is_some_and(|it| it.tag == ChangeTag::Insert);
    let shown =
        (0..all.len()).filter(|&index| all[index].tag != ChangeTag::Equal || is_added(index + 1));
    let lines: Vec<&DiffLine> = shown.map(|index| &all[index]).collect();
    let codes: Vec<String> = lines.iter().map(|line| line.code.replace('\t', "    ")).collect();
    let filled = codes.iter().filter(|code| !code.trim().is_empty());
    let indent = filled.map(|code| code.len() - code.trim_start_matches(' ').len()).min();

    for (index, line) in lines.iter().enumerate() {
        let mut code = codes[index].get(indent.unwrap_or(0)..).unwrap_or_default().to_owned();
        if detail == Detail::OneScreen {
            let other = counterpart(&lines, index).map(|other| &codes[other][..]);
            code = fitted(&code, other.and_then(|other| other.get(indent.unwrap_or(0)..)));
        }
        let number = line.number.map(|number| number.to_string()).unwrap_or_default();
        match line.tag {
            ChangeTag::Equal => section.verbatim("", &format!("{number:>4}   {code}")),
            ChangeTag::Delete => section.toned(Tone::Bad, &format!("{number:>4} - {code}")),
            ChangeTag::Insert => section.toned(Tone::Good, &format!("{number:>4} + {code}")),
        };
    }
}

/// The line that replaces this one, or that it replaces.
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

/// A long line loses what it has in common with `other` at its start, and then its end.
fn fitted(code: &str, other: Option<&str>) -> String {
    let (room, other) = (WIDTH - GUTTER, other.unwrap_or_default());
    let same = code.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    if display_width(code).max(display_width(other)) <= room || same <= CONTEXT {
        return clip(code, room);
    }
    clip(&format!("...{}", code.chars().skip(same - CONTEXT).collect::<String>()), room)
}
