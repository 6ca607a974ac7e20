//! What a judge must be set to for a package, be it by the package or by hand.

use strum::VariantArray;
use tempter_runner::{Limits, Runtime};

use super::{Format, Package};
use crate::tasks::data::subtask::Subtask;

pub(crate) struct Setup {
    /// `None` for a plain folder.
    pub format: Option<Format>,
    /// For each file.
    pub limits: Vec<(Runtime, Limits)>,
    pub subtasks: Vec<Subtask>,
}

impl Setup {
    pub(super) fn of(package: &Package, format: Option<Format>) -> Setup {
        let mut limits = Vec::new();
        for &runtime in Runtime::VARIANTS {
            limits.push((runtime, package.capped(runtime.limits(package.limits()), format)));
        }
        Setup { format, limits, subtasks: package.subtasks.clone() }
    }
}
