#![no_main]

use tempter_core::check::targets;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| targets::monotone(bytes));
