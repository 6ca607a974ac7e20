//! Guesses the lists in an input: rows of words, runs of lines and strings of characters, each with
//! the number that announces it.

use std::ops::Range;
use std::sync::Arc;

use super::text::{Splice, Text};

/// A line with more words than this is data, and announces at most the rest of itself.
const WIDEST_HEADER: usize = 5;

/// Lists are guessed only for so many numbers, rows and strings, from the top. Others get their turn
/// once these have shrunk.
const MOST_GUESSED: usize = 24;

/// Where each element starts in the text, and then where the last one ends.
pub(super) type Bounds = Arc<[usize]>;

pub(super) struct List {
    /// The index of the word that gives its length.
    pub count: Option<usize>,
    /// They lose the same elements, as two arrays of one length do. The first is the longest.
    pub parts: Vec<Bounds>,
}

/// What happens to the other numbers when elements are dropped.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Renumbering {
    None,
    /// Numbers outside the list are positions in it, so they move with their elements.
    Positions,
    /// The list is a permutation, so its numbers close their gaps.
    Permutation,
}

impl Renumbering {
    pub const ALL: [Renumbering; 3] = [Self::None, Self::Positions, Self::Permutation];
}

impl List {
    pub fn len(&self) -> usize {
        self.parts[0].len() - 1
    }

    /// The text without these elements. `None` if the renumbering does not apply.
    pub fn without(&self, text: &Text, dropped: Range<usize>, how: Renumbering) -> Option<String> {
        let mut splices = match how {
            Renumbering::None => Vec::new(),
            Renumbering::Positions => self.moved_positions(text, &dropped)?,
            Renumbering::Permutation => self.closed_gaps(text, &dropped)?,
        };
        if how != Renumbering::None && splices.is_empty() {
            return None;
        }
        for bounds in &self.parts {
            let end = dropped.end.min(bounds.len() - 1);
            splices.push(text.delete(bounds[end.checked_sub(dropped.len())?]..bounds[end]));
        }
        if let Some(count) = self.count {
            splices.push(text.set(count, text.number(count)?.checked_sub(dropped.len())?));
        }
        Some(text.spliced(splices))
    }

    fn moved_positions(&self, text: &Text, dropped: &Range<usize>) -> Option<Vec<Splice>> {
        let (count, mut splices) = (self.count?, Vec::new());
        let is_in_list =
            |at: usize| self.parts.iter().any(|it| it[0] <= at && at < it[it.len() - 1]);
        // A number that stands alone is more likely the length of another list.
        for word in text.lines.iter().filter(|line| line.len() > 1).flat_map(Range::clone) {
            if word > count
                && !is_in_list(text.words[word].start)
                && let Some(position) = text.number(word)
                && (dropped.start + 1..=self.len()).contains(&position)
            {
                let moved = position.saturating_sub(dropped.len()).max(dropped.start).max(1);
                splices.push(text.set(word, moved));
            }
        }
        Some(splices)
    }

    fn closed_gaps(&self, text: &Text, dropped: &Range<usize>) -> Option<Vec<Splice>> {
        let first = text.words.binary_search_by_key(&self.parts[0][0], |word| word.start).ok()?;
        let mut values = Vec::new();
        for (word, &start) in (first..text.words.len()).zip(&self.parts[0][..self.len()]) {
            let is_element = text.words[word].start == start;
            values.push(text.number(word).filter(|&value| is_element && value <= self.len())?);
        }
        let mut gone = values.get(dropped.clone())?.to_vec();
        gone.sort();
        let mut splices = Vec::new();
        for (index, &value) in values.iter().enumerate().filter(|(at, _)| !dropped.contains(at)) {
            let lower = gone.partition_point(|&other| other < value);
            splices
                .extend((lower > 0).then(|| text.set(first + index, value.saturating_sub(lower))));
        }
        Some(splices)
    }
}

