//! The body of the fuzz target `data`.

use tempter_core::maze::text::{judge_input, parse_cases};

use super::inspect::inspect;
use super::{load, marking, terms};

/// Raw bytes as judge data, be they a zip, an FPS file or an input, and as a manifest, settings and
/// answers; and as the zip that a class has handed in.
/// Loading may fail but not panic, and the cases that it gives can be written and read back.
pub fn data(bytes: &[u8]) {
    for submission in marking::from_bytes(bytes).submissions {
        assert!(submission.path.starts_with("class.zip"));
    }
    let Ok(mut data) = load::from_bytes(bytes) else { return };
    let Some(first) = data.pairs.first() else { return };
    let mut raw = first.input.clone();
    raw.bytes = bytes.to_vec();
    for pair in &mut data.pairs {
        pair.answer.get_or_insert_with(|| raw.clone());
    }
    for name in terms::FILE_NAMES {
        let mut settings = raw.clone();
        settings.name = name.into();
        let found = std::mem::replace(&mut data.settings, vec![settings]);
        check_terms(&data);
        data.settings = found;
    }
    data.manifest.get_or_insert(raw);
    check_terms(&data);
    for file in inspect(data).expect("the solvers agree").files {
        assert_eq!(parse_cases(judge_input(&file.cases)), Ok(file.cases));
    }
}

fn check_terms(data: &load::Data) {
    for (index, group) in terms::read(data).unwrap_or_default().groups.iter().enumerate() {
        assert!(group.tests.iter().all(|&test| test < data.pairs.len()));
        assert!(group.needs.iter().all(|&earlier| earlier < index));
    }
}
