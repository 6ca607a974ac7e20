use std::collections::HashSet;

use super::forks::{Owner, Switch};
use super::run::even_chunks;
use super::*;
use crate::edits::EditKind;

const SOURCE: &str = "int a[5];
int f(int n) {
    if (n < 2) return 1;
    a[n] = n + 1;
    return f(n - 1);
}
";

fn tree() -> Tree {
    Tree::parse(SOURCE.into(), Language::C).unwrap()
}

/// Replaces the text between the two `|` of `place`.
fn edit(place: &str, new: &str) -> Edit {
    let start = SOURCE.find(&place.replace('|', "")).unwrap() + place.find('|').unwrap();
    let span = start..start + place.split('|').nth(1).unwrap().len();
    Edit::new(EditKind::Operator, span.clone(), vec![Splice { span, text: new.into() }])
}

fn switchable(edits: &[Edit]) -> Vec<SwitchableEdit> {
    let tree = tree();
    let variables = Variables::of(&tree);
    let with_sites =
        |(index, edit)| SwitchableEdit { index, sites: sites_of(edit, &tree, &variables).unwrap() };
    edits.iter().enumerate().map(with_sites).collect()
}

fn three_edits() -> Vec<SwitchableEdit> {
    switchable(&[edit("n |<| 2", "<="), edit("n |<| 2", ">"), edit("n |+| 1", "-")])
}

#[test]
fn a_site_is_the_smallest_code_that_can_be_chosen_at_run_time() {
    let site = |place, new| {
        let site = switchable(&[edit(place, new)]).remove(0).sites.remove(0).0;
        (site.kind, &SOURCE[site.span])
    };
    assert_eq!(site("n |<| 2", "<="), (SiteKind::Condition, "n < 2"));
    assert_eq!(site("n |+| 1", "-"), (SiteKind::Number, "n + 1"));
    assert_eq!(site("] |=| n", "+="), (SiteKind::Statement, "a[n] = n + 1;"));
    assert_eq!(site("||    return f", "n++;"), (SiteKind::Gap, ""));
    let tree = tree();
    assert!(sites_of(&edit("a[|5|]", "9"), &tree, &Variables::of(&tree)).is_none());
}

#[test]
fn edits_of_one_site_share_a_fork() {
    let forks = Forks::of(&three_edits());
    assert_eq!([0, 1, 2].map(|position| forks.selector(position)), ["0 1", "0 2", "1 1"]);
}

#[test]
fn each_version_has_a_line_of_its_own_in_the_draft() {
    let draft = text::write(&tree(), &Forks::of(&three_edits()).all, &[]);
    let owner_of = |code| draft.owners[draft.text.lines().position(|line| line == code).unwrap()];
    assert_eq!(owner_of("TEMPTER_ENTER(0) == 0 ? !!(n < 2"), Owner::Fork(0));
    assert_eq!(
        owner_of("tempter_on[0] == 2 ? !!(n > 2"),
        Owner::Version(Switch { fork: 0, version: 2 })
    );
    assert_eq!(owner_of("    return f(n - 1);"), Owner::Program);
}

#[test]
fn a_refused_version_is_dropped_and_the_edits_of_a_refused_fork_are_built_alone() {
    let edits = three_edits();
    let refused = Owner::Version(Switch { fork: 0, version: 1 });
    let blamed = HashSet::from([refused, Owner::Fork(0), Owner::Fork(1)]);
    let mut unswitchable = Vec::new();
    let kept = Forks::of(&edits).without_blamed(edits, &blamed, &mut unswitchable);
    assert_eq!(kept.iter().map(|edit| edit.index).collect::<Vec<_>>(), [1]);
    assert_eq!(unswitchable, [2]);
}

#[test]
fn an_error_in_the_original_code_is_blamed_on_a_fork_near_it() {
    let lines = error_lines("solution.c:2:5: error: no\nsolution.c:3: warning: odd\nx.h:4: error");
    assert_eq!(lines, [2]);
    assert_eq!(
        owners_of_errors(&[Owner::Fork(7), Owner::Program], &lines),
        [Owner::Fork(7)].into()
    );
}

#[test]
fn calls_and_conditions_use_fuel_whatever_the_comments_say() {
    let source = "int f(int n) { /* not constexpr */ while (n) n--; for (;;); }";
    let text = text_of_draft(&Tree::parse(source.into(), Language::C).unwrap(), &[]);
    assert!(text.ends_with("{TEMPTER_TICK; /* not constexpr */ while (TEMPTER_TICK, n) n--; for (;TEMPTER_TICK;); }"), "{text}");
}

#[test]
fn the_last_chunk_is_not_left_nearly_empty() {
    assert_eq!(even_chunks(&[0; 17], 16).map(<[_]>::len).collect::<Vec<_>>(), [9, 8]);
}
