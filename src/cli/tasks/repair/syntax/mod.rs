//! A source as a tree that looks the same in all four languages.
//!
//! tree-sitter parses it. `node` walks the tree, `variables` knows what each name stands for, and
//! `roles` guesses which part of the problem each variable and function plays.

mod kind;
mod node;
mod roles;
mod sort;
mod variables;

use std::ops::Range;

pub(super) use kind::Kind;
pub(super) use node::Node;
pub(super) use roles::{Coordinates, Roles};
pub(super) use sort::{BaseType, Sort};
pub(super) use variables::{Variable, Variables};

use tempter_runner::build::{Language, tokens};

/// Ten times a long solution. The edits grow with the square of a source's size.
pub(crate) const MOST_SOURCE_BYTES: usize = 64 << 10;
pub(crate) const MOST_TOKENS: usize = 6000;

/// Code that walks the tree may recurse.
pub(crate) const MOST_DEPTH: usize = 200;

/// Why a source cannot be edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unparsed {
    Language,
    TooLarge,
    TooDeep { line: usize },
    Syntax { line: usize },
}

pub(crate) struct Tree {
    pub text: String,
    pub language: Language,
    /// Each comes before its descendants, and they follow it without a gap.
    entries: Vec<TreeEntry>,
    /// The first line that the grammar does not fit. The rest of the tree is still of use.
    pub flaw: Option<usize>,
}

struct TreeEntry {
    kind: Kind,
    /// The grammar's own name for it.
    symbol: &'static str,
    /// What it is to its parent.
    field: Option<&'static str>,
    span: Range<usize>,
    parent: Option<usize>,
    /// One past its last descendant.
    end: usize,
}

impl Tree {
    pub fn parse(text: String, language: Language) -> Result<Tree, Unparsed> {
        let grammar = kind::grammar(language).ok_or(Unparsed::Language)?;
        if text.len() > MOST_SOURCE_BYTES || tokens(&text).len() > MOST_TOKENS {
            return Err(Unparsed::TooLarge);
        }
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(grammar).expect("the grammars fit this version of tree-sitter");
        let masked =
            if language.is_c_or_cpp() { with_loop_macros_as_ifs(&text) } else { text.clone() };
        let parsed = parser.parse(masked, None).expect("nothing cancels it");
        let mut tree = Tree { text, language, entries: Vec::new(), flaw: None };
        tree.add(&mut parsed.walk(), grammar, None)?;
        Ok(tree)
    }

    fn add(
        &mut self,
        cursor: &mut tree_sitter::TreeCursor,
        grammar: &'static tree_sitter::Language,
        parent: Option<usize>,
    ) -> Result<(), Unparsed> {
        let raw = cursor.node();
        let line = raw.start_position().row + 1;
        if cursor.depth() as usize > MOST_DEPTH {
            return Err(Unparsed::TooDeep { line });
        }
        if raw.is_error() || raw.is_missing() {
            self.flaw.get_or_insert(line);
        }
        let symbol = grammar.node_kind_for_id(raw.kind_id()).unwrap_or_default();
        let field = cursor.field_id().and_then(|id| grammar.field_name_for_id(id.get()));
        let kind = if raw.is_named() { Kind::of(symbol) } else { Kind::Token };
        let boundary = |offset| self.text.floor_char_boundary(offset);
        let span = boundary(raw.start_byte())..boundary(raw.end_byte());
        let index = self.entries.len();
        self.entries.push(TreeEntry { kind, symbol, field, span, parent, end: 0 });
        if !kind.is_leaf() && cursor.goto_first_child() {
            self.add(cursor, grammar, Some(index))?;
            while cursor.goto_next_sibling() {
                self.add(cursor, grammar, Some(index))?;
            }
            cursor.goto_parent();
        }
        self.entries[index].end = self.entries.len();
        Ok(())
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, 0)
    }

    pub fn all(&self, kind: Kind) -> Vec<Node<'_>> {
        self.root().all(kind)
    }

    /// The smallest node that holds all of `span`. One that is empty lies between nodes.
    pub fn covering(&self, span: &Range<usize>) -> Node<'_> {
        let holds = |node: &Node| match span.is_empty() {
            true => node.start() < span.start && span.end < node.end(),
            false => node.start() <= span.start && span.end <= node.end(),
        };
        let mut node = self.root();
        while let Some(child) = node.children().into_iter().find(holds) {
            node = child;
        }
        node
    }
}

/// Counted from 1.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// `rep(i, n) x++;` is no C, but `if (i, n) x++;` is, and it has the same offsets.
fn with_loop_macros_as_ifs(text: &str) -> String {
    let mut loops = Vec::new();
    for line in text.lines() {
        let words: Vec<&str> = tokens(line).into_iter().map(|token| token.1).collect();
        if let ["#", "define", name, "(", rest @ ..] = &words[..]
            && rest.windows(2).any(|two| matches!(two, [")", "for" | "while"]))
            && name.len() >= "if".len()
        {
            loops.push(*name);
        }
    }
    let mut masked = text.to_owned();
    for two in tokens(text).windows(2) {
        let (offset, name) = two[0];
        if loops.contains(&name)
            && two[1].1 == "("
            && !text[..offset].trim_end().ends_with("define")
        {
            masked.replace_range(offset..offset + name.len(), &format!("{:1$}", "if", name.len()));
        }
    }
    masked
}
