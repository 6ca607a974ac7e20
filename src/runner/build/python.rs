//! Checks the syntax of a Python source, and finds its interpreter.

use std::ffi::OsString;

use super::compiler::{Build, Recipe};
use super::findings::BuildError;
use super::tools::find;

pub(super) fn build(build: &Build) -> Result<Recipe, BuildError> {
    const COPY: &str = "solution.py";
    /// Checks the syntax and prints the real interpreter: launchers and version managers' shims
    /// would cost more on every run than Python's own start.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
        compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
    build.write(COPY, &without_coding_line(build.text))?;
    let check = build.compile(["-c", CHECK, COPY].map(OsString::from).into(), COPY)?;
    let real = find(String::from_utf8_lossy(&check.stdout).trim());
    let executable = real.unwrap_or_else(|| build.tool.path.clone());
    let mut args = build.args(&["-B"]);
    args.push(build.launcher.folder().join(COPY).into());
    Ok(Recipe { executable, args, copy: COPY.into(), warnings: check.stderr, ..Recipe::default() })
}

/// Blanks a Python encoding declaration, since the copy is always in UTF-8.
fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_coding_line_is_blanked() {
        let text = "# -*- coding: gbk -*-\ncoding=1\n# coding: gbk\n";
        assert_eq!(without_coding_line(text), "\ncoding=1\n# coding: gbk\n");
    }
}
