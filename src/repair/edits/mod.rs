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
mod number_types;
mod operators;
mod output;
mod recursion;
mod repeats;
mod spelling;
mod statements;
mod traps;

use std::hash::BuildHasher;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

pub use edit::{Edit, Splice, spliced};
pub use editor::{Editor, Hints};
pub use kinds::{EditKind, SURE_MISTAKE};
pub use layout::{Slot, removal, replacement};
pub use literals::requoted;
pub use recursion::mark_before_call;
use rustc_hash::{FxBuildHasher, FxHashSet};
pub use spelling::{Spelling, as_operand};

use crate::syntax::{Roles, Tree, Variables};

/// No search gets through more than this. Only a source of many hundred lines has so many.
const MAX_EDITS_OF_A_TEXT: usize = 30_000;

/// How often `edits_unless_stopped` asks whether to stop.
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Every edit of the program, the cheapest first. No two give the same text.
pub fn edits_of(tree: &Tree, hints: &Hints) -> Vec<Edit> {
    edits_for(tree, hints, &[])
}

/// Like [`edits_for`], but gives `None` as soon as `must_stop` is true. An odd source can make any
/// step slow, so the work has a thread of its own, which is then left to end by itself.
pub(crate) fn edits_unless_stopped(
    tree: &Tree,
    hints: &Hints,
    answers: Vec<String>,
    must_stop: impl Fn() -> bool,
) -> Option<Vec<Edit>> {
    let (tree, hints) = (tree.clone(), *hints);
    let (sender, is_working) = mpsc::channel::<()>();
    let worker = thread::spawn(move || {
        let _dropped_at_the_end = sender;
        edits_for(&tree, &hints, &Vec::from_iter(answers.iter().map(String::as_str)))
    });
    while is_working.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
        if must_stop() {
            return None;
        }
    }
    Some(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
}

/// Like [`edits_of`], with the edits that make the output look like these `answers`.
pub(crate) fn edits_for(tree: &Tree, hints: &Hints, answers: &[&str]) -> Vec<Edit> {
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
        editor.edits.retain(is_well_formed);
        step(&mut editor);
    }

    let mut edits = editor.edits;
    edits.retain(is_well_formed);
    edits.sort_by_key(|edit| (edit.cost, edit.highlight.start));
    // Only hashes are kept, since all the texts together could take hundreds of megabytes.
    let hasher = FxBuildHasher;
    let mut seen = FxHashSet::from_iter([hasher.hash_one(&tree.text)]);
    edits.truncate(MAX_EDITS_OF_A_TEXT);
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

#[cfg(test)]
mod tests {
    use tempter_runner::build::Language;

    use super::*;

    #[test]
    fn a_step_that_does_not_end_is_given_up() {
        let tree = Tree::parse("int a = 1;".into(), Language::C).unwrap();
        let stuck = Hints { propose: |_| thread::sleep(Duration::from_hours(1)), ..Hints::NONE };
        assert!(edits_unless_stopped(&tree, &stuck, Vec::new(), || true).is_none());
        let edits = edits_unless_stopped(&tree, &Hints::NONE, Vec::new(), || false).unwrap();
        assert!(edits.iter().any(|edit| edit.applied_to(&tree.text) == "int a = 0;"));
    }
}
