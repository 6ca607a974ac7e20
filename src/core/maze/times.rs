//! Sets of values of T.

use std::ops::{BitAnd, BitOr, Not};

use super::{MAX_TIME, MIN_TIME, grid};

/// Bit `t` stands for T = `t`. Only valid times are ever members.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Times(u64);

impl Times {
    pub const ALL: Times = Times((2 << MAX_TIME) - (1 << MIN_TIME));

    #[inline]
    pub fn from_bits(bits: u64) -> Times {
        Times(bits) & Times::ALL
    }

    /// From `first` to `last`, both included.
    #[inline]
    pub fn between(first: usize, last: usize) -> Times {
        Times::from_bits(u64::MAX << first.min(63) & u64::MAX >> (63 - last.min(63)))
    }

    #[inline]
    pub fn only(time: usize) -> Times {
        Times::between(time, time)
    }

    /// The times with the parity of `time`.
    #[inline]
    pub fn with_parity_of(time: usize) -> Times {
        Times::from_bits(0x5555_5555_5555_5555 << (time % 2))
    }

    #[inline]
    pub fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub fn contains(self, time: usize) -> bool {
        self & Times::only(time) != Times(0)
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    #[inline]
    pub fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|time| time as usize)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        grid::cells(self.0).map(usize::from)
    }
}

impl BitAnd for Times {
    type Output = Times;
    #[inline]
    fn bitand(self, other: Times) -> Times {
        Times(self.0 & other.0)
    }
}

impl BitOr for Times {
    type Output = Times;
    #[inline]
    fn bitor(self, other: Times) -> Times {
        Times(self.0 | other.0)
    }
}

impl Not for Times {
    type Output = Times;
    #[inline]
    fn not(self) -> Times {
        Times::from_bits(!self.0)
    }
}
