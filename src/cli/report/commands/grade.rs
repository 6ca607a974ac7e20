//! The result of `grade`.

use serde::Serialize;
use tempter_runner::BuildError;
use tempter_runner::messages::compiler_message;
use tempter_support::words::{Noun, Shown, counted};
use tempter_support::{Verdict, tr};
use tempter_tasks::data::audit::Survivor;
use tempter_tasks::data::inspect::InspectedFile;
use tempter_tasks::grade::{Conclusion, Graded, GradedProgram};
use tempter_tasks::messages::{data_problems, purpose_words};

use super::audit::{self, FileLabel};
use super::export::{SkippedJson, add_skipped};
use super::mutants::{self, MutantsJson};
use super::{Report, strings};
use crate::report::drawing::witness_input;
use crate::report::screen::{Detail, INDENT, Importance, Screen, Tone};

/// A line of the report: a label in a tone, and the text after it.
pub(in crate::report) struct Line {
    pub tone: Tone,
    pub label: String,
    pub text: String,
}

/// It says "Clean" only if every answer was checked and no program failed.
pub(in crate::report) fn headline(graded: &Graded) -> Line {
    let inspection = &graded.inspection;
    let mut checked =
        tr!("{} checked", "检查了 {}", counted(inspection.answers_checked(), Noun::Answer));
    let mut sound = tr!(
        "nothing is invalid or wrong, and no fault survives",
        "数据合法、答案正确，也没有漏过已知错误"
    );
    if inspection.as_is.is_some() {
        checked =
            tr!("{} taken on trust", "{}原样采用", counted(inspection.files.len(), Noun::File));
        sound = tr!("no flaw was found", "没有发现问题");
    }
    let failed = graded.failed_programs();
    let conclusion = graded.conclusion();
    let (tone, label) = match conclusion {
        Conclusion::NotClean => (Tone::Bad, tr!("Not clean", "有问题")),
        Conclusion::Incomplete => (Tone::Warning, tr!("Incomplete", "不完整")),
        Conclusion::Clean if failed > 0 => (Tone::Warning, tr!("Sound data", "数据没有问题")),
        Conclusion::Clean => (Tone::Good, tr!("Clean", "没有问题")),
    };
    let mut text = match conclusion {
        Conclusion::NotClean => tr!("{checked}; {}.", "{checked}；{}。", why_not_clean(graded)),
        Conclusion::Incomplete => tr!(
            "{checked}, and {} unpaired or unread; otherwise {sound}.",
            "{checked}，{}没有配对或未能读取；其余{sound}。",
            counted(inspection.unchecked_files(), Noun::File)
        ),
        Conclusion::Clean => tr!("{checked}; {sound}.", "{checked}；{sound}。"),
    };
    if !graded.programs.is_empty() {
        let all = counted(graded.programs.len(), Noun::Program);
        text += &tr!(" {failed} of {all} failed.", "{all}中有 {failed} 个未通过。");
    }
    Line { tone, label, text }
}

fn why_not_clean(graded: &Graded) -> String {
    let (mut reasons, mut alive) = (Vec::new(), Vec::new());
    if graded.audit.is_some() {
        let files = counted(graded.inspection.faulty_files(), Noun::File);
        reasons.push(tr!("{files} invalid or wrong", "{files}不合法或答案有误"));
        alive.push(counted(graded.surviving_faults(), Noun::Fault));
    }
    let ambiguities = graded.inspection.ambiguities();
    reasons.extend((ambiguities > 0).then(|| counted(ambiguities, Noun::AmbiguousPairing)));
    alive
        .extend(graded.mutants.as_ref().map(|_| counted(graded.surviving_mutants(), Noun::Mutant)));
    if !alive.is_empty() {
        reasons.push(tr!("{} alive", "漏过 {}", alive.join(&tr!(" and ", "和 "))));
    }
    reasons.join(&tr!(", ", "，"))
}

/// A program's verdict, and the reason for it.
pub(in crate::report) fn program_line(graded: &Graded, program: &GradedProgram) -> Line {
    let verdict = program.verdict();
    let reason = if let Err(error) = &program.judgements {
        short_build_error(error)
    } else if let Some((file, judgement)) = program.first_failure() {
        tr!("{}: {}", "{}：{}", Shown(graded.inspection.files[file].name()), judgement.reason)
    } else if verdict.is_none() {
        tr!("there is no valid file to run it on", "没有合法的文件可供运行")
    } else {
        tr!("passes every valid file", "通过了所有合法的文件")
    };
    Line {
        tone: if verdict == Some(Verdict::AC) { Tone::Good } else { Tone::Bad },
        label: verdict_word(verdict),
        text: tr!("{}: {reason}", "{}：{reason}", Shown(&program.source)),
    }
}

/// Of a compiler's output, this keeps only the first error.
fn short_build_error(error: &BuildError) -> String {
    let BuildError::Compile(error) = error else { return error.to_string() };
    let output = compiler_message(error);
    let first_error = output.lines().find(|line| line.to_lowercase().contains("error"));
    first_error.or(output.lines().next()).unwrap_or_default().to_owned()
}

/// A program's verdict on each file.
pub(in crate::report) fn verdicts(graded: &Graded, program: &GradedProgram) -> Vec<String> {
    (0..graded.inspection.files.len()).map(|file| verdict_word(program.verdict_on(file))).collect()
}

pub(in crate::report) fn labels(graded: &Graded) -> Vec<FileLabel> {
    let label = |file: &InspectedFile| FileLabel { name: file.name().into(), about: about(file) };
    graded.inspection.files.iter().map(label).collect()
}

