//! The folder in which one run takes place, and the files for input and output in it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use tempfile::TempDir;

use crate::executor::{End, Run, RunError};
use crate::process::{Job, Launcher};

/// Empty folders. Making one takes nearly as long as a short run, so those that stay empty are used
/// again.
#[derive(Default)]
pub(crate) struct CleanFolders(Mutex<Vec<TempDir>>);

impl CleanFolders {
    pub fn take(&self, parent: &Path) -> io::Result<TempDir> {
        let unused = self.0.lock().unwrap_or_else(PoisonError::into_inner).pop();
        unused.map_or_else(|| TempDir::with_prefix_in("run", parent), Ok)
    }

    /// Removes the folder if anything was left in it.
    pub fn give_back(&self, folder: TempDir) {
        if fs::read_dir(&folder).is_ok_and(|mut entries| entries.next().is_none()) {
            self.0.lock().unwrap_or_else(PoisonError::into_inner).push(folder);
        }
    }
}

/// Runs a job that reads `stem` with `.in` added, and writes it with `.out`. As in contests that
/// work so, standard input is empty and standard output does not count.
pub(crate) fn run_on_files(
    launcher: &Launcher,
    job: &Job,
    input: &[u8],
    stem: &Path,
) -> Result<Run, RunError> {
    fs::write(stem.with_added_extension("in"), input)?;
    let mut run = launcher.run(job, &[])?;
    run.stdout.clear();
    let output = stem.with_added_extension("out");
    if output.is_file() {
        File::open(output)?.take(job.output_cap + 1).read_to_end(&mut run.stdout)?;
    }
    if run.stdout.len() as u64 > job.output_cap {
        run.end = End::TooMuchOutput;
    }
    Ok(run)
}
