//! A source as a tree that looks the same in C, C++, Java and Python.
//!
//! tree-sitter parses the source into a [`Tree`], and `queries` answers questions about its nodes.
//! [`Variables`] knows what each name stands for. [`Roles`] guesses what the program uses its
//! functions and loops for.

mod kind;
mod queries;
mod roles;
mod tree;
mod types;
mod unset;
mod variables;

pub use kind::Kind;
pub use roles::Roles;
pub(crate) use tree::{MAX_DEPTH, MAX_SOURCE_BYTES, MAX_TOKENS};
pub use tree::{Node, ParseError, Tree};
pub use types::{BaseType, Type};
pub(crate) use unset::{needs_a_value, never_initialised};
pub use variables::{Variable, Variables};
