//! Collects the edits that are proposed for one program.

use tempter_runner::build::Language;

use super::edit::{Edit, Splice};
use super::kinds::EditKind;
use super::layout::Slot;
use super::number_types;
use super::spelling::Spelling;
use crate::syntax::{Node, Roles, Tree, Variables};

/// What a caller knows about its problem, so that more edits can be proposed. [`Hints::NONE`] works
/// for any problem.
#[derive(Clone, Copy)]
pub struct Hints {
    /// How many numbers each case of the input starts with.
    pub header_length: usize,
    /// Numbers that a solution is likely to have in it, such as the problem's bounds.
    pub numbers: &'static [i64],
    /// The characters that have a meaning in the input.
    pub characters: &'static [&'static str],
    /// The fixed words of the output.
    pub words: &'static [&'static str],
    /// Literals other than 0 with which an array of characters may be filled for each case.
    pub fill_characters: &'static [&'static str],
    /// The literals that an element may have held before a search stored this character literal.
    pub characters_before: fn(&str) -> Vec<String>,
    /// A size that is large enough for an array whose size is now this.
    pub larger_size: fn(i64) -> Option<i64>,
    /// A second size to try for an array of one dimension, which may be a queue or a stack.
    pub larger_list_size: fn(i64) -> Option<i64>,
    /// Proposes the problem's own edits inside expressions. It is also called on each macro's body.
    pub propose_in_expressions: fn(&mut Editor),
    /// Proposes the problem's other edits.
    pub propose: fn(&mut Editor),
}

impl Hints {
    pub const NONE: Hints = Hints {
        header_length: 0,
        numbers: &[],
        characters: &[],
        words: &[],
        fill_characters: &[],
        characters_before: |_| Vec::new(),
        larger_size: |size| size.checked_mul(2),
        larger_list_size: |size| size.checked_mul(100),
        propose_in_expressions: |_| {},
        // Each of these needs a build, so a problem whose numbers are small does better without them.
        propose: number_types::propose,
    };
}

/// A program, and the edits proposed for it so far.
pub struct Editor<'a> {
    pub tree: &'a Tree,
    pub language: Language,
    pub spelling: Spelling,
    pub variables: &'a Variables<'a>,
    pub roles: &'a Roles<'a>,
    pub(super) hints: &'a Hints,
    pub(super) edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub(super) fn new(
        tree: &'a Tree,
        variables: &'a Variables<'a>,
        roles: &'a Roles<'a>,
        hints: &'a Hints,
    ) -> Editor<'a> {
        let (language, spelling) = (tree.language, Spelling::of(tree));
        Editor { tree, language, spelling, variables, roles, hints, edits: Vec::new() }
    }

    /// Adds an edit with the usual cost of its kind, and returns it so that the caller can adjust it.
    pub fn propose(&mut self, kind: EditKind, highlight: Node, splices: Vec<Splice>) -> &mut Edit {
        self.edits.push_mut(Edit::new(kind, highlight.span(), splices))
    }

    /// Proposes to put `text` in place of `node`.
    pub fn replace(&mut self, kind: EditKind, node: Node, text: impl Into<String>) -> &mut Edit {
        self.propose(kind, node, vec![Splice::over(node, text)])
    }

    /// Proposes to add a statement.
    pub fn add(&mut self, kind: EditKind, slot: Slot, code: &str) -> &mut Edit {
        self.propose(kind, slot.anchor(), vec![slot.insert(code)])
    }
}
