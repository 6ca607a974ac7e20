//! The options of a build.

use std::sync::Arc;
use std::time::Instant;

use super::remedies::Remedy;
use super::shared::SharedHeaders;
use super::tools::Invocation;

/// How to build. `CC`, `CXX`, `CFLAGS` and `CXXFLAGS` are honoured as well.
#[derive(Clone, Default)]
pub struct BuildOptions {
    /// For the compiler, or for Python's interpreter. They come last, so they win.
    pub flags: Vec<String>,
    /// Build C and C++ with the address and undefined-behaviour sanitizers.
    pub sanitize: bool,
    /// Leave a source that was damaged by pasting as it is, so that it does not compile.
    pub is_strict: bool,
    /// With `Some(NAME)`, the program reads `NAME.in` and writes `NAME.out`.
    pub file_io: Option<String>,
    /// The judge's limit, which the stack may use. Some systems need it for linking.
    pub memory_limit: Option<u64>,
    pub purpose: BuildPurpose,
    /// Whether it is run so seldom that a quick link is worth more than a quick start.
    pub is_seldom_run: bool,
    /// The compiler is stopped soon after this time, and the build fails.
    pub deadline: Option<Instant>,
    /// Set if many sources are built, so that they can share precompiled headers.
    pub shared: Option<Arc<SharedHeaders>>,
    /// Set once the source has been built, so that edited versions of it are built in the same way.
    pub toolchain: Option<Toolchain>,
}

/// The compiler and the remedies with which a source was built.
#[derive(Clone)]
pub struct Toolchain {
    pub(super) tool: Invocation,
    pub(super) remedies: Vec<Remedy>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BuildPurpose {
    /// To run a user's source.
    #[default]
    Judging,
    /// To run a source that tempter wrote. Errors are kept whole and unchanged.
    Generated,
    /// Only precompiles C++ headers.
    Header,
    /// Only asks a C or C++ compiler for its warnings.
    Warnings,
}

impl BuildOptions {
    pub(super) fn links(&self) -> bool {
        matches!(self.purpose, BuildPurpose::Judging | BuildPurpose::Generated)
    }

    /// Remedies and repairs of pasted code are tried only in the first build of a user's source.
    pub(super) fn is_first_build(&self) -> bool {
        self.purpose == BuildPurpose::Judging && self.toolchain.is_none()
    }
}
