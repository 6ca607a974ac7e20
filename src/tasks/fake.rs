//! An [`Executor`] for tests, which starts no process and takes no real time.

use std::sync::Mutex;
use std::time::Duration;

use tempter_core::maze::Maze;
use tempter_core::maze::text::{answer_word, parse_cases};
use tempter_core::solve::answer;
use tempter_runner::{Crash, End, Executor, Limits, Run, RunError};

/// The CPU time of a run before its first case.
const START_UP: Duration = Duration::from_millis(1);
/// A case costs this much unless the behaviour says otherwise.
const USUAL_CASE: Duration = Duration::from_micros(100);

/// What the program does on one case.
pub enum Response {
    Answer(bool),
    /// Gives the right answer, after this long.
    Take(Duration),
    Hang,
    Crash,
}

impl Response {
    pub fn right(maze: &Maze) -> Response {
        Response::Answer(answer(maze))
    }

    pub fn wrong_if(is_wrong: bool, maze: &Maze) -> Response {
        Response::Answer(answer(maze) != is_wrong)
    }
}

/// A case, with what a program could know when it meets it.
pub struct Case<'a> {
    pub maze: &'a Maze,
    /// The cases before it in the same input.
    pub earlier: &'a [Maze],
    /// How many runs came before this one.
    pub run: usize,
}

pub struct Fake<F> {
    behaviour: F,
    /// The run with this number and all later ones fail, as after Ctrl-C.
    interrupted_at: Option<usize>,
    /// The CPU time of each run so far.
    runs: Mutex<Vec<Duration>>,
}

impl<F: Fn(Case) -> Response + Sync> Fake<F> {
    pub fn new(behaviour: F) -> Fake<F> {
        Fake { behaviour, interrupted_at: None, runs: Mutex::default() }
    }

    pub fn interrupted_at(self, run: usize) -> Fake<F> {
        Fake { interrupted_at: Some(run), ..self }
    }

    pub fn runs(&self) -> usize {
        self.runs.lock().unwrap().len()
    }
}

impl<F: Fn(Case) -> Response + Sync> Executor for Fake<F> {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, RunError> {
        let number = self.runs();
        if self.interrupted_at.is_some_and(|first| number >= first) {
            return Err(RunError::Interrupted);
        }
        // Input that was adapted to a faulty reader may not parse, and then gets no answers.
        let cases = parse_cases(input).unwrap_or_default();
        let (mut stdout, mut cpu, mut end) = (String::new(), START_UP, End::Exited);
        for (index, maze) in cases.iter().enumerate() {
            let case = Case { maze, earlier: &cases[..index], run: number };
            let (yes, time) = match (self.behaviour)(case) {
                Response::Answer(yes) => (yes, USUAL_CASE),
                Response::Take(time) => (answer(maze), time),
                Response::Hang => (false, limits.time),
                Response::Crash => {
                    end = End::Crashed(Crash::ExitStatus(1));
                    break;
                }
            };
            cpu += time;
            if cpu > limits.time {
                (cpu, end) = (limits.time, End::OutOfTime);
                break;
            }
            stdout = stdout + answer_word(yes) + "\n";
        }
        self.runs.lock().unwrap().push(cpu);
        Ok(Run { end, stdout: stdout.into(), stderr: String::new(), cpu, memory: 0 })
    }

    fn limits(&self, judge: Limits) -> Limits {
        judge
    }

    fn slowdown(&self) -> u32 {
        1
    }

    fn clock(&self) -> Duration {
        self.runs.lock().unwrap().iter().sum()
    }
}
