//! Runs the program on lists of mazes, one process for each list.

use std::io;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use crate::format::judge_input;
use crate::maze::Maze;
use crate::run::{Judgement, Limits, Program, Run, judge};
use crate::shrink::Judge;
use crate::solve::answer;
use crate::verdict::Verdict;

/// Shrinking stops after this long, with the smallest input so far.
const SHRINK_TIME: Duration = Duration::from_secs(4);

/// No input has more cases than judge data does.
pub(super) const BATCH_CASES: usize = 1000;

pub(super) struct Trial<'a> {
    program: &'a Program,
    pub limits: Limits,
    /// How many times slower than compiled code the program's language may be.
    pub slowdown: u32,
    /// The CPU time of the first run that passed, which is mostly start-up.
    start_up: OnceLock<Duration>,
}

#[derive(Clone)]
pub(super) struct Attempt {
    pub cases: Vec<Maze>,
    pub run: Run,
    pub judgement: Judgement,
}

impl Attempt {
    pub fn failed(&self) -> bool {
        self.judgement.verdict != Verdict::AC
    }

    pub fn is_tle(&self) -> bool {
        self.judgement.verdict == Verdict::TLE
    }

    /// A program that was stopped may have been stopped anywhere, so its output does not count.
    pub fn is_like(&self, other: &Attempt) -> bool {
        let verdict = self.judgement.verdict;
        verdict == other.judgement.verdict
            && (!matches!(verdict, Verdict::WA | Verdict::PE)
                || self.run.stdout == other.run.stdout)
    }
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a Program, judge: Limits) -> Trial<'a> {
        Trial {
            program,
            limits: program.limits(judge),
            slowdown: program.slowdown(),
            start_up: OnceLock::new(),
        }
    }

    pub fn attempt(&self, cases: &[Maze], time: Duration) -> io::Result<Attempt> {
        self.attempt_text(cases, &judge_input(cases), time)
    }

    pub fn attempt_text(&self, cases: &[Maze], text: &str, time: Duration) -> io::Result<Attempt> {
        let run = self.program.run(text.as_bytes(), Limits { time, ..self.limits })?;
        let judgement = judge(&run, &cases.iter().map(answer).collect::<Vec<_>>());
        if judgement.verdict == Verdict::AC {
            self.start_up.get_or_init(|| run.cpu);
        }
        Ok(Attempt { cases: cases.to_vec(), run, judgement })
    }

    pub fn start_up(&self) -> Duration {
        self.start_up.get().copied().unwrap_or_default()
    }

    /// Ample for a few small mazes, and far quicker to run out than the real limit.
    pub fn short_limit(&self) -> Duration {
        (self.limits.time / 10 + self.start_up() * 3)
            .max(Duration::from_millis(50))
            .min(self.limits.time)
    }

    pub fn shrinker(&'a self, first: &Attempt, began: Instant) -> Shrinker<'a> {
        let time = if first.is_tle() { self.short_limit() } else { self.limits.time };
        Shrinker {
            trial: self,
            first: first.clone(),
            time,
            began,
            seen: Vec::new(),
            is_cut_short: false,
        }
    }
}

/// Tells the shrinker whether an input gets the same verdict as the first one did.
pub(super) struct Shrinker<'a> {
    trial: &'a Trial<'a>,
    first: Attempt,
    time: Duration,
    began: Instant,
    seen: Vec<Attempt>,
    is_cut_short: bool,
}

impl Shrinker<'_> {
    /// The judgement, if it has the verdict looked for.
    fn failure(&mut self, cases: &[Maze]) -> Option<Judgement> {
        self.is_cut_short |= self.began.elapsed() > SHRINK_TIME;
        if self.is_cut_short {
            return None;
        }
        // An error will come up again in the run that confirms the result.
        let mut attempt =
            self.trial.attempt(cases, self.time).inspect_err(|_| self.is_cut_short = true).ok()?;
        let judgement = attempt.judgement.clone();
        if judgement.verdict == Verdict::OLE {
            attempt.run.stdout = attempt.run.stdout[..attempt.run.stdout.len().min(4096)].to_vec();
        }
        self.seen.push(attempt);
        (judgement.verdict == self.first.judgement.verdict).then_some(judgement)
    }

    /// One of a failing batch that fails alone.
    fn culprit(&mut self, batch: &[Maze]) -> Option<Maze> {
        let judgement = self.failure(batch)?;
        match (batch, judgement.case) {
            ([maze], _) => Some(*maze),
            (_, Some(case)) if judgement.verdict == Verdict::WA => {
                self.culprit(&batch[case..=case])
            }
            // Buffered answers are lost in a crash, so they do not tell where it was.
            _ => {
                let (front, back) = batch.split_at(batch.len() / 2);
                if self.fails(front) { self.culprit(front) } else { self.culprit(back) }
            }
        }
    }

    /// The run on the shrunk cases, whether shrinking ran to its end, and all the runs.
    pub fn finish(mut self, cases: &[Maze]) -> (Attempt, bool, Vec<Attempt>) {
        let is_it = |run: &&Attempt| {
            run.cases == cases && run.judgement.verdict == self.first.judgement.verdict
        };
        let smallest = self.seen.iter().rfind(is_it).unwrap_or(&self.first).clone();
        self.seen.push(self.first);
        (smallest, !self.is_cut_short, self.seen)
    }
}

impl Judge for Shrinker<'_> {
    fn fails(&mut self, cases: &[Maze]) -> bool {
        self.failure(cases).is_some()
    }

    fn first_failing(&mut self, candidates: &mut dyn Iterator<Item = Maze>) -> Option<Maze> {
        while !self.is_cut_short {
            // Past twenty open cells, two more roughly double the work.
            let (mut batch, mut weight) = (Vec::new(), 0);
            while weight < BATCH_CASES
                && let Some(maze) = candidates.next()
            {
                weight += 1 << (maze.open_cells().min(maze.time() + 8).saturating_sub(20) / 2);
                batch.push(maze);
            }
            batch.first()?;
            if let found @ Some(_) = self.culprit(&batch) {
                return found;
            }
        }
        None
    }

    fn pairs(&self) -> usize {
        20
    }
}
