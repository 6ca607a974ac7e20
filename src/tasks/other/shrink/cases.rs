//! Finds the cases of an input that has several. A case is a run of lines that the validator accepts
//! as the only case of an input.

use super::lists::List;
use super::text::Text;

/// Of the lines at which a case could end, this many are tried, beside those that its first line
/// points to.
const ENDS_TRIED: usize = 24;

/// A case may have this many lines beyond those that the numbers in its first line count.
const MOST_UNCOUNTED_LINES: usize = 4;
const NUMBERS_IN_A_HEADER: usize = 3;

/// The cases may follow their number, run to the end of the text, or end with a last line.
pub(super) fn find(text: &Text, is_valid: &dyn Fn(&str) -> bool) -> Option<List> {
    let total = text.lines.len();
    if total < 3 {
        return None;
    }
    let mut forms = vec![(None, 0..total), (None, 0..total - 1)];
    if text.width(0) == 1 && text.number(0).is_some_and(|count| (2..total).contains(&count)) {
        forms.insert(0, (Some(0), 1..total));
    }
    for (count, lines) in forms {
        let head =
            count.map(|_| text.of_lines(0..1).replacen(text.word(0), "1", 1)).unwrap_or_default();
        let (mut start, mut starts) = (lines.start, vec![lines.start]);
        while let Some(end) = likely_ends(text, start, lines.end).into_iter().find(|&end| {
            is_valid(&[&head, text.of_lines(start..end), text.of_lines(lines.end..total)].concat())
        }) {
            starts.push(end);
            start = end;
        }
        if starts.len() > 2 {
            let bounds = starts.into_iter().map(|line| text.line_starts[line]).collect();
            return Some(List { count, parts: vec![bounds] });
        }
    }
    None
}

/// The lines before which a case that begins at `start` may end, the likeliest first.
fn likely_ends(text: &Text, start: usize, last: usize) -> Vec<usize> {
    if start == last {
        return Vec::new();
    }
    let mut sums = vec![0];
    for word in text.lines[start].clone().take(NUMBERS_IN_A_HEADER) {
        let number = text.number(word).filter(|&number| number < last).unwrap_or(0);
        sums.extend(sums.clone().into_iter().map(|sum| sum + number));
    }
    let mut ends = Vec::new();
    for sum in sums {
        ends.extend(start + sum.max(1)..=start + sum + MOST_UNCOUNTED_LINES);
    }
    ends.sort();
    ends.dedup();
    // The next case begins with a line like this one's.
    let may_end = |&end: &usize| end == last || end < last && text.width(end) == text.width(start);
    ends.retain(may_end);
    let others = (start + 1..=last).filter(may_end).filter(|end| !ends.contains(end));
    ends.extend(Vec::from_iter(others.take(ENDS_TRIED)));
    ends
}
