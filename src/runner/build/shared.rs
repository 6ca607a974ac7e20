//! Library headers that are compiled once for the sources of a whole class. Reading them is most of
//! what a C++ compiler does with a contest solution.

use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::language::Language;
use super::scan;
use crate::process::Launcher;

/// The headers that are worth precompiling, the larger first.
const HEAVY_HEADERS: [&str; 2] = ["bits/stdc++.h", "iostream"];

/// Compiling a header takes as long as about this many builds, so that many must need it first.
const BUILDS_BEFORE_COMPILING: usize = 2;

/// For each heavy header, one without the sanitizers and one with them.
#[derive(Default)]
pub struct SharedHeaders([[SharedHeader; 2]; HEAVY_HEADERS.len()]);

#[derive(Default)]
struct SharedHeader {
    builds: AtomicUsize,
    /// Owns the folder that holds the compiled header.
    compiled: OnceLock<Launcher>,
}

impl SharedHeaders {
    /// The folder of a precompiled header that the C++ in `text` begins with. `compile` is given
    /// the text of such a header. While one thread compiles it, the others get `None` and do not
    /// wait.
    pub(super) fn folder_for(
        &self,
        text: &str,
        sanitize: bool,
        compile: impl FnOnce(&str) -> Option<Launcher>,
    ) -> Option<&Path> {
        let included = leading_includes(text);
        let which = HEAVY_HEADERS.iter().position(|name| included.iter().any(|it| it == name))?;
        let header = &self.0[which][usize::from(sanitize)];
        if header.builds.fetch_add(1, Relaxed) == BUILDS_BEFORE_COMPILING {
            let compiled = compile(&format!("#include <{}>\n", HEAVY_HEADERS[which]))?;
            header.compiled.get_or_init(|| compiled);
        }
        header.compiled.get().map(Launcher::folder)
    }
}

/// The standard headers that are included before anything else. A later one cannot be shared, since
/// a macro before it could change its meaning.
fn leading_includes(text: &str) -> Vec<String> {
    let words = scan::words(text, Language::Cpp);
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
