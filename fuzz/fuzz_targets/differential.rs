#![no_main]

use tempter::internal::targets::{DifferentialInput, differential};

libfuzzer_sys::fuzz_target!(|input: DifferentialInput| differential(&input));
