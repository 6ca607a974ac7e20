//! An FPS file: the limits of each problem in it, and the subtasks that the names of its tests make.

use std::collections::BTreeMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use tempter_support::text::decode;

use super::model::{ConfigFlaw, Doubt, JudgeConfig, SpecialJudging, TestGroup};
use super::test_names::{TestNames, even_shares};
use super::values::{MB, SECOND, parse_limits};
use super::{hustoj, hydro};
use crate::FULL_SCORE;
use crate::load::{DataFile, name_of_fps_test};

/// What one `<item>` says about judging.
#[derive(Default)]
struct Problem {
    time: Option<String>,
    memory: Option<String>,
    special: Option<SpecialJudging>,
    has_sample: bool,
    /// The points of a test's subtask, by the test's name. Only tempter writes these.
    points: BTreeMap<String, String>,
}

pub(super) fn read(file: &DataFile, tests: &TestNames) -> Result<Option<JudgeConfig>, ConfigFlaw> {
    let root = if file.name.is_empty() { String::new() } else { format!("{}/", file.name) };
    if tests.in_folder(&root).is_empty() {
        return Ok(None);
    }
    let problems = problems_in(&decode(file.bytes.head()));
    let mut config = JudgeConfig::default();
    if problems.len() > 1 {
        config.doubt(&file.name, Doubt::SeveralProblems(problems.len()));
    }
    for (number, problem) in (1..).zip(&problems) {
        let folder = if problems.len() > 1 { format!("{root}item{number}/") } else { root.clone() };
        let limits = parse_limits(
            ("time_limit", problem.time.as_deref(), SECOND),
            ("memory_limit", problem.memory.as_deref(), MB),
        )?;
        let own = tests.in_folder(&folder);
        config.test_limits.extend(own.iter().map(|&(_, index)| (index, limits)));
        config.special = config.special.or(problem.special);
        if hustoj::add_groups(&folder, tests, &mut config) {
            if problem.has_sample {
                config.doubt(&file.name, Doubt::HustojAddsTheSample);
            }
        } else {
            config.groups.extend(groups_by_name(problem, &own)?);
        }
    }
    Ok(Some(config))
}

/// The subtasks that Hydro makes of names like `2-07`. Tests with other names are one group.
fn groups_by_name(
    problem: &Problem,
    tests: &[(&str, usize)],
) -> Result<Vec<TestGroup>, ConfigFlaw> {
    let mut subtasks: BTreeMap<Option<usize>, Vec<(&str, usize)>> = BTreeMap::new();
    for &(name, index) in tests {
        let subtask = hydro::place_in_name(name).and_then(|(subtask, _)| subtask);
        subtasks.entry(subtask).or_default().push((name, index));
    }
    let mut groups = Vec::new();
    for (share, tests) in even_shares(FULL_SCORE, subtasks.len()).zip(subtasks.into_values()) {
        let points = match problem.points.get(tests[0].0) {
            Some(text) => {
                text.parse().map_err(|_| ConfigFlaw::bad_value("subtask_points", text))?
            }
            None => share,
        };
        groups.push(TestGroup::all_or_nothing(points, tests.iter().map(|it| it.1).collect()));
    }
    Ok(groups)
}

fn problems_in(xml: &str) -> Vec<Problem> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let (mut problems, mut problem) = (Vec::new(), Problem::default());
    // Errors need no report here, because the loader has already parsed this file.
    while let Ok(event) = reader.read_event() {
        let tag = match event {
            Event::Start(tag) => tag,
            Event::End(tag) if tag.name().as_ref() == "item" => {
                problems.push(std::mem::take(&mut problem));
                continue;
            }
            Event::Eof => break,
            _ => continue,
        };
        let mut text = || text_with_unit(&tag, &mut reader);
        match tag.name().as_ref() {
            "time_limit" => problem.time = Some(text()),
            "memory_limit" => problem.memory = Some(text()),
            "sample_input" => problem.has_sample |= !text().is_empty(),
            "spj" | "tpj" if !text().is_empty() => problem.special = Some(SpecialJudging::Checker),
            "interactor" if !text().is_empty() => {
                problem.special = Some(SpecialJudging::Interactive);
            }
            "test_input" => {
                let name = name_of_fps_test(&tag).ok().flatten().unwrap_or_default();
                let points = attribute(&tag, "subtask_points");
                problem.points.extend(points.map(|points| (format!("{name}.in"), points)));
            }
            _ => {}
        }
    }
    problems
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.into_owned())
}

/// The text of the element that `tag` has opened, and its unit.
fn text_with_unit(tag: &BytesStart, reader: &mut Reader<&[u8]>) -> String {
    let mut text = String::new();
    loop {
        match reader.read_event() {
            Ok(Event::Text(part)) => text += part.xml10_content().trim(),
            Ok(Event::CData(part)) => text += part.xml10_content().trim(),
            _ => return text + &attribute(tag, "unit").unwrap_or_default(),
        }
    }
}