/// The lists that a number announces, and then those that end by themselves.
pub(super) fn guess(text: &Text) -> Vec<List> {
    let mut lists = Vec::new();
    for (line, count, length) in counts(text).take(MOST_GUESSED) {
        let counted = |parts: Vec<Bounds>| List { count: Some(count), parts };
        let (rows, strings) = (rows_of(text, line, count, length), strings_of(text, count, length));
        for parts in [&rows, &strings] {
            lists.extend(parts.first().map(|first| counted(vec![first.clone()])));
            lists.extend((parts.len() > 1).then(|| counted(parts.clone())));
        }
        for lines in runs_of(text, line, length) {
            lists.push(counted(vec![lines.clone()]));
            // A square matrix or grid loses a column with each row.
            for parts in [&rows, &strings].into_iter().filter(|parts| !parts.is_empty()) {
                lists.push(counted([&parts[..], std::slice::from_ref(&lines)].concat()));
            }
        }
    }

    let rows = text.lines.iter().filter(|line| line.len() > 1).map(|line| row(text, line.clone()));
    let is_string = |&word: &usize| text.word(word).len() > 1 && text.number(word).is_none();
    let strings = (0..text.words.len()).filter(is_string).map(|word| string(text, word));
    let all_lines = [Bounds::from(&text.line_starts[..])].into_iter();
    for bounds in all_lines.chain(rows.take(MOST_GUESSED)).chain(strings.take(MOST_GUESSED)) {
        lists.push(List { count: None, parts: vec![bounds] });
    }
    lists.retain(|list| list.len() > 0);
    lists
}

/// The line, the index and the value of each number that may be the length of a list.
fn counts(text: &Text) -> impl Iterator<Item = (usize, usize, usize)> {
    (0..text.lines.len()).flat_map(move |line| {
        let (words, width) = (text.lines[line].clone(), text.width(line));
        let is_amid_data =
            line > 1 && text.width(line - 1) == width && text.width(line + 1) == width;
        let is_header = width <= WIDEST_HEADER && !is_amid_data;
        words.clone().take(if is_header { width } else { 1 }).filter_map(move |word| {
            let length = text.number(word).filter(|&it| it > 0 && it <= text.whole.len())?;
            (is_header || length == width - 1).then_some((line, word, length))
        })
    })
}

fn row(text: &Text, words: Range<usize>) -> Bounds {
    let words = &text.words[words];
    words.iter().map(|word| word.start).chain(words.last().map(|word| word.end)).collect()
}

fn string(text: &Text, word: usize) -> Bounds {
    let Range { start, end } = text.words[word];
    text.word(word).char_indices().map(|(at, _)| start + at).chain([end]).collect()
}

/// The rows after the word `count` that have `length` words, or else one fewer, as the parents of a
/// tree have.
fn rows_of(text: &Text, line: usize, count: usize, length: usize) -> Vec<Bounds> {
    let rest_of_line = count + 1..text.lines[line].end;
    let later = || [rest_of_line.clone()].into_iter().chain(text.lines[line + 1..].iter().cloned());
    let mut rows: Vec<_> = later().filter(|words| words.len() == length).collect();
    if length > WIDEST_HEADER {
        rows.extend(later().filter(|words| words.len() == length - 1));
    }
    rows.into_iter().map(|words| row(text, words)).collect()
}

fn strings_of(text: &Text, count: usize, length: usize) -> Vec<Bounds> {
    let later = count + 1..text.words.len();
    let fitting = later.filter(|&word| length > 1 && text.words[word].len() == length);
    fitting.map(|word| string(text, word)).collect()
}

/// The runs of `length` lines, or of one fewer, that come right after `line`, end the text, or are
/// all of one width between lines of others.
fn runs_of(text: &Text, line: usize, length: usize) -> Vec<Bounds> {
    let (mut runs, total) = (Vec::new(), text.lines.len());
    for length in [length, length - 1] {
        let mut starts = vec![line + 1, total.saturating_sub(length)];
        let mut start = line + 1;
        for same_width in text.lines[line + 1..].chunk_by(|a, b| a.len() == b.len()) {
            starts.extend((same_width.len() == length && length > 1).then_some(start));
            start += same_width.len();
        }
        starts.sort();
        starts.dedup();
        for start in starts.into_iter().filter(|&it| it > line && it + length <= total).take(3) {
            runs.push(text.line_starts[start..=start + length].into());
        }
    }
    runs
}
