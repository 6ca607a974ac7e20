//! The body of the fuzz target `data`.

use tempter_core::maze::text::{judge_input, parse_cases};
use tempter_packages::{config, load, submissions};

use super::inspect::inspect;
use super::load::MAZES;
use super::manifest;

/// Reads the bytes as a roster, as a class's zip, as judge data, and as each other file that data may have: answers,
/// a configuration and a manifest. Reading may fail but must not panic, and the cases that it gives
/// must survive being written and read back.
pub fn data(bytes: &[u8]) {
    let any_roster = submissions::parse_roster(bytes).or(submissions::parse_roster(b"1,a\n2,b"));
    for roster in [None, any_roster.ok()] {
        for submission in submissions::from_bytes(bytes, roster).submissions {
            assert!(submission.path.starts_with("class.zip"));
        }
    }
    if let Ok(data) = load::from_bytes(bytes, &load::Recognizer::AS_IS) {
        check_config(&data);
    }
    let Ok(mut data) = load::from_bytes(bytes, &MAZES) else { return };
    let Some(first) = data.pairs.first() else { return };
    let mut raw = first.input.clone();
    raw.bytes = bytes.into();
    for pair in &mut data.pairs {
        pair.answer.get_or_insert_with(|| raw.clone());
    }
    for name in load::CONFIG_NAMES {
        let mut file = raw.clone();
        file.name = name.into();
        let loaded = std::mem::replace(&mut data.configs, vec![file]);
        check_config(&data);
        data.configs = loaded;
    }
    data.manifest.get_or_insert(raw);
    check_config(&data);
    for file in inspect(data).expect("the solvers agree").files {
        assert_eq!(parse_cases(judge_input(&file.cases)), Ok(file.cases));
    }
}

fn check_config(data: &load::Data) {
    let config = config::read(data, manifest::read_config).unwrap_or_default();
    for (index, group) in config.groups.iter().enumerate() {
        assert!(group.tests.iter().all(|&test| test < data.pairs.len()));
        assert!(group.needs.iter().all(|&earlier| earlier < index));
    }
}
