//! Lowers the numbers of an input, and renumbers the vertices of a graph.

use std::collections::BTreeSet;

use super::text::{Splice, Text};

/// A number up to this is also lowered by one. Lowering a larger one so would take too many runs.
const SMALL_NUMBER: u128 = 100;

/// A number is lowered by a half of itself, a quarter, and so on up to this many halvings.
const HALVINGS: u32 = 4;

/// Simpler numbers for this word, the simplest first. There are none if it is no number.
pub(super) fn lower_values(word: &str) -> Vec<String> {
    let (sign, unsigned) = word.strip_prefix('-').map_or(("", word), |rest| ("-", rest));
    let (whole, fraction) = unsigned.split_at(unsigned.find('.').unwrap_or(unsigned.len()));
    let Ok(value) = whole.parse::<u128>() else { return Vec::new() };
    if !fraction.bytes().skip(1).all(|byte| byte.is_ascii_digit()) {
        return Vec::new();
    }
    let mut wholes = vec![0, 1, 2, 3, value / 10];
    wholes.extend((1..=HALVINGS).map(|halvings| value - (value >> halvings)));
    wholes.extend((1..=SMALL_NUMBER).contains(&value).then(|| value - 1));
    wholes.retain(|&lower| lower < value);

    let mut lower = Vec::new();
    if !fraction.is_empty() {
        // The format may fix the number of decimals, so they are also kept as zeros.
        let zeros = fraction.replace(|c: char| c.is_ascii_digit(), "0");
        lower.extend(["0".into(), "1".into(), format!("0{zeros}"), format!("1{zeros}")]);
        lower.extend([format!("{sign}{whole}"), format!("{sign}{whole}{zeros}")]);
        lower.extend((fraction.len() > 2).then(|| word[..word.len() - 1].into()));
    }
    if !sign.is_empty() {
        lower.extend([format!("0{fraction}"), format!("1{fraction}"), unsigned.into()]);
        wholes.retain(|&whole| whole > 0 || !fraction.is_empty());
    }
    lower.extend(wholes.into_iter().map(|whole| format!("{sign}{whole}{fraction}")));
    lower
}

/// The text with another value for this word, and `with_equals` for the equal words after it too.
/// `None` if there are none of those.
pub(super) fn replaced(text: &Text, word: usize, value: &str, with_equals: bool) -> Option<String> {
    let mut splices = vec![text.set(word, value)];
    if with_equals {
        let equal =
            (word + 1..text.words.len()).filter(|&other| text.word(other) == text.word(word));
        splices.extend(equal.map(|other| text.set(other, value)));
    }
    (splices.len() > 1 || !with_equals).then(|| text.spliced(splices))
}

/// An input that is read as a graph: the number of vertices and perhaps that of edges, and then lines
/// that begin with two vertices.
struct Graph<'a> {
    text: &'a Text,
    header: usize,
    vertices: usize,
    /// The indices of the lines that are edges.
    edges: Vec<usize>,
}

impl Graph<'_> {
    fn of(text: &Text) -> Option<Graph<'_>> {
        // The only case may come after the number of cases.
        let header = usize::from(text.width(0) == 1 && text.word(0) == "1");
        let vertices = text.number(text.lines.get(header)?.clone().next()?)?;
        let is_vertex = |word| text.number(word).is_some_and(|number| number <= vertices);
        let is_edge = |&line: &usize| {
            (2..=4).contains(&text.width(line)) && text.lines[line].clone().take(2).all(is_vertex)
        };
        let edges: Vec<usize> = (header + 1..text.lines.len()).filter(is_edge).collect();
        (!edges.is_empty()).then_some(Graph { text, header, vertices, edges })
    }

    /// The words that are vertices, with their values. The header may name a start and a goal.
    fn vertex_words(&self) -> impl Iterator<Item = (usize, usize)> {
        let lines = &self.text.lines;
        let ends = self.edges.iter().flat_map(|&line| lines[line].clone().take(2));
        let words = lines[self.header].clone().skip(2).chain(ends);
        words.filter_map(|word| {
            Some((word, self.text.number(word).filter(|&it| it <= self.vertices)?))
        })
    }

    fn renumbered(&self, new_number: impl Fn(usize) -> usize) -> Vec<Splice> {
        let count = (self.text.lines[self.header].start, self.vertices);
        let words = self.vertex_words().chain([count]);
        words.map(|(word, vertex)| self.text.set(word, new_number(vertex))).collect()
    }

    /// The first and the last vertex stay, since a statement often gives them a meaning.
    fn without_unused_vertices(&self) -> String {
        let used = self.vertex_words().map(|(_, vertex)| vertex).chain([1, self.vertices]);
        let used = Vec::from_iter(BTreeSet::from_iter(used.filter(|&vertex| vertex > 0)));
        self.text.spliced(self.renumbered(|vertex| used.partition_point(|&it| it <= vertex)))
    }

    /// Drops the edge and makes one vertex of its two, so that a connected graph stays connected.
    fn contracted(&self, edge: usize) -> Option<String> {
        let (text, first) = (self.text, self.text.lines[edge].start);
        let (one, other) = (text.number(first)?, text.number(first + 1)?);
        let (mut kept, mut gone) = (one.min(other), one.max(other));
        if gone == self.vertices {
            (kept, gone) = (gone, kept);
        }
        let mut splices = self.renumbered(|vertex| {
            let vertex = if vertex == gone { kept } else { vertex };
            vertex - usize::from(vertex > gone)
        });
        splices.push(text.delete(text.line_starts[edge]..text.line_starts[edge + 1]));
        if let Some(edge_count) = text.lines[self.header].clone().nth(1) {
            splices.push(text.set(edge_count, text.number(edge_count)?.checked_sub(1)?));
        }
        Some(text.spliced(splices))
    }
}

pub(super) fn graph_edit_count(text: &Text) -> usize {
    Graph::of(text).map_or(0, |graph| graph.edges.len() + 1)
}

pub(super) fn graph_edit(text: &Text, index: usize) -> Option<String> {
    let graph = Graph::of(text)?;
    match index.checked_sub(1) {
        None => Some(graph.without_unused_vertices()),
        Some(edge) => graph.contracted(graph.edges[edge]),
    }
}
