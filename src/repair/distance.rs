//! How far an output is from the answer. It shows progress where no single edit makes a test pass.

/// The cost of each word. A missing one costs most, so that printing nothing never looks better than
/// printing the answer among other words.
const EXTRA: usize = 1;
const WRONG: usize = 3;
const MISSING: usize = 6;

/// Outputs with more words than this are compared place by place, which is quicker.
const MOST_WORDS_ALIGNED: usize = 64;

/// A mark such as `:` is a word by itself, so that each number of `01:30` counts.
fn words(text: &[u8]) -> Vec<&[u8]> {
    let is_mark = |byte: &u8| byte.is_ascii_punctuation() && !b".-".contains(byte);
    let mut words = Vec::new();
    for run in text.split(u8::is_ascii_whitespace) {
        words.extend(run.chunk_by(|a, b| !is_mark(a) && !is_mark(b)));
    }
    words
}

/// For an output that is not right, so it is at least 1. `None` is the output of a run that died.
pub(crate) fn distance(output: Option<&[u8]>, answer: &[u8]) -> usize {
    let answer = words(answer);
    let Some(output) = output.map(words) else { return MISSING * answer.len() + 2 };
    if output.len().max(answer.len()) > MOST_WORDS_ALIGNED {
        let wrong = output.iter().zip(&answer).filter(|(own, right)| own != right).count();
        let extra = output.len().saturating_sub(answer.len());
        return 1
            + WRONG * wrong
            + EXTRA * extra
            + MISSING * answer.len().saturating_sub(output.len());
    }
    // `costs[n]` is the cost of making the first n words of the answer from the output so far.
    let mut costs: Vec<usize> = (0..=answer.len()).map(|count| count * MISSING).collect();
    for own in output {
        let mut diagonal = costs[0];
        costs[0] += EXTRA;
        for (index, &right) in answer.iter().enumerate() {
            let replaced = diagonal + if own == right { 0 } else { WRONG };
            diagonal = costs[index + 1];
            costs[index + 1] = replaced.min(diagonal + EXTRA).min(costs[index] + MISSING);
        }
    }
    1 + costs[answer.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_step_towards_the_answer_is_closer() {
        let outputs = [None, Some(""), Some("Sum: 8"), Some("8"), Some("Sum: 7"), Some(" 7")];
        let distances = outputs.map(|output| distance(output.map(str::as_bytes), b"7\n"));
        assert!(distances.is_sorted_by(|further, closer| further > closer), "{distances:?}");
    }

    #[test]
    fn each_right_number_between_marks_counts() {
        let outputs = ["1:2:1", "01:02:01", "01:02:03"];
        let distances = outputs.map(|output| distance(Some(output.as_bytes()), b"01:02:03"));
        assert_eq!(distances, [1 + 3 * WRONG, 1 + WRONG, 1]);
    }
}
