//! The properties that are checked, and the three ways of feeding them: libFuzzer's bytes
//! (`targets`), the generator's stream (`campaign`) and every small input (`sweep`).

mod arbitrary;
pub(crate) mod campaign;
mod codec;
pub(crate) mod differential;
pub(crate) mod prove;
pub(crate) mod sweep;
pub mod targets;
#[cfg(test)]
mod tests;
mod user;

pub use user::check_solver;
