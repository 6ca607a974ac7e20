//! Library headers that are compiled once for the sources of a whole class. Reading them is most of
//! what a C++ compiler does with a contest solution.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::{BuildOptions, BuildPurpose, SourceFile, source};
use crate::Program;

/// The larger first.
const HEAVY_HEADERS: [&str; 2] = ["bits/stdc++.h", "iostream"];

/// Compiling a header takes as long as about this many builds, so it waits until so many have asked.
const BUILDS_BEFORE_COMPILING: usize = 2;

/// For each heavy header, one without the sanitizers and one with them.
#[derive(Default)]
pub struct SharedHeaders([[SharedHeader; 2]; HEAVY_HEADERS.len()]);

#[derive(Default)]
struct SharedHeader {
    builds: AtomicUsize,
    compiled: OnceLock<Program>,
}

impl SharedHeaders {
    /// A compiled header that C++ `text` begins with. Nobody waits while another thread compiles it.
    pub(super) fn for_source(&self, text: &str, options: &BuildOptions) -> Option<PathBuf> {
        let included = leading_includes(text);
        let which = HEAVY_HEADERS.iter().position(|name| included.iter().any(|it| it == name))?;
        let header = &self.0[which][usize::from(options.sanitize)];
        if header.builds.fetch_add(1, Relaxed) == BUILDS_BEFORE_COMPILING {
            let options =
                BuildOptions { purpose: BuildPurpose::Header, shared: None, ..options.clone() };
            let text = format!("#include <{}>\n", HEAVY_HEADERS[which]);
            let source = SourceFile::new("headers.cpp".as_ref(), text.into(), &options);
            let compiled = source.and_then(Program::of).ok()?;
            header.compiled.get_or_init(|| compiled);
        }
        header.compiled.get().map(Program::header)
    }
}

/// The library's headers that come before all else. After a macro, one could mean something else.
fn leading_includes(text: &str) -> Vec<String> {
    let words: Vec<&str> = source::tokens(text).into_iter().map(|token| token.1).collect();
    let mut names = Vec::new();
    for directive in words.split_inclusive(|&word| word == ">") {
        let ["#", "include", "<", name @ .., ">"] = directive else { break };
        names.push(name.concat());
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_includes_before_all_else_count() {
        let text = "// a\n#include<cstdio>\n#include <bits/stdc++.h>\n#define A\n#include <map>\n";
        assert_eq!(leading_includes(text), ["cstdio", "bits/stdc++.h"]);
        assert!(leading_includes("#include \"mine.h\"\n#include <iostream>\n").is_empty());
    }
}
