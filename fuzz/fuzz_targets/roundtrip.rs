#![no_main]

use tempter_core::check::targets::{RoundtripInput, roundtrip};

libfuzzer_sys::fuzz_target!(|input: RoundtripInput| roundtrip(&input));
