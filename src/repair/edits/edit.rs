//! A change to the text of a source.

use std::ops::Range;

use super::kinds::EditKind;
use crate::syntax::Node;

/// Text to put in place of other text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub span: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn over(node: Node, text: impl Into<String>) -> Splice {
        Splice { span: node.span(), text: text.into() }
    }

    pub fn at(offset: usize, text: impl Into<String>) -> Splice {
        Splice { span: offset..offset, text: text.into() }
    }

    pub fn overlaps(&self, other: &Splice) -> bool {
        self.span.start < other.span.end && other.span.start < self.span.end
    }
}

/// `text[within]` after the splices. They must lie inside `within`, and must not overlap.
pub fn spliced(text: &str, within: Range<usize>, splices: &[Splice]) -> String {
    let mut in_order: Vec<&Splice> = splices.iter().collect();
    in_order.sort_by_key(|splice| (splice.span.start, splice.span.end));
    let (mut result, mut done) = (String::new(), within.start);
    for splice in in_order {
        result += &text[done..splice.span.start];
        result += &splice.text;
        done = splice.span.end;
    }
    result + &text[done..within.end]
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: EditKind,
    /// The search prefers edits with a lower cost, which are smaller and more likely to be right.
    pub cost: u32,
    pub splices: Vec<Splice>,
    /// The code that a report points at: what is wrong, or what is next to something missing.
    pub highlight: Range<usize>,
    /// The declaration of the variable that it resets, or the statement that it undoes.
    pub related: Option<Range<usize>>,
    /// If a draft cannot switch `splices` on and off, other splices with the same effect that it
    /// can. An empty list means that the edit needs a build of its own.
    pub switchable: Option<Vec<Splice>>,
}

impl Edit {
    /// An edit with the usual cost of its kind.
    pub(crate) fn new(kind: EditKind, highlight: Range<usize>, splices: Vec<Splice>) -> Edit {
        Edit { kind, cost: kind.cost(), splices, highlight, related: None, switchable: None }
    }

    pub fn applied_to(&self, text: &str) -> String {
        spliced(text, 0..text.len(), &self.splices)
    }

    /// Whether this edit is a removal, and `other` may only turn the same code off. A wrong name can do
    /// that from afar by storing where nothing reads, and an added statement by undoing the store.
    pub(crate) fn may_be_disguised_as(&self, other: &Edit) -> bool {
        let is_removal = |edit: &Edit| matches!(edit.kind, EditKind::Remove | EditKind::DropPart);
        let is_inside = |splice: &Splice| {
            self.highlight.start <= splice.span.start && splice.span.end <= self.highlight.end
        };
        is_removal(self)
            && !is_removal(other)
            && (matches!(other.kind, EditKind::Name | EditKind::Exchange | EditKind::Undo)
                || other.splices.iter().all(is_inside))
    }

    /// Ranks the edit after others of its kind.
    pub fn add_cost(&mut self, more: u32) -> &mut Edit {
        self.cost += more;
        self
    }
}
