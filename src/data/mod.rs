//! Judge data.

pub(crate) mod inspect;
pub(crate) mod load;
