//! Which lines differ between two texts.

use std::ops::Range;

use imara_diff::{Algorithm, Diff, InternedInput};

/// Some lines that both texts have, and the change that follows them. Any of the ranges may be
/// empty.
#[derive(Debug, PartialEq)]
pub struct Stretch {
    /// In the old text.
    pub kept: Range<usize>,
    /// In the old text.
    pub removed: Range<usize>,
    /// In the new text.
    pub added: Range<usize>,
}

/// Compares two texts line by line. The stretches cover all of the old text, in order.
pub fn stretches(old: &[&str], new: &[&str]) -> Vec<Stretch> {
    let mut input = InternedInput::default();
    input.update_before(old.iter().copied());
    input.update_after(new.iter().copied());
    let mut diff = Diff::compute(Algorithm::MyersMinimal, &input);
    diff.postprocess_no_heuristic(&input);

    let mut stretches = Vec::new();
    let mut done = 0;
    for hunk in diff.hunks() {
        let removed = hunk.before.start as usize..hunk.before.end as usize;
        let added = hunk.after.start as usize..hunk.after.end as usize;
        let kept = done..removed.start;
        done = removed.end;
        stretches.push(Stretch { kept, removed, added });
    }
    let (removed, added) = (old.len()..old.len(), new.len()..new.len());
    stretches.push(Stretch { kept: done..old.len(), removed, added });
    stretches
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every text of up to four lines, each of which is one of three.
    fn short_texts() -> Vec<Vec<&'static str>> {
        let mut texts = vec![Vec::new()];
        let mut next = 0;
        while texts[next].len() < 4 {
            for line in ["a", "b", "}"] {
                texts.push([&texts[next][..], &[line]].concat());
            }
            next += 1;
        }
        texts
    }

    #[test]
    fn both_texts_can_be_rebuilt_from_the_stretches() {
        let texts = short_texts();
        for old in &texts {
            for new in &texts {
                let (mut before, mut after) = (Vec::<&str>::new(), Vec::<&str>::new());
                for Stretch { kept, removed, added } in stretches(old, new) {
                    before.extend(old[kept.clone()].iter().chain(&old[removed]));
                    after.extend(old[kept].iter().chain(&new[added]));
                }
                assert_eq!((&before, &after), (old, new));
            }
        }
    }

    #[test]
    fn only_the_changed_line_is_replaced() {
        let found = stretches(&["}", "a", "}"], &["}", "b", "}"]);
        assert_eq!(found[0], Stretch { kept: 0..1, removed: 1..2, added: 1..2 });
        assert_eq!(found[1..], [Stretch { kept: 2..3, removed: 3..3, added: 3..3 }]);
    }
}
