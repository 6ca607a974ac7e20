#![no_main]

use tempter_core::check::targets::{DifferentialInput, differential};

libfuzzer_sys::fuzz_target!(|input: DifferentialInput| differential(&input));
