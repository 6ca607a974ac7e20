//! The user's program after some edits, and where those edits are in the user's own file.

use std::ops::Range;

use crate::edits::{Edit, EditKind, spliced};

#[derive(Clone)]
pub(crate) struct Version {
    pub text: String,
    /// Each applies to the text that the edits before it give.
    pub edits: Vec<Edit>,
    /// One for each edit.
    pub changes: Vec<Change>,
}

/// An edit, as it is reported to the user. Its positions are in the user's own source.
#[derive(Clone, Debug)]
pub struct Change {
    pub kind: EditKind,
    /// The code to point at.
    pub highlight: Range<usize>,
    pub highlighted: String,
    pub line: usize,
    /// The other lines that it changes.
    pub more_lines: Vec<usize>,
    /// The variable that it resets or the statement that it undoes. Empty for other edits.
    pub related: String,
    pub related_line: Option<usize>,
    /// The text before and after its first splice, without the blanks around it.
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

    /// This version with one more edit. `original` is the text before any edit.
    pub fn with(&self, edit: &Edit, original: &str) -> Version {
        let start = self.in_original(edit.highlight.start);
        let highlight = start..self.in_original(edit.highlight.end).max(start);
        let line = line_at(original, start);
        let mut more_lines = Vec::new();
        for splice in edit.splices.iter().filter(|it| !it.text.starts_with("#include")) {
            let other = line_at(original, self.in_original(splice.span.start));
            if other != line && !more_lines.contains(&other) {
                more_lines.push(other);
            }
        }
        let (first, related) = (&edit.splices[0], edit.related.as_ref());
        // A space in a literal matters, so its quotes are shown too.
        let highlighted = &self.text[edit.highlight.clone()];
        let is_in_literal = highlighted.starts_with(['"', '\''])
            && first.span == (edit.highlight.start + 1..edit.highlight.end - 1);
        let span = if is_in_literal { &edit.highlight } else { &first.span };
        let new = spliced(&self.text, span.clone(), std::slice::from_ref(first));
        let (old, new) = (self.text[span.clone()].trim().into(), new.trim().into());
        let mut next = Version { text: edit.applied_to(&self.text), ..self.clone() };
        next.edits.push(edit.clone());
        next.changes.push(Change {
            kind: edit.kind,
            highlighted: highlighted.into(),
            highlight,
            line,
            more_lines,
            related: related.map_or("", |span| &self.text[span.clone()]).into(),
            related_line: related.map(|span| line_at(original, self.in_original(span.start))),
            old,
            new,
        });
        next
    }

    /// The changes for a report. One that only alters what an earlier one added is joined with that.
    pub fn joined_changes(&self) -> Vec<Change> {
        let mut joined: Vec<Change> = Vec::new();
        for change in &self.changes {
            let is_in_added_text = change.highlight.is_empty() && !change.old.is_empty();
            let adds_it = |it: &&mut Change| it.line == change.line && it.new.contains(&change.old);
            match joined.iter_mut().find(adds_it).filter(|_| is_in_added_text) {
                Some(earlier) => earlier.new = earlier.new.replacen(&change.old, &change.new, 1),
                None => joined.push(change.clone()),
            }
        }
        joined
    }

    /// The line of the user's source in which this offset of the text is.
    pub fn line_of(&self, offset: usize, original: &str) -> usize {
        line_at(original, self.in_original(offset))
    }

    /// The same version without one of its edits. `None` if a later edit builds on that one.
    pub fn without(&self, index: usize, original: &str) -> Option<Version> {
        let mut version = Version::of(original.into());
        for edit in &self.edits[..index] {
            version = version.with(edit, original);
        }
        // The edit that is left out, as it would apply to `version`.
        let mut left_out = self.edits[index].clone();
        for edit in &self.edits[index + 1..] {
            let back = |span: &Range<usize>| {
                before_edit(span.start, &left_out)..before_edit(span.end, &left_out)
            };
            let (mut moved, text_with_it) = (edit.clone(), left_out.applied_to(&version.text));
            for splice in &mut moved.splices {
                let span = back(&splice.span);
                if version.text.get(span.clone())? != &text_with_it[splice.span.clone()] {
                    return None;
                }
                splice.span = span;
            }
            (moved.highlight, moved.related) =
                (back(&edit.highlight), edit.related.as_ref().map(back));
            for splice in &mut left_out.splices {
                if moved.splices.iter().any(|other| other.overlaps(splice)) {
                    return None;
                }
                let earlier =
                    moved.splices.iter().filter(|other| other.span.end <= splice.span.start);
                let (added, removed) =
                    earlier.fold((0, 0), |(a, r), it| (a + it.text.len(), r + it.span.len()));
                splice.span =
                    splice.span.start + added - removed..splice.span.end + added - removed;
            }
            version = version.with(&moved, original);
            // Two insertions at one place may come in either order.
            if left_out.applied_to(&version.text) != edit.applied_to(&text_with_it) {
                return None;
            }
        }
        Some(version)
    }

    fn in_original(&self, offset: usize) -> usize {
        self.edits.iter().rev().fold(offset, before_edit)
    }
}

/// Maps an offset in the edited text to the text before the edit. An offset inside new text maps to
/// the start of what that replaced.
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

/// Counted from 1.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::edits::Splice;

    pub fn edit(span: Range<usize>, text: &str) -> Edit {
        Edit::new(EditKind::Name, span.clone(), vec![Splice { span, text: text.into() }])
    }

    #[test]
    fn a_later_edit_is_placed_in_the_users_own_lines() {
        let original = "a\nb\nc\n";
        let first = Version::of(original.into()).with(&edit(0..0, "new\nlines\n"), original);
        let start = first.text.find('c').unwrap();
        let second = first.with(&edit(start..start + 1, "d"), original);
        assert_eq!(second.text, "new\nlines\na\nb\nd\n");
        let change = &second.changes[1];
        assert_eq!((change.line, &original[change.highlight.clone()]), (3, "c"));
    }

    #[test]
    fn an_edit_can_be_left_out_unless_a_later_one_builds_on_it() {
        let original = "a b c";
        let edits = [edit(2..3, "two"), edit(0..1, "one"), edit(8..9, "three"), edit(0..3, "1")];
        let all =
            edits.iter().fold(Version::of(original.into()), |it, edit| it.with(edit, original));
        let without = |index| all.without(index, original).map(|version| version.text);
        assert_eq!(
            [0, 1, 2].map(without),
            [Some("1 b three".into()), None, Some("1 two c".into())]
        );
    }

    #[test]
    fn an_edit_of_added_text_is_placed_where_that_was_added() {
        let original = "a\nb\n";
        let first = Version::of(original.into()).with(&edit(2..2, "x\ny\n"), original);
        let mut second = first.with(&edit(4..5, "z"), original);
        assert_eq!(Vec::from_iter(second.joined_changes().iter().map(|it| &it.new)), ["x\nz"]);
        let change = second.changes.remove(1);
        assert_eq!((change.line, change.highlight, &*change.old), (2, 2..2, "y"));
    }

    #[test]
    fn the_other_lines_of_an_edit_are_listed_but_not_that_of_a_new_include() {
        let (original, mut edit) = ("a\nb\nc\n", edit(2..3, "x"));
        edit.splices.extend([Splice::at(4, "y"), Splice::at(0, "#include <string.h>\n")]);
        assert_eq!(Version::of(original.into()).with(&edit, original).changes[0].more_lines, [3]);
    }
}
