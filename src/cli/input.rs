//! Opens the files that commands read, and streams their cases.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempter_core::maze::Maze;
use tempter_core::maze::text::Reader;
use tempter_support::tr;

use super::console;
use super::outputs::Sink;
use crate::messages::{CommandError, Notice};

/// A file full of `…` would otherwise bury the answers.
const WARNINGS_SHOWN: u64 = 20;

/// Output is gathered into writes of about this many bytes.
pub const CHUNK: usize = 1 << 16;

#[derive(clap::Args)]
pub struct InputFile {
    #[arg(default_value = "-")]
    #[arg(help = tr!(
        "Judge input, in any readable form; - is standard input",
        "输入数据，格式不限；- 表示标准输入"
    ))]
    pub file: PathBuf,
}

/// `-` is standard input.
pub fn open(path: &Path) -> Result<Box<dyn Read>, CommandError> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    if path.is_dir() {
        return Err(CommandError::InputIsFolder(path.into()));
    }
    match File::open(path) {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => Err(CommandError::CannotOpen(path.into(), error)),
    }
}

/// Output that is held back until there is enough of it.
pub struct Buffered {
    pub sink: Sink,
    pub pending: Vec<u8>,
    /// It is written once it is more than this many bytes.
    pub hold: usize,
}

impl Buffered {
    pub fn write_if_full(&mut self) -> Result<()> {
        if self.pending.len() > self.hold { self.write() } else { Ok(()) }
    }

    pub fn write(&mut self) -> Result<()> {
        let written = self.sink.write(&self.pending);
        self.pending.clear();
        written
    }
}

impl InputFile {
    /// Has `each` add its text for each batch of cases to `out`. What is still pending at the end, or
    /// at an error, is left to the caller. Gives the number of warnings.
    pub fn translate(
        &self,
        out: &mut Buffered,
        mut each: impl FnMut(&[Maze], &mut Vec<u8>) -> Result<()>,
    ) -> Result<u64> {
        if self.is_typed() {
            out.hold = 0;
        }
        self.for_each_batch(|cases| {
            each(cases, &mut out.pending)?;
            out.write_if_full()
        })
    }

    /// Gives the number of warnings.
    pub fn for_each_batch(&self, each: impl FnMut(&[Maze]) -> Result<()>) -> Result<u64> {
        let mut warnings = 0;
        let reader = Reader::new(open(&self.file)?, |warning| {
            warnings += 1;
            if warnings <= WARNINGS_SHOWN {
                console::warn(Notice::Repaired(&self.file, &warning));
            }
        });
        let read = self.read_all(reader, each);
        if warnings > WARNINGS_SHOWN {
            console::warn(Notice::MoreWarnings(&self.file, warnings - WARNINGS_SHOWN));
        }
        read.map(|()| warnings)
    }

    fn read_all(
        &self,
        mut reader: Reader,
        mut each: impl FnMut(&[Maze]) -> Result<()>,
    ) -> Result<()> {
        reader.is_typed = self.is_typed();
        let mut cases = Vec::new();
        loop {
            let read = reader.read_batch(&mut cases);
            each(&cases)?;
            read.map_err(|error| CommandError::BadInput(self.file.clone(), error))?;
            if cases.is_empty() {
                return Ok(());
            }
        }
    }

    fn is_typed(&self) -> bool {
        self.file == Path::new("-") && io::stdin().is_terminal()
    }
}
