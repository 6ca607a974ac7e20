//! Small changes to a program. None is made for any one program or mistake.
//!
//! Each file proposes the edits of one size, from a token to a declaration. An edit need not compile:
//! those that do not are found out when they are built.

mod additions;
mod cuts;
mod declarations;
mod expressions;
mod kinds;
mod layout;
mod literals;
mod macros;
mod names;
mod operators;
mod repeats;
mod spelling;
mod statements;
mod steps;
#[cfg(test)]
mod tests;
mod traps;

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

pub(crate) use kinds::EditKind;
use rustc_hash::FxHashSet;
use spelling::Spelling;

use super::syntax::{Node, Roles, Tree, Variables};
use tempter_runner::build::Language;

/// Text to put in place of other text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Splice {
    pub span: Range<usize>,
    pub text: String,
}

impl Splice {
    pub(super) fn over(node: Node, text: impl Into<String>) -> Splice {
        Splice { span: node.span(), text: text.into() }
    }

    pub(super) fn at(offset: usize, text: impl Into<String>) -> Splice {
        Splice { span: offset..offset, text: text.into() }
    }

    pub(super) fn overlaps(&self, other: &Splice) -> bool {
        self.span.start < other.span.end && other.span.start < self.span.end
    }
}

/// `text[within]` with the splices made. They must lie within it, and not overlap.
pub(super) fn spliced(text: &str, within: Range<usize>, splices: &[Splice]) -> String {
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
pub(crate) struct Edit {
    pub kind: EditKind,
    /// The lower, the smaller and the likelier.
    pub cost: u32,
    pub splices: Vec<Splice>,
    /// The code at fault, or that beside which something is missing.
    pub mark: Range<usize>,
    /// What it clears or undoes.
    pub related: Option<Range<usize>>,
    /// Splices with the same effect that a draft can switch on and off, if `splices` are not such.
    pub switchable: Option<Vec<Splice>>,
}

impl Edit {
    pub fn applied_to(&self, text: &str) -> String {
        spliced(text, 0..text.len(), &self.splices)
    }

    /// Ranks it after others of its kind.
    fn costs_more(&mut self, more: u32) -> &mut Edit {
        self.cost += more;
        self
    }
}

/// A program, and the edits proposed for it so far.
struct Editor<'a> {
    tree: &'a Tree,
    language: Language,
    spelling: Spelling,
    variables: &'a Variables<'a>,
    roles: &'a Roles<'a>,
    edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    fn new(tree: &'a Tree, variables: &'a Variables<'a>, roles: &'a Roles<'a>) -> Editor<'a> {
        let (language, spelling) = (tree.language, Spelling::of(tree));
        Editor { tree, language, spelling, variables, roles, edits: Vec::new() }
    }

    fn propose(&mut self, kind: EditKind, mark: Node, splices: Vec<Splice>) -> &mut Edit {
        self.edits.push_mut(Edit {
            kind,
            cost: kind.cost(),
            splices,
            mark: mark.span(),
            related: None,
            switchable: None,
        })
    }

    fn replace(&mut self, kind: EditKind, node: Node, text: impl Into<String>) -> &mut Edit {
        self.propose(kind, node, vec![Splice::over(node, text)])
    }

    fn propose_within_expressions(&mut self) {
        operators::propose(self);
        literals::propose(self);
        names::propose(self);
        expressions::propose(self);
    }
}

/// Every edit that gives another text, cheapest first.
pub(super) fn edits_of(tree: &Tree) -> Vec<Edit> {
    let variables = Variables::of(tree);
    let roles = Roles::of(tree.root(), &variables);
    let mut editor = Editor::new(tree, &variables, &roles);
    editor.propose_within_expressions();
    statements::propose(&mut editor);
    additions::propose(&mut editor);
    cuts::propose(&mut editor);
    steps::propose(&mut editor);
    declarations::propose(&mut editor);
    traps::propose(&mut editor);
    editor.edits.retain(is_sound);
    repeats::propose(&mut editor);
    macros::propose(&mut editor);

    let mut edits = editor.edits;
    edits.sort_by_key(|edit| (edit.cost, edit.mark.start));
    let hasher = RandomState::new();
    let mut seen = FxHashSet::from_iter([hasher.hash_one(&tree.text)]);
    edits
        .retain(|edit| is_sound(edit) && seen.insert(hasher.hash_one(edit.applied_to(&tree.text))));
    edits
}

/// Code in an unusual order, such as `int static a;`, can give a span that ends before it starts.
fn is_sound(edit: &Edit) -> bool {
    let fit_together = |splices: &[Splice]| {
        splices.iter().enumerate().all(|(index, splice)| {
            splice.span.start <= splice.span.end
                && !splices[..index].iter().any(|earlier| earlier.overlaps(splice))
        })
    };
    edit.mark.start <= edit.mark.end
        && fit_together(&edit.splices)
        && edit.switchable.as_deref().is_none_or(fit_together)
}
