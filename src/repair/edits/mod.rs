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
mod output;
mod recursion;
mod repeats;
mod spelling;
mod statements;
mod traps;

use std::hash::{BuildHasher, RandomState};

pub use edit::{Edit, Splice, spliced};
pub use editor::{Editor, Hints};
pub use kinds::{EditKind, SURE_MISTAKE};
pub use layout::{Slot, removal, replacement};
pub use literals::requoted;
pub use recursion::mark_before_call;
use rustc_hash::FxHashSet;
pub use spelling::{Spelling, as_operand};

use crate::syntax::{Roles, Tree, Variables};

/// No search gets through more than this. Only a source of many hundred lines has so many.
const MAX_EDITS_OF_A_TEXT: usize = 30_000;

/// Every edit of the program, the cheapest first. No two give the same text.
pub fn edits_of(tree: &Tree, hints: &Hints) -> Vec<Edit> {
    edits_for(tree, hints, &[], &|| false)
}

/// Like [`edits_of`], with the edits that make the output look like these `answers`. There are none
/// once `must_stop` is true.
pub(crate) fn edits_for(
    tree: &Tree,
    hints: &Hints,
    answers: &[&str],
    must_stop: &dyn Fn() -> bool,
) -> Vec<Edit> {
    let variables = Variables::of(tree);
    let roles = Roles::of(tree.root(), &variables, hints.header_length);
    let mut editor = Editor::new(tree, &variables, &roles, hints);
    let steps: [&dyn Fn(&mut Editor); 9] = [
        &expressions::propose,
        &statements::propose,
        &additions::propose,
        &hints.propose,
        &recursion::propose,
        &declarations::propose,
        &traps::propose,
        &repeats::propose,
        &macros::propose,
    ];
    output::propose(&mut editor, answers);
    for step in steps {
        if must_stop() {
            return Vec::new();
        }
        editor.edits.retain(is_well_formed);
        step(&mut editor);
    }

    let mut edits = editor.edits;
    edits.retain(is_well_formed);
    edits.sort_by_key(|edit| (edit.cost, edit.highlight.start));
    // Only hashes are kept, since all the texts together could take hundreds of megabytes.
    let hasher = RandomState::new();
    let mut seen = FxHashSet::from_iter([hasher.hash_one(&tree.text)]);
    edits.truncate(MAX_EDITS_OF_A_TEXT);
    edits.retain(|edit| !must_stop() && seen.insert(hasher.hash_one(edit.applied_to(&tree.text))));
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
