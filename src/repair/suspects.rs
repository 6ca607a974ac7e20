//! Chooses the lines that are most likely wrong, each with its evidence.

use tempter_runner::clues::{Clue, Origin};
use tempter_support::Verdict;

use crate::cases::{Score, Test, TestResult, count_wrong};
use crate::edits::EditKind;
use crate::syntax::{Kind, Tree};
use crate::version::{Change, Version, line_at};

const MAX_SUSPECTS: usize = 3;

#[derive(Clone)]
pub struct Suspect {
    pub line: usize,
    pub evidence: Evidence,
}

#[derive(Clone)]
pub enum Evidence {
    /// The repair changes the line.
    Repaired,
    /// The repair resets a variable that is declared on the line, or undoes a statement there.
    Related,
    /// This other edit passes the same quick tests as the repair.
    Alternative(Change),
    /// This edit, together with `other_edits` more, gives fewer wrong answers on the scoring tests.
    Improves {
        change: Change,
        other_edits: usize,
        wrong_before: usize,
        wrong_after: usize,
        cases: usize,
        /// Its verdict in the full test, if it passed the quick tests and then failed that.
        verdict: Option<Verdict>,
    },
    /// This edit, together with `other_edits` more, mends no more answers, but brings the output much
    /// closer to them.
    ComesCloser { change: Change, other_edits: usize },
    /// A string on the line has this word, which the program prints and no answer has.
    Prints(String),
    /// The compiler, a sanitizer or the runtime points at the line.
    Tool(Clue),
}

/// The edits that helped, so that a search which finds no repair still has lines to name.
#[derive(Default)]
pub(crate) struct Improvements {
    /// The number of cases in the scoring tests.
    cases: usize,
    /// How many of those the user's program gets wrong, and how far its outputs are from the answers.
    wrong_before: usize,
    distance_before: usize,
    all: Vec<Improvement>,
    /// See [`stray_words`].
    pub stray_words: Vec<Suspect>,
}

struct Improvement {
    version: Version,
    wrong: usize,
    distance: usize,
    verdict: Option<Verdict>,
}

impl Improvements {
    /// Records how the user's program does on the scoring tests.
    pub fn set_baseline(&mut self, tests: &[Test], results: &[TestResult]) {
        self.cases = tests.iter().map(|test| test.cases.len()).sum();
        (self.wrong_before, self.distance_before) =
            (count_wrong(results), Score::of(results).distance);
    }

    /// Records a version that does better on a failing input, with its results on the scoring tests.
    pub fn add(&mut self, version: Version, results: &[TestResult]) {
        let (wrong, distance) = (count_wrong(results), Score::of(results).distance);
        self.all.push(Improvement { version, wrong, distance, verdict: None });
    }

    /// Records that a version failed the full test.
    pub fn set_verdict(&mut self, version: &Version, verdict: Verdict) {
        for improvement in self.all.iter_mut().filter(|it| it.version.text == version.text) {
            improvement.verdict = Some(verdict);
        }
    }

    /// The lines of the edits that help, the best first. `verdict` is that of the user's program.
    fn suspects(&self, verdict: Verdict) -> Vec<Suspect> {
        let Improvements { cases, wrong_before, distance_before, .. } = *self;
        // An edit is evidence only if it corrects at least half of the wrong answers, or of a wrong
        // output's words. Any output is closer than that of a crash.
        let mends_half = |it: &Improvement| it.wrong * 2 <= wrong_before;
        let is_closer = |it: &Improvement| {
            matches!(verdict, Verdict::WA | Verdict::PE) && it.distance * 2 <= distance_before
        };
        let mut best: Vec<&Improvement> =
            self.all.iter().filter(|it| mends_half(it) || is_closer(it)).collect();
        if wrong_before == 0 {
            // The bug is too rare for the scoring tests, and almost any edit may hide it by chance.
            // So an edit counts only if it changes the verdict.
            best.retain(|it| it.verdict.is_some_and(|new| new != verdict));
        }
        // Enough edits can fit any answers, so each extra edit counts as a quarter of the wrong ones.
        best.sort_by_key(|it| {
            let wrong = it.wrong + (it.version.changes.len() - 1) * wrong_before / 4;
            (wrong, it.distance, it.version.cost())
        });
        // If the program reads a variable that has no value, any edit may change what it finds there.
        if best.first().is_some_and(|it| it.version.changes[0].kind == EditKind::Initialise) {
            best.truncate(1);
        }
        let mut suspects = Vec::new();
        for improvement in best {
            let Improvement { ref version, wrong: wrong_after, verdict, .. } = *improvement;
            let other_edits = version.changes.len() - 1;
            for change in version.changes.iter().cloned() {
                let line = change.line;
                let evidence = if mends_half(improvement) {
                    Evidence::Improves {
                        change,
                        other_edits,
                        wrong_before,
                        wrong_after,
                        cases,
                        verdict,
                    }
                } else {
                    Evidence::ComesCloser { change, other_edits }
                };
                suspects.push(Suspect { line, evidence });
            }
        }
        first_of_each_line(suspects)
    }
}

/// The lines that a repair changes, then those that it refers to, then those of other edits that
/// would do as well.
pub(crate) fn with_repair(changes: &[Change], alternatives: &[Change]) -> Vec<Suspect> {
    let repaired = |line| Suspect { line, evidence: Evidence::Repaired };
    let mut all: Vec<Suspect> = changes.iter().map(|change| repaired(change.line)).collect();
    all.extend(changes.iter().flat_map(|change| &change.more_lines).copied().map(repaired));
    for line in changes.iter().filter_map(|change| change.related_line) {
        all.push(Suspect { line, evidence: Evidence::Related });
    }
    for change in alternatives {
        all.push(Suspect { line: change.line, evidence: Evidence::Alternative(change.clone()) });
    }
    first_of_each_line(all)
}

