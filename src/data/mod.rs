//! Judge data.

pub(crate) mod audit;
pub(crate) mod export;
pub(crate) mod inspect;
pub(crate) mod load;
pub(crate) mod manifest;
pub(crate) mod suite;
pub(crate) mod target;
