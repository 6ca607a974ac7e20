//! Runs the program on lists of mazes, one process for each list.

use std::io;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use crate::generate::shrink::Judge;
use crate::maze::Maze;
use crate::maze::text::judge_input;
use crate::program::{End, Judgement, Limits, Program, Run, judge};
use crate::solve::answer;
use crate::solve::verdict::Verdict;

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

    /// The first case answered wrongly. In a crash buffered answers are lost, so it is not known.
    pub fn wrong_case(&self) -> Option<usize> {
        self.judgement.case.filter(|&case| self.run.end == End::Exited && case < self.cases.len())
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

    pub fn shrinker(&'a self, first: &Attempt) -> Shrinker<'a> {
        let began = Instant::now();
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
    /// The run, if it has the verdict looked for.
    fn failure(&mut self, cases: &[Maze]) -> Option<&Attempt> {
        self.is_cut_short |= self.began.elapsed() > SHRINK_TIME;
        if self.is_cut_short {
            return None;
        }
        // An error will come up again in the run that confirms the result.
        let mut attempt =
            self.trial.attempt(cases, self.time).inspect_err(|_| self.is_cut_short = true).ok()?;
        if attempt.run.end != End::Exited {
            attempt.run.stdout.truncate(4096);
            attempt.run.stdout.shrink_to_fit();
        }
        self.seen.push(attempt);
        self.seen.last().filter(|attempt| attempt.judgement.verdict == self.first.judgement.verdict)
    }

    /// One of the batch that fails alone.
    fn culprit(&mut self, mut batch: &[Maze]) -> Option<Maze> {
        if self.first.run.end != End::Exited && self.fails(&batch[..1]) {
            // Each death is slow, and a program that dies on anything is spared the bisection.
            return Some(batch[0]);
        }
        if let Some(case) = self.failure(batch)?.wrong_case() {
            return Some(batch[case]).filter(|&maze| batch.len() == 1 || self.fails(&[maze]));
        }
        while let (front @ [_, ..], back) = batch.split_at(batch.len() / 2) {
            batch = if self.fails(front) { front } else { back };
        }
        Some(batch[0]).filter(|&maze| self.fails(&[maze]))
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

    fn first_failing(&mut self, mut candidates: impl Iterator<Item = Maze>) -> Option<Maze> {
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
