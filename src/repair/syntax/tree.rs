//! Parses a source, and walks the tree.

use std::ops::Range;

use tempter_runner::build::{Language, code_only, tokens};

use super::kind::{self, Kind};

/// About ten times a long solution. The number of edits grows with the square of a source's size.
pub(crate) const MAX_SOURCE_BYTES: usize = 64 << 10;
pub(crate) const MAX_TOKENS: usize = 6000;

/// Code that walks the tree is recursive, so deeper nesting could overflow the stack.
pub(crate) const MAX_DEPTH: usize = 200;

/// Why a source cannot be edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    Language,
    TooLarge,
    TooDeep { line: usize },
    Syntax { line: usize },
}

#[derive(Clone)]
pub struct Tree {
    pub text: String,
    /// The text with blanks in place of its comments and of its string and character literals.
    /// Search this, and not the text, for something that the code does.
    pub code: String,
    pub language: Language,
    /// The nodes. Each is followed directly by all its descendants.
    entries: Vec<TreeEntry>,
    /// The first line with a syntax error. The rest of the tree can still be used.
    pub first_error_line: Option<usize>,
}

#[derive(Clone)]
struct TreeEntry {
    kind: Kind,
    symbol: &'static str,
    /// The grammar's name for its role in its parent, such as `condition`.
    field: Option<&'static str>,
    span: Range<usize>,
    parent: Option<usize>,
    /// The index after that of its last descendant.
    end: usize,
}

impl Tree {
    pub fn parse(text: String, language: Language) -> Result<Tree, ParseError> {
        let grammar = kind::grammar(language).ok_or(ParseError::Language)?;
        if text.len() > MAX_SOURCE_BYTES || tokens(&text).len() > MAX_TOKENS {
            return Err(ParseError::TooLarge);
        }
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(grammar).expect("the grammars fit this version of tree-sitter");
        let masked =
            if language.is_c_or_cpp() { with_loop_macros_as_ifs(&text) } else { text.clone() };
        let parsed = parser.parse(masked, None).expect("nothing cancels it");
        let code = code_only(&text, language);
        let mut tree = Tree { text, code, language, entries: Vec::new(), first_error_line: None };
        tree.add(&mut parsed.walk(), grammar, None)?;
        Ok(tree)
    }

    fn add(
        &mut self,
        cursor: &mut tree_sitter::TreeCursor,
        grammar: &'static tree_sitter::Language,
        parent: Option<usize>,
    ) -> Result<(), ParseError> {
        let raw = cursor.node();
        let line = raw.start_position().row + 1;
        if cursor.depth() as usize > MAX_DEPTH {
            return Err(ParseError::TooDeep { line });
        }
        if raw.is_error() || raw.is_missing() {
            self.first_error_line.get_or_insert(line);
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
        Node { tree: self, index: 0 }
    }

    pub fn all(&self, kind: Kind) -> Vec<Node<'_>> {
        self.root().all(kind)
    }

    /// Every statement, in the order of the text.
    pub fn statements(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().subtree().filter(|node| node.is_statement())
    }

    /// Whether an `#include` names a header with `part` in its name.
    pub fn includes(&self, part: &str) -> bool {
        let mut includes = self.root().subtree().filter(|it| it.symbol() == "preproc_include");
        includes.any(|it| it.field("path").is_some_and(|path| path.text().contains(part)))
    }

