//! Builds Rust.

use super::compiler::{Build, EXECUTABLE, Recipe};
use super::findings::BuildError;

pub(super) fn build(build: &Build) -> Result<Recipe, BuildError> {
    const COPY: &str = "solution.rs";
    build.write(COPY, build.text)?;
    let mut args = build.args(&[COPY, "-Copt-level=2"]);
    // rustc refuses a second edition.
    if !build.options.flags.iter().any(|flag| flag.starts_with("--edition")) {
        args.push("--edition=2021".into());
    }
    args.extend(["-o".into(), EXECUTABLE.into()]);
    build.compile(args, COPY)?;
    Ok(Recipe { executable: build.executable(), copy: COPY.into(), ..Recipe::default() })
}