/// The line where the program died, then that of the best edit, then those that print stray words,
/// then the compiler's warnings, and then the lines of other edits.
pub(crate) fn without_repair(
    improvements: &Improvements,
    verdict: Verdict,
    clues: &[Clue],
) -> Vec<Suspect> {
    // A program that is only slow has no wrong line.
    if verdict == Verdict::TLE && improvements.cases > 0 && improvements.wrong_before == 0 {
        return Vec::new();
    }
    let suspect = |clue: &Clue| Suspect { line: clue.line, evidence: Evidence::Tool(clue.clone()) };
    let (warnings, crashes): (Vec<&Clue>, Vec<&Clue>) =
        clues.iter().partition(|it| it.origin == Origin::Compiler);
    let mut by_edits = improvements.suspects(verdict);
    if !crashes.is_empty() {
        // Some of several edits only help to avoid the crash.
        by_edits.retain(|it| matches!(it.evidence, Evidence::Improves { other_edits: 0, .. }));
    }
    let mut by_edits = by_edits.into_iter();
    let mut all: Vec<Suspect> = crashes.into_iter().map(suspect).collect();
    all.extend(by_edits.next());
    all.extend(improvements.stray_words.iter().cloned());
    all.extend(warnings.into_iter().map(suspect));
    all.extend(by_edits);
    first_of_each_line(all)
}

/// The lines whose strings have a word that is in `printed`, and in none of the `answers`.
pub(crate) fn stray_words(tree: &Tree, printed: &str, answers: &[&str]) -> Vec<Suspect> {
    let words = |text: &str| -> Vec<String> {
        let all = text.split(|c: char| !c.is_alphabetic());
        all.filter(|word| word.chars().count() > 1).map(String::from).collect()
    };
    let mut stray = words(printed);
    stray.retain(|word| !answers.iter().any(|answer| answer.contains(word)));
    let mut suspects = Vec::new();
    for string in tree.all(Kind::String) {
        let own = words(&string.text().replace("\\n", " "));
        if let Some(word) = own.into_iter().find(|word| stray.contains(word)) {
            let line = line_at(&tree.text, string.start());
            suspects.push(Suspect { line, evidence: Evidence::Prints(word) });
        }
    }
    suspects
}

fn first_of_each_line(all: Vec<Suspect>) -> Vec<Suspect> {
    let mut kept: Vec<Suspect> = Vec::new();
    for suspect in all {
        if kept.len() < MAX_SUSPECTS && kept.iter().all(|other| other.line != suspect.line) {
            kept.push(suspect);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::version::tests::edit;

    fn edited_on(line: usize) -> Version {
        let original = "a\n".repeat(9);
        Version::of(original.clone()).with(&edit(2 * line - 2..2 * line - 1, "b"), &original)
    }

    fn lines(suspects: Vec<Suspect>) -> Vec<usize> {
        suspects.iter().map(|suspect| suspect.line).collect()
    }

    #[test]
    fn a_repair_comes_before_its_alternatives_and_no_line_is_named_twice() {
        let alternatives = [5, 2, 7, 8].map(|line| edited_on(line).changes.remove(0));
        assert_eq!(lines(with_repair(&edited_on(5).changes, &alternatives)), [5, 2, 7]);
    }

    #[test]
    fn a_crash_comes_first_and_an_edit_that_helps_little_is_no_evidence() {
        let mut improvements = Improvements {
            cases: 100,
            wrong_before: 10,
            distance_before: 10,
            ..Improvements::default()
        };
        for (line, wrong) in [(1, 6), (2, 5), (3, 1)] {
            let wrong = Vec::from_iter(0..wrong);
            let result = TestResult {
                distance: wrong.len(),
                wrong,
                fuel_used: 0,
                has_died: false,
                reached: Vec::new(),
            };
            improvements.add(edited_on(line), &[result]);
        }
        let clue = |line, origin| Clue {
            line,
            origin,
            message: String::new(),
            code: String::new(),
            is_a_write: false,
        };
        let clues = [clue(8, Origin::Compiler), clue(9, Origin::Runtime)];
        assert_eq!(lines(without_repair(&improvements, Verdict::WA, &[])), [3, 2]);
        assert_eq!(lines(without_repair(&improvements, Verdict::WA, &clues)), [9, 3, 8]);
        improvements.all[2].version.changes[0].kind = EditKind::Initialise;
        assert_eq!(lines(without_repair(&improvements, Verdict::WA, &[])), [3]);
    }

    #[test]
    fn a_word_that_is_printed_and_is_in_no_answer_names_its_line() {
        let text = "int main() {\nputs(\"yes\");\nputs(\"Sum:\\n\");\nputs(\"never\"); }";
        let tree = Tree::parse(text.into(), tempter_runner::build::Language::C).unwrap();
        assert_eq!(lines(stray_words(&tree, "yes Sum: 3", &["yes 3"])), [3]);
    }

    #[test]
    fn for_a_rare_bug_an_edit_is_evidence_only_if_it_changes_the_verdict() {
        let mut improvements = Improvements::default();
        for line in 1..=3 {
            improvements.add(edited_on(line), &[]);
        }
        improvements.set_verdict(&edited_on(1), Verdict::WA);
        improvements.set_verdict(&edited_on(2), Verdict::TLE);
        assert_eq!(lines(without_repair(&improvements, Verdict::WA, &[])), [2]);
    }
}
