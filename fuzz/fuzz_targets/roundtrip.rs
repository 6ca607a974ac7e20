#![no_main]

use tempter::internal::targets::{RoundtripInput, roundtrip};

libfuzzer_sys::fuzz_target!(|input: RoundtripInput| roundtrip(&input));
