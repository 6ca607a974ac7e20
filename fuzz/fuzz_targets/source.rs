#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tempter_tasks::repair::fuzz_source(bytes));
