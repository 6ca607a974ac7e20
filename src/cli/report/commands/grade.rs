//! The result of `grade`.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;
use tempter_runner::BuildError;
use tempter_runner::messages::compiler_words;
use tempter_support::words::{Noun, Shown, counted};
use tempter_support::{Verdict, either, format_either, write_either};

use super::audit::{self, FileLabel};
use super::export::{SkippedJson, add_skipped};
use super::mutants::MutantsJson;
use super::{Report, strings};
use crate::report::drawing::witness_input;
use crate::report::screen::{Detail, INDENT, Importance, Screen, Tone};
use crate::tasks::data::audit::Survivor;
use crate::tasks::data::inspect::{InspectedFile, Inspection};
use crate::tasks::grade::{Conclusion, GradeError, Graded, GradedProgram};
use crate::tasks::messages::purpose_words;
use crate::tasks::repair::mutants::MutationScore;

/// A line of the report, with the word that it is filed under.
pub(in crate::report) struct Entry {
    pub tone: Tone,
    pub word: String,
    pub text: String,
}

fn entry(tone: Tone, word: &str, text: impl Display) -> Entry {
    Entry { tone, word: word.into(), text: text.to_string() }
}

/// The worst first.
pub(in crate::report) fn problems(inspection: &Inspection) -> Vec<Entry> {
    let (mut faults, mut untidy) = (Vec::new(), Vec::new());
    for file in &inspection.files {
        let name = Shown(file.name());
        if let Some(error) = &file.invalid {
            faults.push(entry(
                Tone::Bad,
                either("invalid", "不合法"),
                format_either!("{name}: {error}", "{name}：{error}"),
            ));
        }
        if let Some(wrong) = &file.wrong_answers {
            faults.push(entry(Tone::Bad, either("wrong", "答案错"), wrong));
        }
        if let Some(first) = &file.untidy {
            let (line, cause) = (first.line(), &first.kind);
            untidy.push(entry(
                Tone::Warning,
                either("untidy", "不规范"),
                format_either!("{name}: line {line}: {cause}", "{name}：第 {line} 行：{cause}"),
            ));
        }
    }
    let notes = inspection
        .remarks
        .iter()
        .map(|remark| entry(Tone::Warning, either("note", "注意"), remark));
    faults.into_iter().chain(notes).chain(untidy).collect()
}

impl Graded {
    /// "Clean" is kept for data whose every answer was checked, and on which no program failed.
    pub(in crate::report) fn headline(&self) -> Entry {
        let sound = either(
            "nothing is invalid or wrong, and no fault survives",
            "数据合法、答案正确，也没有漏过已知错误",
        );
        let inspection = &self.inspection;
        let checked = format_either!(
            "{} checked",
            "检查了 {}",
            counted(inspection.answers_checked(), Noun::Answer)
        );
        let mut headline = match self.conclusion() {
            Conclusion::NotClean => {
                let mut text = format_either!(
                    "{checked}; {} invalid or wrong",
                    "{checked}；{}不合法或答案有误",
                    counted(inspection.faulty_files(), Noun::File)
                );
                if inspection.ambiguities() > 0 {
                    text += &format_either!(
                        ", {}",
                        "，{}",
                        counted(inspection.ambiguities(), Noun::AmbiguousPairing)
                    );
                }
                let mut alive = counted(self.audit.survivors.len(), Noun::Fault);
                if self.mutants.is_some() {
                    alive += &format_either!(
                        " and {}",
                        "和 {}",
                        counted(self.surviving_mutants(), Noun::Mutant)
                    );
                }
                entry(
                    Tone::Bad,
                    either("Not clean", "有问题"),
                    format_either!("{text}, {alive} alive.", "{text}，漏过 {alive}。"),
                )
            }
            Conclusion::Incomplete => {
                let unchecked = counted(inspection.unchecked_files(), Noun::File);
                let text = format_either!(
                    "{checked}, and {unchecked} unpaired or unread; otherwise {sound}.",
                    "{checked}，{unchecked}没有配对或未能读取；其余{sound}。"
                );
                entry(Tone::Warning, either("Incomplete", "不完整"), text)
            }
            Conclusion::Clean if self.failed_programs() > 0 => entry(
                Tone::Warning,
                either("Sound data", "数据没有问题"),
                format_either!("{checked}; {sound}.", "{checked}；{sound}。"),
            ),
            Conclusion::Clean => entry(
                Tone::Good,
                either("Clean", "没有问题"),
                format_either!("{checked}; {sound}.", "{checked}；{sound}。"),
            ),
        };
        if !self.programs.is_empty() {
            let all = counted(self.programs.len(), Noun::Program);
            headline.text += &format_either!(
                " {} of {all} failed.",
                "{all}中有 {} 个未通过。",
                self.failed_programs()
            );
        }
        headline
    }