    /// The smallest node that contains all of `span`. An empty span at the edge of a node counts as
    /// outside that node.
    pub fn covering(&self, span: &Range<usize>) -> Node<'_> {
        let covers = |node: &Node| {
            if span.is_empty() {
                node.start() < span.start && span.end < node.end()
            } else {
                node.start() <= span.start && span.end <= node.end()
            }
        };
        let mut node = self.root();
        while let Some(child) = node.children().into_iter().find(covers) {
            node = child;
        }
        node
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub tree: &'a Tree,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a TreeEntry {
        &self.tree.entries[self.index]
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// The grammar's own name for this kind of node, such as `for_statement`.
    pub fn symbol(self) -> &'static str {
        self.entry().symbol
    }

    pub fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    pub fn start(self) -> usize {
        self.span().start
    }

    pub fn end(self) -> usize {
        self.span().end
    }

    pub fn text(self) -> &'a str {
        &self.tree.text[self.span()]
    }

    /// Its part of [`Tree::code`].
    pub fn code(self) -> &'a str {
        &self.tree.code[self.span()]
    }

    pub fn contains(self, other: Node) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }

    pub fn parent(self) -> Option<Node<'a>> {
        Some(Node { index: self.entry().parent?, ..self })
    }

    pub(super) fn next_sibling(self) -> Option<Node<'a>> {
        let index = self.entry().end;
        (index < self.parent()?.entry().end).then_some(Node { index, ..self })
    }

    pub fn has_parent(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    /// Its parent, the parent of that, and so on.
    pub fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn self_and_ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    pub fn enclosing(self, kind: Kind) -> Option<Node<'a>> {
        self.ancestors().find(|node| node.is(kind))
    }

    /// This node and its descendants, in the order of the text.
    pub fn subtree(self) -> impl Iterator<Item = Node<'a>> {
        (self.index..self.entry().end).map(move |index| Node { index, ..self })
    }

    pub fn all(self, kind: Kind) -> Vec<Node<'a>> {
        self.subtree().filter(|node| node.is(kind)).collect()
    }

    pub(super) fn first_name(self) -> Option<Node<'a>> {
        self.subtree().find(|node| node.is(Kind::Name))
    }

    pub fn mentions(self, name: &str) -> bool {
        self.subtree().any(|node| node.is(Kind::Name) && node.text() == name)
    }

    /// The children, including tokens but not comments.
    pub fn children(self) -> Vec<Node<'a>> {
        let (mut children, mut index) = (Vec::new(), self.index + 1);
        while index < self.entry().end {
            let child = Node { index, ..self };
            if !child.is(Kind::Comment) {
                children.push(child);
            }
            index = child.entry().end;
        }
        children
    }

    /// The children that are not tokens.
    pub fn parts(self) -> Vec<Node<'a>> {
        self.children().into_iter().filter(|child| !child.is(Kind::Token)).collect()
    }

    pub fn tokens(self) -> Vec<Node<'a>> {
        self.children().into_iter().filter(|child| child.is(Kind::Token)).collect()
    }

    /// Whether it has one of these roles in its parent.
    pub fn is_field(self, names: &[&str]) -> bool {
        self.entry().field.is_some_and(|field| names.contains(&field))
    }

    pub fn field(self, name: &str) -> Option<Node<'a>> {
        self.children().into_iter().find(|child| child.is_field(&[name]))
    }
}

/// Replaces each use of a loop macro by `if`, so that the grammar accepts it: `rep(i, n) x++;` is
/// not valid C, but `if (i, n) x++;` is. The offsets stay the same.
fn with_loop_macros_as_ifs(text: &str) -> String {
    let (offsets, words): (Vec<usize>, Vec<&str>) = tokens(text).into_iter().unzip();
    let mut loop_macros = Vec::new();
    for (first, &start) in offsets.iter().enumerate() {
        let ["#", "define", name, "(", ..] = words[first..] else { continue };
        let line = text[start..].lines().next().unwrap_or_default();
        let is_loop =
            tokens(line).windows(2).any(|two| matches!(two, [(_, ")"), (_, "for" | "while")]));
        if is_loop && name.len() >= "if".len() {
            loop_macros.push(name);
        }
    }
    let mut masked = text.to_owned();
    for (index, three) in words.windows(3).enumerate() {
        if let [before, name, "("] = *three
            && before != "define"
            && loop_macros.contains(&name)
        {
            let start = offsets[index + 1];
            masked.replace_range(start..start + name.len(), &format!("{:1$}", "if", name.len()));
        }
    }
    masked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_past_a_limit_is_refused_with_the_reason() {
        let refusal = |text: String, language| Tree::parse(text, language).err();
        let nested = format!("\nint a = {}1{};", "(".repeat(MAX_DEPTH), ")".repeat(MAX_DEPTH));
        assert_eq!(refusal(nested, Language::C), Some(ParseError::TooDeep { line: 2 }));
        assert_eq!(refusal("a;".repeat(MAX_TOKENS), Language::C), Some(ParseError::TooLarge));
        assert_eq!(
            refusal(" ".repeat(MAX_SOURCE_BYTES + 1), Language::C),
            Some(ParseError::TooLarge)
        );
        assert_eq!(refusal("fn main() {}".into(), Language::Rust), Some(ParseError::Language));
    }

    #[test]
    fn a_header_in_a_comment_is_not_included() {
        let tree =
            Tree::parse("#include <a.h>\n#include \"b.h\" // c.h\n".into(), Language::C).unwrap();
        assert_eq!(["a.h", "b.h", "c.h"].map(|name| tree.includes(name)), [true, true, false]);
    }
}
