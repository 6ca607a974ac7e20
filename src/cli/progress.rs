//! The progress line. It is shown only on a terminal, and is wiped when the work ends.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tempter_support::progress::Progress;

use crate::messages::{Notice, Unit};
use crate::{console, signals};

const BAR_COLUMNS: usize = 16;

/// The time between two drawings. The first also waits this long, so short work does not flicker.
const REDRAW_AFTER: Duration = Duration::from_millis(100);

pub struct ProgressLine {
    /// `None` for work whose stages count different things.
    unit: Option<Unit>,
    /// `None` if the line is not shown.
    state: Option<Mutex<State>>,
}

struct State {
    last_drawn: Instant,
    stage_started: Instant,
    /// How much of the current stage is done, from 0 to 1.
    share: f64,
}

impl ProgressLine {
    pub fn new(unit: Option<Unit>) -> ProgressLine {
        let state = console::can_show_status().then(|| Mutex::new(State::new(Instant::now())));
        ProgressLine { unit, state }
    }
}

impl State {
    fn new(now: Instant) -> State {
        State { last_drawn: now, stage_started: now, share: 0.0 }
    }

    /// Records a report, and returns the line to draw if it is time to draw one.
    fn update(&mut self, now: Instant, share: f64, done: Option<(u64, Unit)>) -> Option<String> {
        if share < self.share {
            self.stage_started = now;
        }
        self.share = share;
        if now - self.last_drawn < REDRAW_AFTER {
            return None;
        }
        self.last_drawn = now;

        // Before anything is done, this divides by zero and there is no estimate.
        let seconds_left = (now - self.stage_started).as_secs_f64() * (1.0 - share) / share;
        let left = Duration::try_from_secs_f64(seconds_left).unwrap_or_default();
        let bar = "#".repeat((share * BAR_COLUMNS as f64) as usize);
        Some(format!("[{bar:-<BAR_COLUMNS$}] {}", Notice::Progress { done, left }))
    }
}

impl Progress for ProgressLine {
    fn report(&self, share: f64, count: u64) {
        let Some(state) = &self.state else { return };
        let mut state = state.lock().unwrap_or_else(PoisonError::into_inner);
        let done = self.unit.map(|unit| (count, unit));
        if let Some(line) = state.update(Instant::now(), share.min(1.0), done) {
            console::show_status(&line);
        }
    }

    fn is_cancelled(&self) -> bool {
        signals::is_interrupted()
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        console::wipe_status();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_is_drawn_ten_times_a_second_with_the_time_left_in_this_stage() {
        let start = Instant::now();
        let mut state = State::new(start);
        let mut at = |millis, share| {
            state.update(start + Duration::from_millis(millis), share, Some((1000, Unit::Mazes)))
        };
        assert_eq!(at(99, 0.0), None);
        assert_eq!(at(100, 0.0).unwrap(), "[----------------] 1,000 mazes, about 1s left");
        assert_eq!(at(2500, 0.25).unwrap(), "[####------------] 1,000 mazes, about 8s left");
        // A new stage begins.
        assert_eq!(at(2599, 0.01), None);
        assert_eq!(at(4000, 0.5).unwrap(), "[########--------] 1,000 mazes, about 2s left");
    }
}
