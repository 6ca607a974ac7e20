//! Writes a draft: the program with several versions of each site, of which a switch picks one.
//!
//! Each version has lines of its own, so that a compiler's error tells which one it refuses.

use std::cmp::Reverse;
use std::ops::Range;

use tempter_runner::build::Language;

use super::forks::{Fork, Owner, Switch};
use super::sites::SiteKind;
use crate::edits::{Splice, spliced};
use crate::syntax::Tree;

const HEADER: &str = concat!(include_str!("runtime/draft.h"), include_str!("runtime/driver.h"));

pub(super) struct DraftText {
    pub text: String,
    /// The owner of each line.
    pub owners: Vec<Owner>,
}

#[derive(Clone, Copy)]
enum Insertion<'a> {
    Fork(usize),
    FuelCheck(&'a Splice),
}

struct DraftWriter<'a> {
    tree: &'a Tree,
    forks: &'a [Fork],
    fuel_checks: &'a [Splice],
    /// In the order of the text. An outer one comes before those inside it.
    insertions: Vec<(Range<usize>, Insertion<'a>)>,
    /// The index of the first insertion that has not been written.
    next: usize,
    draft: DraftText,
}

pub(super) fn write(tree: &Tree, forks: &[Fork], fuel_checks: &[Splice]) -> DraftText {
    let of_forks =
        (0..).zip(forks).map(|(index, it)| (it.site.span.clone(), Insertion::Fork(index)));
    let of_checks = fuel_checks.iter().map(|it| (it.span.clone(), Insertion::FuelCheck(it)));
    let mut insertions: Vec<_> = of_forks.chain(of_checks).collect();
    // An insertion that replaces nothing goes before one that starts at the same place.
    insertions.sort_by_key(|(span, _)| (span.start, !span.is_empty(), Reverse(span.end)));
    let draft = DraftText { text: String::new(), owners: vec![Owner::Program] };
    let mut writer = DraftWriter { tree, forks, fuel_checks, insertions, next: 0, draft };
    if tree.language != Language::Java {
        writer.push(&format!("#define TEMPTER_FORKS {}\n{HEADER}", forks.len()), Owner::Program);
    }
    writer.original_code(0..tree.text.len(), Owner::Program);
    writer.draft
}

impl DraftWriter<'_> {
    /// Appends `code`. Each new line that it starts belongs to `owner`.
    fn push(&mut self, code: &str, owner: Owner) {
        self.draft.text += code;
        self.draft.owners.extend(code.matches('\n').map(|_| owner));
    }

    /// Appends a part of the original program, with the forks and fuel checks that are inside it.
    fn original_code(&mut self, within: Range<usize>, owner: Owner) {
        let (text, mut done) = (&self.tree.text, within.start);
        while let Some((span, part)) = self.insertions.get(self.next).cloned()
            && span.start < within.end
        {
            self.next += 1;
            if span.start < done {
                continue;
            }
            self.push(&text[done..span.start], owner);
            match part {
                Insertion::FuelCheck(splice) => self.push(&splice.text, owner),
                Insertion::Fork(index) => {
                    self.fork(index);
                    self.push("\n", owner);
                }
            }
            done = span.end;
        }
        self.push(&text[done..within.end], owner);
    }

    /// Appends a fork: a chain of `if` for a statement, or of `?:` for an expression.
    fn fork(&mut self, index: usize) {
        let (Fork { site, versions }, owner) = (&self.forks[index], Owner::Fork(index));
        let is_java = self.tree.language == Language::Java;
        // The first test also records that the fork is reached.
        let (enter, switches) = if is_java {
            ("tempter.Draft.enter", "tempter.Draft.ON")
        } else {
            ("TEMPTER_ENTER", "tempter_on")
        };
        let is_statement = matches!(site.kind, SiteKind::Gap | SiteKind::Statement);
        let (open, cast) = match site.kind {
            _ if is_statement => ("{", ""),
            SiteKind::Effect if is_java => ("tempter.Draft.use(", ""),
            SiteKind::Effect => ("(", "(void)"),
            // In Java a version of another type would be an error of the whole choice.
            SiteKind::Condition if is_java => ("(", "(boolean)"),
            SiteKind::Number if is_java => ("(", "+"),
            SiteKind::Condition => ("(", "!!"),
            _ => ("(", ""),
        };
        let start = self.draft.text.len();
        let branch = |version: usize| {
            let on = match version {
                0 => format!("{enter}({index})"),
                _ => format!("{switches}[{index}]"),
            };
            if is_statement {
                (format!("\nif ({on} == {version}) {{"), "\n} else")
            } else {
                (format!("\n{on} == {version} ? {cast}("), "\n) :")
            }
        };

        let (before, after) = branch(0);
        self.push(&format!("\n{open}{before}"), owner);
        self.original_code(site.span.clone(), owner);
        self.push(after, owner);
        for (version, splices) in (1..).zip(versions) {
            let (before, after) = branch(version);
            let code = self.version(&site.span, splices);
            let switch = Switch { fork: index, version };
            self.push(&format!("{before}{code}{after}"), Owner::Version(switch));
        }
        // The last branch never runs. It makes the compiler compare the type of the last version
        // with that of the original.
        let own = &self.tree.text[site.span.clone()];
        let last = if is_statement { "\n{} }".into() } else { format!("\n{cast}({own}\n))") };
        self.push(&last, owner);
        if site.kind == SiteKind::Macro {
            let lines = self.draft.text.split_off(start);
            self.draft.text += &lines.replace('\n', "\\\n");
        }
    }

    /// The code of a site with an edit's splices, and with the fuel checks that they leave in place.
    fn version(&self, span: &Range<usize>, splices: &[Splice]) -> String {
        let mut all = splices.to_vec();
        for check in self.fuel_checks {
            let is_inside = span.start < check.span.start && check.span.end < span.end;
            let replaces_start = !check.span.is_empty()
                && span.start == check.span.start
                && check.span.end <= span.end;
            if (is_inside || replaces_start) && !splices.iter().any(|splice| splice.overlaps(check))
            {
                all.push(check.clone());
            }
        }
        spliced(&self.tree.text, span.clone(), &all)
    }
}
