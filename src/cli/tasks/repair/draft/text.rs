//! Writes a draft: the program with several versions of each site, of which a switch picks one.
//!
//! Each version has lines of its own, so that a compiler's error tells which one it refuses.

use std::cmp::Reverse;
use std::ops::Range;

use tempter_runner::build::Language;

use super::forks::{Fork, Owner, Switch};
use super::sites::SiteKind;
use crate::tasks::repair::edits::{Splice, spliced};
use crate::tasks::repair::syntax::Tree;

const HEADER: &str = include_str!("runtime/draft.h");

pub(super) struct DraftText {
    pub text: String,
    /// Of each line.
    pub owners: Vec<Owner>,
}

#[derive(Clone, Copy)]
enum Insertion<'a> {
    Fork(usize),
    Meter(&'a Splice),
}

struct DraftWriter<'a> {
    tree: &'a Tree,
    forks: &'a [Fork],
    meter: &'a [Splice],
    /// In the order of the text, the outer before the inner.
    parts: Vec<(Range<usize>, Insertion<'a>)>,
    next: usize,
    draft: DraftText,
}

pub(super) fn write(tree: &Tree, forks: &[Fork], meter: &[Splice]) -> DraftText {
    let mut parts = Vec::new();
    parts.extend(
        forks.iter().enumerate().map(|(index, it)| (it.site.span.clone(), Insertion::Fork(index))),
    );
    parts.extend(meter.iter().map(|splice| (splice.span.clone(), Insertion::Meter(splice))));
    // What is only inserted comes before the code that starts at the same place, and the sort is stable.
    parts.sort_by_key(|(span, _)| (span.start, !span.is_empty(), Reverse(span.end)));
    let draft = DraftText { text: String::new(), owners: vec![Owner::Program] };
    let mut writer = DraftWriter { tree, forks, meter, parts, next: 0, draft };
    if tree.language != Language::Java {
        writer.push(&format!("#define TEMPTER_SITES {}\n{HEADER}", forks.len()), Owner::Program);
    }
    writer.own_code(0..tree.text.len(), Owner::Program);
    writer.draft
}

impl DraftWriter<'_> {
    /// The lines that `code` begins belong to `owner`.
    fn push(&mut self, code: &str, owner: Owner) {
        self.draft.text += code;
        self.draft.owners.extend(code.matches('\n').map(|_| owner));
    }

    /// The program's own text, with the forks in it.
    fn own_code(&mut self, within: Range<usize>, owner: Owner) {
        let (text, mut done) = (&self.tree.text, within.start);
        while let Some((span, part)) =
            self.parts.get(self.next).cloned().filter(|it| it.0.start < within.end)
        {
            self.next += 1;
            if span.start < done {
                continue;
            }
            self.push(&text[done..span.start], owner);
            match part {
                Insertion::Meter(splice) => self.push(&splice.text, owner),
                Insertion::Fork(index) => {
                    self.fork(index);
                    self.push("\n", owner);
                }
            }
            done = span.end;
        }
        self.push(&text[done..within.end], owner);
    }

    fn fork(&mut self, index: usize) {
        let (Fork { site, versions }, owner) = (&self.forks[index], Owner::Fork(index));
        let is_java = self.tree.language == Language::Java;
        let on = if is_java {
            format!("tempter.Draft.ON[{index}]")
        } else {
            format!("tempter_on[{index}]")
        };
        let is_statement = matches!(site.kind, SiteKind::Gap | SiteKind::Statement);
        let (open, cast) = match site.kind {
            _ if is_statement => ("{", ""),
            SiteKind::Effect if is_java => ("tempter.Draft.use(", ""),
            SiteKind::Effect => ("(", "(void)"),
            // In Java a version of another type would be an error of the whole choice.
            SiteKind::Tested if is_java => ("(", "(boolean)"),
            SiteKind::Number if is_java => ("(", "+"),
            SiteKind::Tested => ("(", "!!"),
            _ => ("(", ""),
        };
        let start = self.draft.text.len();
        let branch = |version: usize| match is_statement {
            true => (format!("\nif ({on} == {version}) {{"), "\n} else"),
            false => (format!("\n{on} == {version} ? {cast}("), "\n) :"),
        };

        let (before, after) = branch(0);
        self.push(&format!("\n{open}{before}"), owner);
        self.own_code(site.span.clone(), owner);
        self.push(after, owner);
        for (version, splices) in (1..).zip(versions) {
            let (before, after) = branch(version);
            let code = self.version(&site.span, splices);
            self.push(
                &format!("{before}{code}{after}"),
                Owner::Version(Switch { fork: index, version }),
            );
        }
        // This never runs. It gives the last version something to differ from in type.
        let own = &self.tree.text[site.span.clone()];
        self.push(
            &if is_statement { "\n{} }".into() } else { format!("\n{cast}({own}\n))") },
            owner,
        );
        if site.kind == SiteKind::Macro {
            let lines = self.draft.text.split_off(start);
            self.draft.text += &lines.replace('\n', "\\\n");
        }
    }

    fn version(&self, span: &Range<usize>, splices: &[Splice]) -> String {
        let mut all = splices.to_vec();
        let is_inside = |it: &&Splice| {
            span.start < it.span.start && it.span.end < span.end
                || !it.span.is_empty() && span.start == it.span.start && it.span.end <= span.end
        };
        all.extend(
            self.meter
                .iter()
                .filter(is_inside)
                .filter(|it| !splices.iter().any(|own| own.overlaps(it)))
                .cloned(),
        );
        spliced(&self.tree.text, span.clone(), &all)
    }
}
