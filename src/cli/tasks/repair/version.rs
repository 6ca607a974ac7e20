//! The user's program after some edits, and how its places map to the user's file.

use std::ops::Range;

use super::edits::{Edit, EditKind};
use super::syntax::line_at;

#[derive(Clone)]
pub(super) struct Version {
    pub text: String,
    /// Each applies to the text that those before it gave.
    pub edits: Vec<Edit>,
    pub changes: Vec<Change>,
}

/// An edit, as the user is told of it.
#[derive(Clone, Debug)]
pub(crate) struct Change {
    pub kind: EditKind,
    /// In the user's source, as it was read.
    pub mark: Range<usize>,
    pub marked: String,
    pub line: usize,
    /// The other lines that it changes.
    pub more_lines: Vec<usize>,
    /// What it clears or undoes, and the line of that.
    pub related: String,
    pub related_line: Option<usize>,
    /// Of its first splice, without the blanks around them.
    pub old: String,
    pub new: String,
}

impl Version {
    pub fn of(text: String) -> Version {
        Version { text, edits: Vec::new(), changes: Vec::new() }
    }

    pub fn cost(&self) -> u32 {
        self.edits.iter().map(|edit| edit.cost).sum()
    }

    /// `original` is the text before any edit.
    pub fn with(&self, edit: &Edit, original: &str) -> Version {
        let start = self.in_original(edit.mark.start);
        let mark = start..self.in_original(edit.mark.end).max(start);
        let line = line_at(original, start);
        let mut more_lines = Vec::new();
        for splice in edit.splices.iter().filter(|it| !it.text.starts_with("#include")) {
            let other = line_at(original, self.in_original(splice.span.start));
            if other != line && !more_lines.contains(&other) {
                more_lines.push(other);
            }
        }
        let (first, related) = (&edit.splices[0], edit.related.as_ref());
        let (old, new) = (self.text[first.span.clone()].trim().into(), first.text.trim().into());
        let mut next = Version { text: edit.applied_to(&self.text), ..self.clone() };
        next.edits.push(edit.clone());
        next.changes.push(Change {
            kind: edit.kind,
            marked: self.text[edit.mark.clone()].into(),
            mark,
            line,
            more_lines,
            related: related.map_or("", |span| &self.text[span.clone()]).into(),
            related_line: related.map(|span| line_at(original, self.in_original(span.start))),
            old,
            new,
        });
        next
    }

    fn in_original(&self, offset: usize) -> usize {
        self.edits.iter().rev().fold(offset, before_edit)
    }
}

/// An offset within new text goes to the start of what that replaced.
fn before_edit(offset: usize, edit: &Edit) -> usize {
    let mut splices: Vec<_> = edit.splices.iter().collect();
    splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
    // Where the last splice so far ended, in the old text and in the new.
    let (mut old_end, mut new_end) = (0, 0);
    for splice in splices {
        let new_start = new_end + splice.span.start - old_end;
        if offset < new_start {
            break;
        }
        if offset < new_start + splice.text.len() {
            return splice.span.start;
        }
        (old_end, new_end) = (splice.span.end, new_start + splice.text.len());
    }
    old_end + offset - new_end
}
