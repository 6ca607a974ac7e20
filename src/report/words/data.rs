//! What is said about judge data that is loaded, inspected or replaced.

use std::fmt::{self, Display, Formatter};

use super::{Shown, counted, input_name, listed};
use crate::data::export::OldFiles;
use crate::data::inspect::{AnswerMistake, Remark, WrongAnswers};
use crate::data::load::{
    LoadError, MAX_BYTES, MAX_FILES, ReadError, SkipReason, Skipped, XmlError,
};
use crate::data::manifest::{self, ManifestError};
use crate::maze::text::answer_word;

/// An error names this many of the files that it passed over.
const SKIPPED_NAMED: usize = 5;

impl Display for LoadError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unreadable { path, cause } => {
                write!(f, "cannot load {}: {cause}", input_name(path))
            }
            Self::NoTests { path, skipped } => {
                write!(f, "no test inputs in {}: no file holds mazes", input_name(path))?;
                let (unread, others): (Vec<_>, Vec<_>) =
                    skipped.iter().partition(|skipped| skipped.may_hold_tests());
                for Skipped { name, reason } in unread.into_iter().chain(others).take(SKIPPED_NAMED)
                {
                    write!(f, "\n  skipped {}: {reason}", Shown(name))?;
                }
                if skipped.len() > SKIPPED_NAMED {
                    write!(f, "\n  and {} more", skipped.len() - SKIPPED_NAMED)?;
                }
                Ok(())
            }
        }
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        const UNPACK: &str = "unpack it and name the folder instead";
        match self {
            Self::Io(error) => write!(f, "{error}"),
            Self::DamagedZip(error) => write!(f, "the zip is damaged or not a zip: {error}"),
            Self::DuplicateEntries => write!(f, "the zip has two entries of the same name"),
            Self::OtherArchive => write!(f, "of archives, only zips can be read; {UNPACK}"),
            Self::Encrypted => write!(f, "it is encrypted; {UNPACK}"),
            Self::LinkInZip => write!(f, "it is a link inside a zip; {UNPACK}"),
            Self::LinkLoop => {
                write!(f, "it is a symbolic link that loops back to a folder above it")
            }
            Self::NotRegular => write!(f, "it is not a regular file"),
            Self::TooDeep(most) => write!(f, "archives are nested more than {most} deep"),
            Self::TooManyBytes => {
                write!(f, "the data is over the limit of {} MiB", MAX_BYTES >> 20)
            }
            Self::TooManyFiles => write!(f, "the data is over the limit of {MAX_FILES} files"),
            Self::BadXml { line, cause } => write!(f, "bad XML near line {line}: {cause}"),
            Self::Inside { name, cause } => write!(f, "{}: {cause}", Shown(name)),
        }
    }
}

impl Display for XmlError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Syntax(error) => write!(f, "{error}"),
            Self::Attribute(error) => write!(f, "{error}"),
            Self::Entity(error) => write!(f, "{error}"),
            Self::CutShort => write!(f, "the file is cut short"),
            Self::MarkupInTest => write!(f, "a test holds markup instead of text"),
            Self::TooManyTests => write!(f, "{}", ReadError::TooManyFiles),
        }
    }
}

impl Display for SkipReason {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::NotATest => write!(f, "neither mazes nor answers"),
            Self::QuotesMazes => write!(f, "other text with a maze in it"),
            Self::Backup => write!(f, "a backup"),
            Self::OutsideTheTests => write!(f, "hidden, or in a folder that is not for tests"),
            Self::Copy => write!(f, "a copy of what was read elsewhere"),
            Self::FpsSample => write!(f, "the statement's sample"),
            Self::EarlierOutput => write!(f, "the output of an earlier export"),
            Self::Unreadable(cause) => write!(f, "not read: {cause}"),
        }
    }
}

/// A line for each reason with its files. Those that may hold tests come first.
pub(crate) fn skipped_by_reason(skipped: &[Skipped]) -> Vec<String> {
    let mut groups: Vec<(String, Vec<&String>)> = Vec::new();
    let (unread, others): (Vec<_>, Vec<_>) = skipped.iter().partition(|file| file.may_hold_tests());
    for Skipped { name, reason } in unread.into_iter().chain(others) {
        let reason = reason.to_string();
        match groups.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, names)) => names.push(name),
            None => groups.push((reason, vec![name])),
        }
    }
    groups.iter().map(|(reason, names)| format!("{} ({reason})", listed(names))).collect()
}

impl Display for WrongAnswers {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}: ", Shown(&self.file))?;
        match &self.mistake {
            AnswerMistake::Word { case, found, right, total } => {
                let right = answer_word(*right);
                write!(f, "case {case} is {right}, not {found:?} ({total} wrong in all)")
            }
            AnswerMistake::Count { answers, cases } => {
                write!(f, "{answers} answers for {cases} cases")
            }
        }
    }
}

impl Display for Remark {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Ambiguous(files) => write!(
                f,
                "the pairing of {} with {} is ambiguous, so none of these answers was checked",
                listed(&files.inputs),
                listed(&files.answers)
            ),
            Self::AnswerWithoutInput(name) => write!(
                f,
                "{} is unpaired: it has no input of its own, so it was not checked",
                Shown(name)
            ),
            Self::InputWithoutAnswer(name) => {
                write!(f, "{} is unpaired: it has no answer file", Shown(name))
            }
            Self::BadManifest(error) => write!(f, "{error}"),
            Self::NotInManifest(name) => {
                write!(f, "{} is not as {} records it", Shown(name), manifest::FILE_NAME)
            }
            Self::Repaired(name, repair) => write!(f, "{}: {repair}", Shown(name)),
            Self::BadTerms(error) => write!(
                f,
                "{error}; so the data's own limits and subtasks are not used, and it scores all or \
                 nothing"
            ),
            Self::ScoringNotKept => write!(
                f,
                "the export scores all or nothing: only subtasks with 1 to 100 whole points, that \
                 count as one and depend on no other, are kept"
            ),
            Self::UntidyAnswers(name) => write!(
                f,
                "{} is untidy: each answer should be ASCII, alone on a line that ends in LF",
                Shown(name)
            ),
        }
    }
}

impl Display for ManifestError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (name, known) = (manifest::FILE_NAME, manifest::VERSION);
        match self {
            Self::Foreign(error) => write!(f, "{name} is not a manifest of tempter's: {error}"),
            Self::Version(version) => {
                write!(f, "{name} has format version {version}; this release reads version {known}")
            }
        }
    }
}

/// What `--force` did to the files that were there. Each is named, however many there are.
pub(crate) fn old_files(old: &OldFiles) -> Vec<String> {
    let files = |count: usize| counted(count, "file");
    let mut lines = Vec::new();
    if !old.removed.is_empty() {
        let (count, names) = (files(old.removed.len()), listed(&old.removed));
        lines.push(format!("removed {count} that tempter wrote earlier: {names}"));
    }
    if !old.backups.is_empty() {
        let (count, names) = (files(old.backups.len()), listed(&old.backups));
        lines.push(format!("replaced {count} of yours, now kept as: {names}"));
    }
    if !old.mixed_in.is_empty() {
        let names = listed(&old.mixed_in);
        lines.push(format!("other tests are left among the new ones; move them away: {names}"));
    }
    if let Some(error) = &old.unsearched {
        lines.push(format!("other tests may be left among the new ones: {error}"));
    }
    lines
}
