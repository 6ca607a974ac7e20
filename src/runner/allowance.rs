//! What a program is allowed beyond the judge's limits, for its language or the way it is built.
//!
//! This one table serves every command that runs a program, and the packages.

use std::time::Duration;

use crate::executor::{Limits, MIB};

/// The languages that a judge gives different limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Runtime {
    Compiled,
    Java,
    Python,
}

impl Runtime {
    pub fn limits(self, judge: Limits) -> Limits {
        let allowance = match self {
            Runtime::Compiled => Allowance::COMPILED,
            Runtime::Java => Allowance::JAVA,
            Runtime::Python => Allowance::PYTHON,
        };
        allowance.apply(judge)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Allowance {
    time_factor: u32,
    memory_factor: u64,
    extra_time: Duration,
    extra_memory: u64,
    /// How many times slower than compiled code the program may be.
    pub slowdown: u32,
}

/// What a JVM needs before the program does anything.
pub(super) const JVM_MEMORY: u64 = 96 * MIB;
const JVM_START: Duration = Duration::from_millis(250);

/// Memory for which the program is not to blame: the sanitizers' shadow and quarantine, or the
/// garbage in a JVM whose heap size we did not choose.
const SLACK: u64 = 512 * MIB;

/// What Linux gives by default.
const LEAST_STACK: u64 = 8 * MIB;

impl Allowance {
    pub const COMPILED: Allowance = Allowance {
        time_factor: 1,
        memory_factor: 1,
        extra_time: Duration::ZERO,
        extra_memory: 0,
        slowdown: 1,
    };

    /// Judges usually double both limits for Java.
    pub const JAVA: Allowance = Allowance {
        time_factor: 2,
        memory_factor: 2,
        extra_time: JVM_START,
        extra_memory: JVM_MEMORY,
        slowdown: 3,
    };

    /// For a `java` command, whose heap size tempter does not set.
    pub const JAVA_COMMAND: Allowance =
        Allowance { extra_memory: JVM_MEMORY + SLACK, ..Allowance::JAVA };

    /// A right solution needs about a quarter of this time for the costliest test that tempter
    /// makes. With a limit of one second, twelve tests still fit in the minute that Hydro allows
    /// for all.
    pub const PYTHON: Allowance =
        Allowance { time_factor: 5, memory_factor: 2, slowdown: 50, ..Allowance::COMPILED };

    /// An unknown interpreter gets the judge's limits, but inputs that are as easy as those for
    /// Python.
    pub const UNKNOWN_INTERPRETER: Allowance =
        Allowance { slowdown: Allowance::PYTHON.slowdown, ..Allowance::COMPILED };

    pub const SANITIZED: Allowance = Allowance {
        time_factor: 5,
        memory_factor: 4,
        extra_time: Duration::ZERO,
        extra_memory: SLACK,
        slowdown: 5,
    };

    /// The part of the memory limit, after [`Allowance::apply`], that the stack may use.
    pub fn stack(self, limits: Limits) -> u64 {
        limits.memory.saturating_sub(self.extra_memory).max(LEAST_STACK)
    }

    pub fn apply(self, judge: Limits) -> Limits {
        Limits {
            time: judge.time * self.time_factor + self.extra_time,
            memory: judge.memory * self.memory_factor + self.extra_memory,
        }
    }
}
