//! FPS XML 1.2, kept to what its strictest importer, QingdaoU, accepts.

use std::io::Write;

use quick_xml::escape::partial_escape;
use tempter_runner::{Blob, MIB};
use tempter_support::text::decode;

use super::files::padded;
use super::findings::{PackError, PackWarning};
use super::hydro;
use super::package::{Package, Problem, ScoredTests};
use super::statement::{html_of_markdown, paragraphs};
use crate::config::{HUSTOJ_DEFAULT_POINTS, even_shares};

const HYDRO_LARGEST_FILE: u64 = 64 * MIB;

const QINGDAO_LONGEST_TITLE: usize = 128;

pub(super) fn check_settings(package: &Package) -> Result<(), PackError> {
    let characters = package.name.chars().count();
    if characters > QINGDAO_LONGEST_TITLE {
        return Err(PackError::LongNameInFps { most: QINGDAO_LONGEST_TITLE, characters });
    }
    package.mebibytes().map(drop)
}

pub(super) fn document(package: &Package) -> Result<Blob, PackError> {
    let is_large = package.tests.iter().any(|it| it.input.is_on_disk() || it.answer.is_on_disk());
    Blob::written(is_large, |file| write_document(package, file))
}

fn write_document(package: &Package, file: &mut dyn Write) -> Result<(), PackError> {
    if let Some(index) = package.tests.iter().position(|test| test.answer.is_empty()) {
        return Err(PackError::EmptyAnswerInFps(index + 1, package.problem.case_name));
    }
    let (time, unit) = package.time_with_unit();
    let memory = package.mebibytes()?;
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <fps version=\"1.2\">\n<item>\n\
         <title>{}</title>\n\
         <time_limit unit=\"{unit}\">{time}</time_limit>\n\
         <memory_limit unit=\"mb\">{memory}</memory_limit>\n",
        partial_escape(&package.name)
    );
    let statements = &package.problem.statements;
    if package.own_statement.is_some() || statements.is_empty() {
        // QingdaoU refuses a part that is empty.
        let html = html_of_markdown(package.own_statement.as_deref().unwrap_or(&package.name));
        xml += &element("description", "", &html);
        xml += "<input>-</input>\n<output>-</output>\n";
    } else {
        xml += &html_element("description", statements.iter().map(|it| it.description.clone()));
        xml += &html_element("input", statements.iter().map(|it| it.input.clone()));
        xml += &html_element("output", statements.iter().map(|it| it.output.clone()));
    }
    file.write_all(xml.as_bytes())?;
    let mut write = |tag: &str, attributes: &str, contents: &Blob| {
        let bytes = contents.read()?;
        let is_refused_by_xml = |c: char| c < ' ' && !"\t\n\r".contains(c);
        let text = str::from_utf8(&bytes).ok().filter(|text| !text.contains(is_refused_by_xml));
        let xml = element(tag, attributes, text.ok_or(PackError::NotTextForFps)?);
        file.write_all(xml.as_bytes()).map_err(PackError::Io)
    };
    for sample in package.samples() {
        write("sample_input", "", &sample.input)?;
        write("sample_output", "", &sample.answer)?;
    }
    for (id, group) in (1..).zip(package.groups()) {
        // FPS has no place for points. Importers ignore this attribute, and tempter reads it back.
        let mut points = String::new();
        if !package.subtasks.is_empty() {
            points = format!(" subtask_points=\"{}\"", group.points);
        }
        let (hustoj_group, mut shares) = hustoj_group(package, id, &group);
        for index in group.indices {
            // HUSTOJ takes the `name`. Hydro prefers the `filename`, and makes an all-or-nothing
            // subtask of those that begin alike.
            let (number, share) =
                (padded(index + 1, package.tests.len()), shares.next().unwrap_or(0.0));
            let names =
                format!(" name=\"{hustoj_group}.{number}[{share}]\" filename=\"{id}-{number}");
            let test = &package.tests[index];
            write("test_input", &format!("{names}.in\"{points}"), &test.input)?;
            write("test_output", &format!("{names}.out\""), &test.answer)?;
        }
    }
    let mut hints = Vec::new();
    for statement in statements.iter().filter(|_| package.own_statement.is_none()) {
        hints.push(statement.sample_note.clone());
        hints.extend((!package.subtasks.is_empty()).then(|| statement.scoring(&package.subtasks)));
    }
    let end = html_element("hint", hints.into_iter()) + &ending(&package.problem);
    Ok(file.write_all(end.as_bytes())?)
}

/// The start of the names that makes these tests one subtask on HUSTOJ, and the points of each.
///
/// HUSTOJ adds a test `sample.in`, worth 10. The first subtask is named so that it joins that test,
/// and leaves it those points.
fn hustoj_group(
    package: &Package,
    id: usize,
    group: &ScoredTests,
) -> (String, impl Iterator<Item = f64> + use<>) {
    let (name, points) = if id == 1 && !package.samples().is_empty() {
        ("sample".into(), group.points.saturating_sub(HUSTOJ_DEFAULT_POINTS))
    } else {
        (format!("subtask{id}"), group.points)
    };
    (name, even_shares(points, group.indices.len()))
}

fn ending(problem: &Problem) -> String {
    format!("<source>{}</source>\n</item>\n</fps>\n", problem.id())
}

/// Whether the file ends as ours do, and has the problem's statement or our names for tests.
pub(super) fn is_ours(bytes: &[u8], problem: &Problem) -> bool {
    let xml = decode(bytes);
    let has_statement =
        problem.statements.iter().any(|it| xml.contains(&paragraphs(&it.description)));
    xml.ends_with(&ending(problem)) && (has_statement || xml.contains("]\" filename=\"1-"))
}

/// An element with the paragraphs of each text in turn.
fn html_element(tag: &str, texts: impl Iterator<Item = String>) -> String {
    let html: String = texts.map(|text| paragraphs(&text)).collect();
    element(tag, "", &html)
}

/// Importers store the text exactly as written, so nothing is indented.
fn element(tag: &str, attributes: &str, text: &str) -> String {
    let text = text.replace("]]>", "]]]]><![CDATA[>");
    format!("<{tag}{attributes}><![CDATA[{text}]]></{tag}>\n")
}

/// What only one of the importers minds.
pub(super) fn warnings(package: &Package) -> Vec<PackWarning> {
    let mut warnings = Vec::new();
    if let Err(refusal) = hydro::check_total(package, package.tests.len()) {
        warnings.push(PackWarning::RefusedByOne(refusal));
    } else {
        warnings.extend(hydro::warning_for_java(package));
    }
    if !package.samples().is_empty() && package.groups()[0].points < HUSTOJ_DEFAULT_POINTS {
        warnings.push(PackWarning::FirstSubtaskBelowHustojsSample);
    }
    if package.size() > HYDRO_LARGEST_FILE {
        warnings.push(PackWarning::FpsTooLargeForHydro);
    }
    warnings
}
