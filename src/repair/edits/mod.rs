//! Proposes small changes to a program. None is made for one particular program.
//!
//! Each file proposes the edits of one size, from a token to a declaration. A caller adds those of
//! its own problem through [`Hints`]. An edit need not compile: one that does not is dropped later,
//! when it is built.

mod additions;
mod declarations;
mod edit;
mod editor;
mod expressions;
mod kinds;
mod layout;
mod literals;
mod macros;
mod names;
mod operators;
mod recursion;
mod repeats;
mod spelling;
mod statements;
mod traps;

use std::hash::{BuildHasher, RandomState};

pub use edit::{Edit, Splice, spliced};
pub use editor::{Editor, Hints};
pub use kinds::EditKind;
pub use layout::Slot;
pub use literals::requoted;
pub use recursion::mark_before_call;
use rustc_hash::FxHashSet;
pub use spelling::{Spelling, as_operand};

use crate::syntax::{Roles, Tree, Variables};

/// Every edit of the program, the cheapest first. No two give the same text.
pub fn edits_of(tree: &Tree, hints: &Hints) -> Vec<Edit> {
    let variables = Variables::of(tree);
    let roles = Roles::of(tree.root(), &variables, hints.header_length);
    let mut editor = Editor::new(tree, &variables, &roles, hints);
    expressions::propose(&mut editor);
    statements::propose(&mut editor);
    additions::propose(&mut editor);
    (hints.propose)(&mut editor);
    for &search in &roles.searches {
        recursion::stop_when_flag_is_set(&mut editor, search);
    }
    declarations::propose(&mut editor);
    traps::propose(&mut editor);
    editor.edits.retain(is_well_formed);
    repeats::propose(&mut editor);
    macros::propose(&mut editor);

    let mut edits = editor.edits;
    edits.retain(is_well_formed);
    edits.sort_by_key(|edit| (edit.cost, edit.highlight.start));
    // Only hashes are kept, since all the texts together could take hundreds of megabytes.
    let hasher = RandomState::new();
    let mut seen = FxHashSet::from_iter([hasher.hash_one(&tree.text)]);
    edits.retain(|edit| seen.insert(hasher.hash_one(edit.applied_to(&tree.text))));
    edits
}

/// Code in an unusual order, such as `int static a;`, can give a span that ends before it starts.
fn is_well_formed(edit: &Edit) -> bool {
    let fit_together = |splices: &[Splice]| {
        splices.iter().enumerate().all(|(index, splice)| {
            splice.span.start <= splice.span.end
                && !splices[..index].iter().any(|earlier| earlier.overlaps(splice))
        })
    };
    edit.highlight.start <= edit.highlight.end
        && fit_together(&edit.splices)
        && edit.switchable.as_deref().is_none_or(fit_together)
}
