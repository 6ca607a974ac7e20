//! The body of the fuzz target `data`.

use super::inspect::inspect;
use super::load;
use crate::maze::text::{judge_input, parse_cases};

/// Raw bytes as judge data, be they a zip, an FPS file or an input, and as a manifest and answers.
/// Loading may fail but not panic, and the cases that it gives can be written and read back.
pub fn data(bytes: &[u8], _fault: Option<&str>) {
    let Ok(mut data) = load::from_bytes(bytes) else { return };
    let Some(first) = data.pairs.first() else { return };
    let mut raw = first.input.clone();
    raw.bytes = bytes.to_vec();
    for pair in &mut data.pairs {
        pair.answer.get_or_insert_with(|| raw.clone());
    }
    data.manifest.get_or_insert(raw);
    for file in inspect(data).expect("the solvers agree").files {
        assert_eq!(parse_cases(judge_input(&file.cases)), Ok(file.cases));
    }
}
