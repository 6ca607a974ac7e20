//! Turns a source file into something to run, working on a copy in the temporary folder.
//!
//! A source is first built as it is. Only if that fails does `pasted` repair it, so the meaning of
//! one that compiles is never changed. A strict build repairs nothing.

mod c;
mod compiler;
mod detect;
mod diagnostics;
mod file;
mod findings;
mod flags;
mod hints;
pub mod includes;
mod java;
mod language;
mod options;
mod pasted;
mod python;
mod remedies;
mod rust;
mod scan;
mod shared;
mod source;
mod stack;
mod tools;

use compiler::Build;
pub(crate) use compiler::{HEADER, Recipe};
pub use detect::NotASource;
pub use file::{MAX_SOURCE, SourceFile, files_of, read_source};
pub use findings::{BuildError, BuildNote, CompileError};
pub(crate) use findings::{CompilerEnd, Damage, Hint};
pub use flags::split_flags;
pub use language::Language;
pub(crate) use language::Tool;
use options::Toolchain;
pub use options::{BuildOptions, BuildPurpose};
pub use pasted::text_of_page;
pub(crate) use remedies::Remedy;
pub(crate) use scan::words;
pub use scan::{code_only, tokens, tokens_in, without_comments};
pub use source::plain_text;
use tools::Invocation;
pub use tools::files_named_by;
pub(crate) use tools::find_command;

use crate::executor::RunError;
use crate::process::Launcher;

/// Builds `file` in the launcher's folder. Afterwards `file` holds the text that was built, which
/// may be a repaired one, and the toolchain that built it.
pub(crate) fn build(file: &mut SourceFile, launcher: &Launcher) -> Result<Recipe, BuildError> {
    if let Some(kind) = NotASource::of(&file.path, file.bytes()) {
        return Err(CompileError::without_output(CompilerEnd::NotASource(kind)).into());
    }
    includes::write(&file.headers, launcher.folder())?;
    let mut built = build_with_working_tool(file, launcher);
    if file.options.is_first_build()
        && !file.options.is_strict
        && matches!(built, Err(BuildError::Compile(_)))
        && let Some(repaired) = file.with_paste_repairs()
    {
        *file = repaired;
        built = build_with_working_tool(file, launcher);
    }
    let (tool, mut recipe) = match built {
        Err(BuildError::Compile(mut error)) if file.options.is_first_build() => {
            // If the source itself shows a cause, the compiler's errors only follow from it.
            let causes = hints::for_refused_source(&file.text, file.language, &error.output);
            if !causes.is_empty() {
                error.hints = causes;
            }
            error.notes = file.notes.iter().filter(|note| note.is_a_repair()).cloned().collect();
            return Err(error.into());
        }
        built => built?,
    };
    if cfg!(windows)
        && let Some(limit) = file.options.memory_limit
        && recipe.executable == launcher.folder().join(compiler::EXECUTABLE)
        && file.options.links()
    {
        stack::set_in_windows_executable(recipe.executable.as_ref(), limit)?;
    }
    recipe.notes.extend(hints::for_file_io(
        &file.text,
        file.language,
        file.options.file_io.as_deref(),
    ));
    recipe.notes.splice(0..0, file.notes.iter().cloned());
    recipe.notes.extend(hints::for_built_source(&file.text, file.language));
    if file.options.sanitize && !recipe.sanitized {
        recipe.notes.push(BuildNote::NoSanitizers);
    }
    file.options.toolchain = Some(Toolchain { tool, remedies: recipe.remedies.clone() });
    Ok(recipe)
}

/// Builds with the tool that is already chosen, or else with the first installed one that works.
///
/// macOS has a `javac` and a `g++`, and Windows a `python`, that only say how to install the real
/// one. So a failure is blamed on the source only if the tool can do a trivial job.
fn build_with_working_tool(
    file: &SourceFile,
    launcher: &Launcher,
) -> Result<(Invocation, Recipe), BuildError> {
    let SourceFile { path, text, language, options, .. } = file;
    let kind = Tool::for_language(*language);
    let chosen = match &options.toolchain {
        Some(toolchain) => Some(toolchain.tool.clone()),
        None => kind.chosen_by_user()?,
    };
    if let Some(tool) = chosen {
        let recipe = build_as(*language, &Build { path, text, options, launcher, tool: &tool })?;
        return Ok((tool, recipe));
    }

    let mut first_broken = None;
    for installed in kind.installed() {
        let tool = Invocation { path: installed, args: Vec::new() };
        let build = Build { path, text, options, launcher, tool: &tool };
        let built = build_as(*language, &build);
        let why_broken = match &built {
            Err(BuildError::Compile(_)) => build.why_tool_is_broken(*language)?,
            Err(BuildError::Run(RunError::CannotStart(_, reason))) => Some(reason.clone()),
            _ => None,
        };
        let Some(message) = why_broken else { return Ok((tool, built?)) };
        first_broken.get_or_insert(BuildError::BrokenTool { tool: kind, path: tool.path, message });
    }
    Err(first_broken.unwrap_or(BuildError::NoTool(kind)))
}

fn build_as(language: Language, build: &Build) -> Result<Recipe, BuildError> {
    match language {
        Language::C | Language::Cpp => c::build(build, language),
        Language::Java => java::build(build),
        Language::Python => python::build(build),
        Language::Rust => rust::build(build),
    }
}