    /// The verdict, and what it is for.
    pub(in crate::report) fn entry_of(&self, program: &GradedProgram) -> Entry {
        let why = match (&program.judgements, program.first_failure()) {
            (Err(BuildError::Compile(error)), _) => {
                let words = compiler_words(error);
                let first_error = words.lines().find(|line| line.to_lowercase().contains("error"));
                first_error.or(words.lines().next()).unwrap_or_default().to_owned()
            }
            (Err(error), _) => error.to_string(),
            (_, Some((file, judgement))) => {
                format_either!(
                    "{}: {}",
                    "{}：{}",
                    Shown(self.inspection.files[file].name()),
                    judgement.reason
                )
            }
            (_, None) if program.verdict().is_none() => {
                either("there is no valid file to run it on", "没有合法的文件可供运行").into()
            }
            (_, None) => either("passes every valid file", "通过了所有合法的文件").into(),
        };
        let tone = if program.verdict() == Some(Verdict::AC) { Tone::Good } else { Tone::Bad };
        entry(
            tone,
            &verdict_word(program.verdict()),
            format_either!("{}: {why}", "{}：{why}", Shown(&program.source)),
        )
    }

    pub(in crate::report) fn verdicts_of(&self, program: &GradedProgram) -> Vec<String> {
        (0..self.inspection.files.len())
            .map(|file| verdict_word(program.verdict_on(file)))
            .collect()
    }

    pub(in crate::report) fn labels(&self) -> Vec<FileLabel> {
        let label = |file: &InspectedFile| {
            let about = match file {
                InspectedFile { invalid: Some(_), .. } => either("INVALID", "不合法"),
                InspectedFile { wrong_answers: Some(_), .. } => either("WRONG ANSWERS", "答案有误"),
                _ if file.pair.answer.is_none() => either("no answers", "没有答案"),
                InspectedFile { untidy: Some(_), .. } => either("untidy", "不规范"),
                _ => file.purpose.as_deref().unwrap_or(either("right", "正确")),
            };
            FileLabel { name: file.name().into(), about: purpose_words(about) }
        };
        self.inspection.files.iter().map(label).collect()
    }
}

fn verdict_word(verdict: Option<Verdict>) -> String {
    verdict.map_or("-".into(), |verdict| verdict.to_string())
}

impl Report for Graded {
    fn screen(&self, detail: Detail) -> Screen {
        let mut screen = Screen::default();
        let Entry { tone, word, text } = self.headline();
        screen.essential().lead(tone, &word, &format_either!(": {text}", "：{text}"));

        let list = screen.section(Importance::Wanted);
        for program in &self.programs {
            let Entry { tone, word, text } = self.entry_of(program);
            list.lead(tone, &word, &format!(" {text}"));
            match &program.judgements {
                _ if detail == Detail::OneScreen => {}
                Ok(_) => _ = list.say(&format!("{INDENT}{}", self.verdicts_of(program).join(" "))),
                Err(error) => _ = list.verbatim(INDENT, &error.to_string()),
            }
        }
        let list = screen.section(Importance::Wanted);
        for Entry { tone, word, text } in problems(&self.inspection) {
            list.lead(tone, &word, &format!(" {text}"));
        }
        add_skipped(&mut screen, &self.inspection.skipped);
        if let Some(mutants) = &self.mutants {
            mutants.add_to(&mut screen);
        }
        audit::add_survivors(&mut screen, &self.audit, detail);
        screen.essential().say(&audit::sentences(&self.audit).join("\n"));
        audit::add_tables(&mut screen, &self.audit, &self.labels(), detail);
        screen
    }

    fn json(&self) -> impl Serialize {
        let Graded { inspection, audit, .. } = self;
        let mut files = Vec::new();
        for (index, file) in inspection.files.iter().enumerate() {
            files.push(GradedFileJson {
                name: file.name(),
                cases: file.cases.len(),
                yes: file.answers.iter().filter(|&&yes| yes).count(),
                has_answers: file.pair.answer.is_some(),
                answer_file: file.pair.answer.as_ref().map(|answer| answer.name.as_str()),
                invalid: file.invalid.as_ref().map(ToString::to_string),
                untidy: file.untidy.as_ref().map(ToString::to_string),
                wrong_answers: file.wrong_answers.as_ref().map(ToString::to_string),
                kills: audit.killed_by(index).map(|fault| fault.name()).collect(),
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
            cases: audit.coverage.answers.total(),
            answers_checked: inspection.answers_checked(),
            coverage: CoverageJson {
                yes: audit.coverage.answers.yes,
                searched: audit.coverage.searched,
                shapes: audit.coverage.by_shape.len(),
                times: audit.coverage.by_time.len(),
                yes_times: audit.coverage.yes_times(),
            },
            survivors: audit.survivors.iter().map(survivor_json).collect(),
            programs: self.programs.iter().map(program_json).collect(),
            mutants: self.mutants.as_ref().map(MutationScore::json),
            files,
            warnings: strings(&inspection.remarks),
            skipped: SkippedJson::all(&inspection.skipped),
        }
    }
}

impl Display for GradeError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Run(error) => write!(f, "{error}"),
            Self::Interrupted(inspection) => {
                write_either!(f, "interrupted", "已中断")?;
                for Entry { word, text, .. } in problems(inspection) {
                    write!(f, "\n{word} {text}")?;
                }
                Ok(())
            }
        }
    }
}

#[derive(Serialize)]
struct GradeJson<'a> {
    clean: bool,
    cases: usize,
    answers_checked: usize,
    coverage: CoverageJson,
    files: Vec<GradedFileJson<'a>>,
    survivors: Vec<SurvivorJson>,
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
    cases: usize,
    yes: usize,
    has_answers: bool,
    answer_file: Option<&'a str>,
    invalid: Option<String>,
    untidy: Option<String>,
    wrong_answers: Option<String>,
    kills: Vec<&'static str>,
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
