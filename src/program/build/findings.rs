//! What a build can have to say: why it failed, or what it did to succeed.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use super::Remedy;
use crate::program::{Crash, RunError};

/// All but `Compile` are no fault of the code.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BuildError {
    Compile(CompileError),
    UnknownLanguage(PathBuf),
    Unreadable(PathBuf, io::Error),
    NotAFile(PathBuf),
    TooLarge(PathBuf),
    NoTool(Tool),
    NamedToolMissing {
        variable: &'static str,
        name: OsString,
    },
    /// In the environment variable of this name.
    UnclosedQuote(&'static str),
    EmptyCommand,
    NotExecutable(OsString),
    CommandNotFound(OsString),
    NoTemporaryFolder(io::Error),
    Run(#[from] RunError),
    Io(#[from] io::Error),
}

#[derive(Debug)]
pub(crate) struct CompileError {
    /// The compiler's own words.
    pub output: String,
    pub end: CompilerEnd,
    pub hints: Vec<Hint>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum CompilerEnd {
    Refused,
    CrashedSilently(Crash),
    /// It broke its limits.
    Stopped,
    /// It succeeded, but there is nothing to run.
    NoMainMethod,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Tool {
    CCompiler,
    CppCompiler,
    JavaCompiler,
    JavaRuntime,
    Python,
    RustCompiler,
}

/// A known cause of a compile error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    FullWidth,
    WindowsHeader,
    OldIostream,
    CppInCFile,
    GccOnlyHeader,
    VisualCFunction,
    ClashWithStd,
    /// A global of this name.
    ClashWithFunction(String),
    Python2,
    AddMainMethod,
}

/// What was done to make a source build, or what is suspect in one that does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BuildNote {
    /// From the encoding of this name.
    Decoded(&'static str),
    ByteOrderMark,
    UnusualSpaces,
    VoidMain,
    I64Format,
    Remedy(Remedy),
    /// The Java class of this name.
    RunAs(String),
    NoSanitizers,
    MissingReturn {
        line: u32,
    },
    Freopen,
}
