//! Opens the files that commands read, and streams their cases.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::console;
use super::outputs::Sink;
use crate::maze::Maze;
use crate::maze::text::Reader;
use crate::report::words::Shown;

/// A file full of `…` would otherwise bury the answers.
const WARNINGS_SHOWN: u64 = 20;

/// Output is gathered into writes of about this many bytes.
pub const CHUNK: usize = 1 << 16;

#[derive(clap::Args)]
pub struct Input {
    /// Judge input, in any readable form; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

/// The name to show, and the bytes.
pub fn open(path: &Path) -> Result<(String, Box<dyn Read>)> {
    if path == Path::new("-") {
        return Ok(("standard input".into(), Box::new(io::stdin().lock())));
    }
    let name = Shown(path).to_string();
    ensure!(!path.is_dir(), "{name} is a folder, not a file of mazes");
    let file = File::open(path).map_err(|error| anyhow!("cannot open {name}: {error}"))?;
    Ok((name, Box::new(file)))
}

impl Input {
    /// Has `each` add its text for each case to `pending`, which goes to `out` whenever it exceeds
    /// `hold` bytes. What is still pending at the end, or at an error, is left to the caller.
    /// Gives the number of warnings.
    #[inline]
    pub fn translate(
        &self,
        (out, pending, hold): (&mut Sink, &mut Vec<u8>, usize),
        mut each: impl FnMut(&Maze, &mut Vec<u8>) -> Result<()>,
    ) -> Result<u64> {
        let (name, source) = open(&self.file)?;
        let mut warnings = 0;
        let mut reader = Reader::new(source, |warning| {
            warnings += 1;
            if warnings <= WARNINGS_SHOWN {
                console::warn(format_args!("{name}: {warning}"));
            }
        });
        reader.is_typed = self.file == Path::new("-") && io::stdin().is_terminal();
        let hold = if reader.is_typed { 0 } else { hold };
        let outcome: Result<()> = reader.try_for_each(|maze| {
            each(&maze.map_err(|error| anyhow!("{name}: {error}"))?, pending)?;
            if pending.len() > hold {
                let written = out.write(pending);
                pending.clear();
                written?;
            }
            Ok(())
        });
        if warnings > WARNINGS_SHOWN {
            console::warn(format_args!("{name}: {} more warnings", warnings - WARNINGS_SHOWN));
        }
        outcome.map(|()| warnings)
    }
}
