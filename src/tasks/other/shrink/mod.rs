//! Shrinks a failing input as text, without knowing its format.
//!
//! The edits are guesses, and the validator says which give an input. `lists` guesses which lines,
//! words or characters a number counts, `cases` finds the cases of an input that has several, and
//! `numbers` lowers numbers and joins the vertices of a graph. An edit is kept if the program still
//! fails, and all are tried again until none is kept.

mod cases;
mod lists;
mod numbers;
#[cfg(test)]
mod tests;
mod text;

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use lists::{List, Renumbering};
use tempter_runner::{Blob, RunError};
use tempter_support::pool::{Pool, stop_if};
use tempter_support::progress::Unwatched;
use text::Text;

use super::{Setter, TextTest};
use crate::stress::Failure;

/// Shrinking stops after this long, with the smallest input so far.
const SHRINK_TIME: Duration = Duration::from_secs(15);

/// In a list of at most this many elements, a part that is dropped may start at any of them.
const SHORT_LIST: usize = 12;

/// Runs the program on a test, and gives its failure if it fails.
type Judge<'a> = dyn Fn(TextTest) -> Result<Option<Failure>, RunError> + Sync + 'a;

/// Replaces the failure by one with the same verdict on a smaller input.
pub(super) fn shrink_failure(failure: &mut Failure, setter: &Setter, judge: &Judge, pool: Pool) {
    let (seed, verdict) = (failure.text.as_ref().and_then(|it| it.seed), failure.judgement.verdict);
    let Ok(Ok(input)) = failure.input().read().map(|bytes| String::from_utf8(bytes.into())) else {
        return;
    };
    // The setter's programs need not cope with an edited input, so their errors only refuse it.
    let valid = |text: &str| {
        Blob::store(text.as_bytes()).ok().filter(|input| setter.validate(input, seed).is_ok())
    };
    let fails = |text: &str| {
        let found = judge(setter.test_of(valid(text)?, seed).ok()?).ok()?;
        found.filter(|found| found.judgement.verdict == verdict)
    };
    let deadline = Instant::now() + SHRINK_TIME;
    let must_stop = || Instant::now() > deadline || pool.progress.is_cancelled();
    let mut shrinker = Shrinker {
        text: Text::of(input),
        best: None,
        is_valid: &|text| !must_stop() && valid(text).is_some(),
        fails: &fails,
        must_stop: &must_stop,
        passed: Mutex::default(),
        pool: Pool { progress: &Unwatched, ..pool },
    };
    shrinker.run();
    if let Some(best) = shrinker.best {
        *failure = best;
    }
    failure.is_fully_shrunk = !must_stop();
}

struct Shrinker<'a, F> {
    /// The smallest input that is known to fail.
    text: Text,
    /// Its failure, unless it is still the first input.
    best: Option<F>,
    is_valid: &'a (dyn Fn(&str) -> bool + Sync),
    /// `None` if the input is invalid, or the program passes it.
    fails: &'a (dyn Fn(&str) -> Option<F> + Sync),
    must_stop: &'a (dyn Fn() -> bool + Sync),
    /// The fingerprints of the inputs that were tried in vain.
    passed: Mutex<HashSet<u64>>,
    pool: Pool<'a>,
}

impl<F: Send> Shrinker<'_, F> {
    fn run(&mut self) {
        while let Some(list) = cases::find(&self.text, self.is_valid)
            && self.drop_from(&list)
        {}
        loop {
            let before = self.text.whole.clone();
            let mut index = 0;
            while let Some(list) = lists::guess(&self.text).get(index)
                && !(self.must_stop)()
            {
                if !(self.is_real(list) && self.drop_from(list)) {
                    index += 1;
                }
            }
            while self.try_edits(numbers::graph_edit_count(&self.text), &numbers::graph_edit) {}
            self.lower_numbers();
            if self.text.whole == before {
                return;
            }
        }
    }

    /// Whether the input stays valid without one of a few elements. It saves trying all the others.
    fn is_real(&self, list: &List) -> bool {
        let mut probes = vec![list.len() - 1, list.len() / 2, 0];
        probes.dedup();
        let is_valid_without = |element: usize, renumbering: &Renumbering| {
            let edited = list.without(&self.text, element..element + 1, *renumbering);
            edited.is_some_and(|it| (self.is_valid)(&it))
        };
        probes.into_iter().any(|at| Renumbering::ALL.iter().any(|how| is_valid_without(at, how)))
    }

    /// Drops one part of the list, the largest that can go. Returns whether there was one.
    fn drop_from(&mut self, list: &List) -> bool {
        let mut size = list.len();
        loop {
            let step = if list.len() <= SHORT_LIST { 1 } else { size };
            let starts = (list.len() - size).div_ceil(step) + 1;
            // The end goes first, since later elements may refer to earlier ones.
            let edit = |text: &Text, index: usize| {
                let start = (list.len() - size).saturating_sub(index % starts * step);
                list.without(text, start..start + size, Renumbering::ALL[index / starts])
            };
            if self.try_edits(starts * Renumbering::ALL.len(), &edit) {
                return true;
            }
            if size == 1 {
                return false;
            }
            size = size.div_ceil(2);
        }
    }

    fn lower_numbers(&mut self) {
        let mut word = 0;
        while word < self.text.words.len() && !(self.must_stop)() {
            let lower = numbers::lower_values(self.text.word(word));
            // Equal numbers go together first, since their being equal may be what matters.
            let edit = |text: &Text, index: usize| {
                numbers::replaced(text, word, &lower[index % lower.len()], index < lower.len())
            };
            if !self.try_edits(2 * lower.len(), &edit) {
                word += 1;
            }
        }
    }

    /// Keeps the first of `count` edits with which the program still fails, if there is one.
    fn try_edits(
        &mut self,
        count: usize,
        edit: &(dyn Fn(&Text, usize) -> Option<String> + Sync),
    ) -> bool {
        let Shrinker { text, fails, must_stop, passed, .. } = &*self;
        let passed = || passed.lock().unwrap_or_else(PoisonError::into_inner);
        let try_edit = |index: u64| {
            // Each kept input is smaller than the last, so shrinking comes to an end.
            let is_smaller = |new: &String| (new.len(), new) < (text.whole.len(), &text.whole);
            let edited = edit(text, index as usize).filter(|it| is_smaller(it) && !must_stop())?;
            let fingerprint = Blob::from(&*edited).fingerprint();
            if passed().contains(&fingerprint) {
                return None;
            }
            let failure = fails(&edited);
            if failure.is_none() {
                passed().insert(fingerprint);
            }
            Some((edited, failure?))
        };
        let mut found = None;
        self.pool.run(count as u64, try_edit, |result| {
            found = result;
            stop_if(found.is_some() || must_stop())
        });
        let Some((edited, failure)) = found else { return false };
        (self.text, self.best) = (Text::of(edited), Some(failure));
        true
    }
}
