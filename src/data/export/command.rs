//! `tempter export`: packs existing data for a judge.

use std::path::{Path, PathBuf};

use super::{Artifact, Delivery, Destination, Format, PackError, Package, bundle, earlier};
use crate::data::inspect::{InspectedFile, Remark, WrongAnswers, inspect};
use crate::data::load::{LoadError, Skipped, load, load_without_output};
use crate::data::{TestFile, purposes};
use crate::maze::text::ParseError;
use crate::solve::SolverBug;
use crate::support::save::{Claims, IfExists, SaveError, real_path};

pub(crate) struct Exported {
    pub files: usize,
    pub cases: usize,
    pub remarks: Vec<Remark>,
    pub skipped: Vec<Skipped>,
    /// The untidy inputs, which were written in the strict form.
    pub rewritten: Vec<String>,
    pub delivery: Delivery,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    InvalidInput(String, ParseError),
    WrongAnswers(WrongAnswers),
    /// A later export would read it back.
    OutputAmongData,
    Load(#[from] LoadError),
    Solver(#[from] SolverBug),
    Pack(#[from] PackError),
    Save(#[from] SaveError),
}

/// `package` has the settings, and no tests yet.
pub(crate) fn export(
    source: &Path,
    mut package: Package,
    format: Format,
    output: &Path,
    if_exists: IfExists,
) -> Result<Exported, ExportError> {
    let may_be_earlier_export = output.is_dir() || earlier::is_our_file(output);
    let data =
        if may_be_earlier_export { load_without_output(source, output)? } else { load(source)? };
    let origins = data.origins.clone();
    let mut claims = Claims::default();
    claims.inputs([source]);
    claims.inputs(&origins);
    let destination = Destination { path: output, format: Some(format), if_exists };
    destination.claim(&mut claims)?;

    let inspection = inspect(data)?;
    let untidy = inspection.files.iter().filter(|file| file.untidy.is_some());
    let rewritten = untidy.map(|file| file.name().to_owned()).collect();
    let files = inspection.files.into_iter().map(sound_file).collect::<Result<Vec<_>, _>>()?;
    bundle::fill(&mut package, &files, Some(format))?;
    let artifact = super::pack(&package, format, output)?;
    if lands_among_data(&artifact, output, source, &origins) {
        return Err(ExportError::OutputAmongData);
    }
    Ok(Exported {
        files: files.len(),
        cases: files.iter().map(|file| file.cases.len()).sum(),
        remarks: inspection.remarks,
        skipped: inspection.skipped,
        rewritten,
        delivery: destination.deliver(&package, &artifact, &claims)?,
    })
}

fn sound_file(file: InspectedFile) -> Result<TestFile, ExportError> {
    let name = file.pair.input.name;
    if let Some(error) = file.invalid {
        return Err(ExportError::InvalidInput(name, error));
    }
    if let Some(wrong) = file.wrong_answers {
        return Err(ExportError::WrongAnswers(wrong));
    }
    let purpose = file.purpose.unwrap_or_else(|| purposes::exported_from(&name));
    Ok(TestFile { purpose, cases: file.cases })
}

/// Whether new files would go into the data's folder while some of the data lies in the output's,
/// so that the two could not be told apart again.
fn lands_among_data(
    artifact: &Artifact,
    output: &Path,
    source: &Path,
    origins: &[PathBuf],
) -> bool {
    let Artifact::Folder(tree) = artifact else { return false };
    let (source, output) = (real_path(source), real_path(output));
    tree.iter().any(|(name, _)| output.join(name).starts_with(&source))
        && origins.iter().any(|origin| origin.starts_with(&output))
}
