#![no_main]

use tempter::internal::targets;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| targets::monotone(bytes));