/// The worst thing about a file, or else what the file is for.
fn about(file: &InspectedFile) -> String {
    if file.invalid.is_some() {
        tr!("INVALID", "不合法")
    } else if file.wrong_answers.is_some() {
        tr!("WRONG ANSWERS", "答案有误")
    } else if file.pair.answer.is_none() {
        tr!("no answers", "没有答案")
    } else if file.untidy.is_some() {
        tr!("untidy", "不规范")
    } else if let Some(purpose) = &file.purpose {
        purpose_words(purpose)
    } else {
        tr!("right", "正确")
    }
}

fn verdict_word(verdict: Option<Verdict>) -> String {
    verdict.map_or("-".into(), |verdict| verdict.to_string())
}

impl Report for Graded {
    fn screen(&self, detail: Detail) -> Screen {
        let mut screen = Screen::default();
        let Line { tone, label, text } = headline(self);
        screen.essential().lead(tone, label, tr!(": {text}", "：{text}"));

        let list = screen.section(Importance::Wanted);
        for program in &self.programs {
            let Line { tone, label, text } = program_line(self, program);
            list.lead(tone, label, format!(" {text}"));
            if detail == Detail::Everything {
                match &program.judgements {
                    Ok(_) => list.say(format!("{INDENT}{}", verdicts(self, program).join(" "))),
                    Err(error) => list.verbatim(INDENT, error.to_string()),
                };
            }
        }
        let list = screen.section(Importance::Wanted);
        for problem in data_problems(&self.inspection) {
            let tone = if problem.is_error { Tone::Bad } else { Tone::Warning };
            list.lead(tone, problem.label, format!(" {}", problem.text));
        }
        add_skipped(&mut screen, &self.inspection.skipped);
        if let Some(mutants) = &self.mutants {
            mutants::add_score(&mut screen, mutants);
        }
        let sentences = Vec::from_iter(self.audit.iter().flat_map(audit::sentences));
        audit::add_findings(&mut screen, self.audit.as_ref(), &sentences, &labels(self), detail);
        screen
    }

    fn json(&self) -> impl Serialize {
        let (inspection, audit) = (&self.inspection, self.audit.as_ref());
        let mut files = Vec::new();
        for (index, file) in inspection.files.iter().enumerate() {
            files.push(GradedFileJson {
                name: file.name(),
                cases: audit.map(|_| file.cases.len()),
                yes: audit.map(|_| file.answers.iter().filter(|&&yes| yes).count()),
                has_answers: file.pair.answer.is_some(),
                answer_file: file.pair.answer.as_ref().map(|answer| answer.name.as_str()),
                invalid: file.invalid.as_ref().map(ToString::to_string),
                untidy: file.untidy.as_ref().map(ToString::to_string),
                wrong_answers: file.wrong_answers.as_ref().map(ToString::to_string),
                kills: audit.map(|it| it.killed_by(index).map(|fault| fault.name()).collect()),
            });
        }
        let survivor_json = |Survivor { witness, skipped }: &Survivor| SurvivorJson {
            name: witness.fault.name(),
            skipped: *skipped,
            input: witness_input(witness),
        };
        let program_json = |program: &GradedProgram| ProgramJson {
            source: program.source.display().to_string(),
            verdicts: (0..files.len()).map(|file| program.verdict_on(file)).collect(),
            build_error: program.judgements.as_ref().err().map(ToString::to_string),
        };
        GradeJson {
            clean: self.conclusion() == Conclusion::Clean,
            cases: audit.map(|audit| audit.coverage.answers.total()),
            answers_checked: audit.map(|_| inspection.answers_checked()),
            coverage: audit.map(|audit| CoverageJson {
                yes: audit.coverage.answers.yes,
                searched: audit.coverage.searched,
                shapes: audit.coverage.by_shape.len(),
                times: audit.coverage.by_time.len(),
                yes_times: audit.coverage.yes_times(),
            }),
            survivors: audit.map(|audit| audit.survivors.iter().map(survivor_json).collect()),
            programs: self.programs.iter().map(program_json).collect(),
            mutants: self.mutants.as_ref().map(mutants::json),
            files,
            warnings: strings(&inspection.remarks),
            skipped: SkippedJson::all(&inspection.skipped),
        }
    }
}

#[derive(Serialize)]
struct GradeJson<'a> {
    clean: bool,
    cases: Option<usize>,
    answers_checked: Option<usize>,
    coverage: Option<CoverageJson>,
    files: Vec<GradedFileJson<'a>>,
    survivors: Option<Vec<SurvivorJson>>,
    programs: Vec<ProgramJson>,
    mutants: Option<MutantsJson>,
    warnings: Vec<String>,
    skipped: Vec<SkippedJson<'a>>,
}

#[derive(Serialize)]
struct CoverageJson {
    yes: usize,
    searched: usize,
    shapes: usize,
    times: usize,
    yes_times: usize,
}

#[derive(Serialize)]
struct GradedFileJson<'a> {
    name: &'a str,
    cases: Option<usize>,
    yes: Option<usize>,
    has_answers: bool,
    answer_file: Option<&'a str>,
    invalid: Option<String>,
    untidy: Option<String>,
    wrong_answers: Option<String>,
    kills: Option<Vec<&'static str>>,
}

#[derive(Serialize)]
struct SurvivorJson {
    name: &'static str,
    skipped: u64,
    input: String,
}

#[derive(Serialize)]
struct ProgramJson {
    source: String,
    verdicts: Vec<Option<Verdict>>,
    build_error: Option<String>,
}
