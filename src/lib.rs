//! Test generator and differential fuzzer for "Tempter of the Bone" (HDU 1010).
