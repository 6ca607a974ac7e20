//! The `tempter` command.

fn main() {}
