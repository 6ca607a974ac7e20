//! The rules for when a running program has broken its limits. The same on every platform.

use std::time::{Duration, Instant};

use super::job::Job;
use crate::{Crash, End, MIB};

/// How often a running program is measured. Its exit is noticed at once, not at the next tick.
pub(super) const TICK: Duration = Duration::from_millis(10);

/// The least that a program may spend waiting, however short its time limit.
const MIN_WAIT: Duration = Duration::from_millis(500);

/// However busy the machine, a run ends after this many time limits and this much more.
const MOST_LIMITS: u32 = 50;
const EXTRA_WALL_TIME: Duration = Duration::from_secs(30);

/// Forked processes share pages, so the sum of their memory is too high a figure. It may reach this
/// many times the limit, which still protects the machine.
const MOST_LIMITS_FOR_ALL_FORKS: u64 = 8;

/// An endless recursion fills a stack as large as the memory limit, and so passes that limit just
/// before it crashes. With this margin it is always reported as a crash. A program that ends
/// normally gets no margin.
const MEMORY_BESIDE_THE_STACK: u64 = 8 * MIB;

/// A measurement of a program and its descendants.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub cpu: Duration,
    /// Resident bytes of the largest process.
    pub memory: u64,
    /// Resident bytes of all processes, which counts shared pages many times.
    pub total_memory: u64,
    /// Whether some thread wants a core or the disk, whether or not it has it.
    pub busy: bool,
}

/// Follows one run and says when to stop it.
pub(super) struct Meter<'a> {
    job: &'a Job,
    start: Instant,
    waited: Duration,
    pub cpu: Duration,
    pub memory: u64,
}

impl<'a> Meter<'a> {
    pub fn new(job: &'a Job) -> Self {
        Meter { job, start: Instant::now(), waited: Duration::ZERO, cpu: Duration::ZERO, memory: 0 }
    }

    /// Takes the last measurement of a program that ended as `own_end`, and says how the run ended.
    pub fn finish(&mut self, usage: Usage, printed: u64, own_end: End) -> End {
        let has_crashed = matches!(own_end, End::Crashed(Crash::Signal(_) | Crash::Exception(_)));
        let margin = if has_crashed { MEMORY_BESIDE_THE_STACK } else { 0 };
        self.record(usage, printed, margin).unwrap_or(own_end)
    }

    /// Takes a measurement, and returns the limit that is broken, if any. Memory may be over its
    /// limit by `margin`.
    fn record(&mut self, usage: Usage, printed: u64, margin: u64) -> Option<End> {
        self.cpu = self.cpu.max(usage.cpu);
        self.memory = self.memory.max(usage.memory);
        let limits = self.job.limits;
        let forks_exceed = usage.total_memory / MOST_LIMITS_FOR_ALL_FORKS > limits.memory;
        if self.memory > limits.memory + margin || forks_exceed {
            Some(End::OutOfMemory)
        } else if printed > self.job.output_cap {
            Some(End::TooMuchOutput)
        } else if self.cpu > limits.time {
            Some(End::OutOfTime)
        } else {
            None
        }
    }

    /// Measures a running program, once a [`TICK`], and says whether it must be stopped.
    ///
    /// Only ticks spent asleep count as waiting, so a program that gets no core on a busy machine
    /// is stopped only by the far higher bound on the whole run.
    pub fn tick(&mut self, usage: Usage, printed: u64) -> Option<End> {
        if !usage.busy && usage.cpu <= self.cpu {
            self.waited += TICK;
        }
        let time = self.job.limits.time;
        let whole_run = time.saturating_mul(MOST_LIMITS).saturating_add(EXTRA_WALL_TIME);
        let stalled = self.waited > time.max(MIN_WAIT) || self.start.elapsed() > whole_run;
        self.record(usage, printed, MEMORY_BESIDE_THE_STACK).or(stalled.then_some(End::Stalled))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Limits;

    /// The first of 1,000 ticks at which a program in this state is stopped, and why.
    fn stopped(usage: Usage) -> Option<(u32, End)> {
        let job = Job {
            executable: "unused".into(),
            args: Vec::new(),
            env: Vec::new(),
            folder: None,
            stack: None,
            any_status: false,
            limits: Limits::DEFAULT,
            output_cap: MIB,
            stderr_cap: 0,
        };
        let mut meter = Meter::new(&job);
        (1..=1000).find_map(|tick| Some((tick, meter.tick(usage, 0)?)))
    }

    #[test]
    fn a_sleeper_stalls_but_a_starved_program_does_not() {
        assert_eq!(stopped(Usage::default()), Some((101, End::Stalled)));
        assert_eq!(stopped(Usage { busy: true, ..Usage::default() }), None);
    }

    #[test]
    fn a_few_forks_may_share_pages_but_many_are_out_of_memory() {
        let forks =
            |n: u64| Usage { memory: 20 * MIB, total_memory: n * 20 * MIB, busy: true, cpu: TICK };
        assert_eq!(stopped(forks(2)), None);
        assert_eq!(stopped(forks(20)), Some((1, End::OutOfMemory)));
    }
}
