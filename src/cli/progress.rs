//! The progress line. It shows only on a terminal, and is wiped when the work ends.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tempter_support::progress::Progress;

use super::signals;
use crate::messages::{Notice, Unit};

/// The bar's length, in steps too small to see.
const STEPS: u64 = 10_000;

/// Work that is over sooner than this would only make the line flicker.
const QUIET_AT_FIRST: Duration = Duration::from_millis(100);

pub struct ProgressLine {
    bar: ProgressBar,
    /// `None` for work whose stages count different things.
    unit: Option<Unit>,
}

impl ProgressLine {
    pub fn new(unit: Option<Unit>) -> ProgressLine {
        let style = ProgressStyle::with_template("[{bar:16}] {wide_msg}");
        let style = style.expect("the template is valid").progress_chars("#-");
        let bar = ProgressBar::new(STEPS).with_style(style).with_finish(ProgressFinish::AndClear);
        ProgressLine { bar, unit }
    }
}

impl Progress for ProgressLine {
    fn report(&self, share: f64, count: u64) {
        if self.bar.is_hidden() || self.bar.elapsed() < QUIET_AT_FIRST {
            return;
        }
        let position = (share.min(1.0) * STEPS as f64) as u64;
        let is_new_stage = position < self.bar.position();
        self.bar.set_position(position);
        if is_new_stage {
            self.bar.reset_eta();
        }
        let done = self.unit.map(|unit| (count, unit));
        self.bar.set_message(Notice::Progress { done, left: self.bar.eta() }.to_string());
    }

    fn is_cancelled(&self) -> bool {
        signals::is_interrupted()
    }
}
