//! Finds compilers and interpreters: on `PATH`, and on Windows where IDEs and installers put them.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::findings::BuildError;
use super::flags::split_flags;
use super::language::{Language, Tool};

/// The command that starts a tool.
#[derive(Clone, Debug)]
pub(super) struct Invocation {
    pub path: OsString,
    /// The arguments that were given with it, as in `CC="ccache gcc -m64"`.
    pub args: Vec<OsString>,
}

/// The variables that name the folders in which Windows programs are installed.
const WINDOWS_ROOTS: [&str; 4] =
    ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA", "USERPROFILE"];

/// Many people install to a second drive.
const WINDOWS_DRIVES: [&str; 3] = ["C:/", "D:/", "E:/"];
const FOLDERS_OF_A_DRIVE: [&str; 3] = ["", "Program Files", "Program Files (x86)"];

/// Patterns for folders below any of those roots. Dev-C++ 5.11 has the oldest compiler, so it comes
/// last.
const MINGW_FOLDERS: [&str; 17] = [
    "msys64/ucrt64/bin",
    "msys64/mingw64/bin",
    "mingw64/bin",
    "w64devkit/bin",
    "scoop/apps/mingw/current/bin",
    "RedPanda-C*/mingw*/bin",
    "JetBrains/CLion*/bin/mingw/bin",
    "Programs/CLion*/bin/mingw/bin",
    "CodeBlocks/MinGW/bin",
    "Qt/Tools/mingw*/bin",
    "Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
    "TDM-GCC-*/bin",
    "mingw-w64/*/mingw*/bin",
    "MinGW/bin",
    "Dev-C*/MinGW64/bin",
    "Dev-C*/MinGW32/bin",
    "Dev-C*/bin",
];
const JDK_FOLDERS: [&str; 3] = ["Java/jdk*/bin", "Eclipse Adoptium/jdk*/bin", ".jdks/*/bin"];
const PYTHON_FOLDERS: [&str; 3] = ["Programs/Python/Python3*", "Python3*", "*conda3"];

/// Looks for a program on `PATH`. The path is absolute, because jobs may run in another folder.
pub(super) fn find(name: impl AsRef<OsStr>) -> Option<OsString> {
    Some(std::path::absolute(which::which(name).ok()?).ok()?.into())
}

/// Looks for a command as the system's shell would. On Windows, that tries the current folder
/// first.
pub(crate) fn find_command(name: &OsStr) -> Option<OsString> {
    if cfg!(windows)
        && let Some(here) = find(Path::new(".").join(name))
    {
        return Some(here);
    }
    find(name)
}

impl Tool {
    pub(super) fn for_language(language: Language) -> Tool {
        match language {
            Language::C => Tool::CCompiler,
            Language::Cpp => Tool::CppCompiler,
            Language::Java => Tool::JavaCompiler,
            Language::Python => Tool::Python,
            Language::Rust => Tool::RustCompiler,
        }
    }

    /// What it may be called, the likeliest first.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Tool::CCompiler => &["gcc", "cc", "clang"],
            Tool::CppCompiler => &["g++", "c++", "clang++"],
            Tool::JavaCompiler => &["javac"],
            Tool::JavaRuntime => &["java"],
            Tool::RustCompiler => &["rustc"],
            // On Windows `python3` is often a mere link to the app store.
            Tool::Python if cfg!(windows) => &["py", "python", "python3"],
            Tool::Python => &["python3", "python", "pypy3"],
        }
    }

    /// The environment variable that chooses it.
    pub fn variable(self) -> Option<&'static str> {
        match self {
            Tool::CCompiler => Some("CC"),
            Tool::CppCompiler => Some("CXX"),
            _ => None,
        }
    }

    /// The tool that its environment variable names, if that is set.
    pub(super) fn chosen_by_user(self) -> Result<Option<Invocation>, BuildError> {
        let Some(variable) = self.variable() else { return Ok(None) };
        // A bare path may hold spaces.
        if let Some(path) = env::var_os(variable).and_then(find) {
            return Ok(Some(Invocation { path, args: Vec::new() }));
        }
        let mut words = flags_in_variable(variable)?.into_iter();
        let Some(name) = words.next() else { return Ok(None) };
        let path = find(&name).ok_or(BuildError::NamedToolMissing { variable, name })?;
        Ok(Some(Invocation { path, args: words.collect() }))
    }

    /// All that are installed, the likeliest first. Any of them may be a placeholder.
    pub(super) fn installed(self) -> impl Iterator<Item = OsString> {
        let on_path = self.names().iter().flat_map(which::which_all).flatten();
        let on_path = on_path.flat_map(std::path::absolute).map(OsString::from);
        on_path.chain(self.folders_off_the_path().flat_map(move |folder| {
            self.names().iter().filter_map(move |name| find(folder.join(name)))
        }))
    }

    /// Where Windows installers put the tool. The disk is searched only when the iterator is used.
    fn folders_off_the_path(self) -> impl Iterator<Item = PathBuf> {
        let patterns: &[&str] = match self {
            _ if !cfg!(windows) => &[],
            Tool::CCompiler | Tool::CppCompiler => &MINGW_FOLDERS,
            Tool::JavaCompiler | Tool::JavaRuntime => &JDK_FOLDERS,
            Tool::Python => &PYTHON_FOLDERS,
            Tool::RustCompiler => &[],
        };
        patterns.iter().flat_map(|pattern| folders_like(pattern))
    }
}

fn folders_like(pattern: &str) -> Vec<PathBuf> {
    let mut roots: Vec<String> = WINDOWS_ROOTS.iter().flat_map(env::var).collect();
    for drive in WINDOWS_DRIVES {
        roots.extend(FOLDERS_OF_A_DRIVE.map(|folder| format!("{drive}{folder}")));
    }
    let any_case = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    let mut folders = Vec::new();
    for root in roots {
        let pattern = Path::new(&glob::Pattern::escape(&root)).join(pattern);
        let matches = glob::glob_with(&pattern.to_string_lossy(), any_case);
        folders.extend(matches.into_iter().flatten().flatten());
    }
    folders
}

/// The flags in an environment variable.
pub(super) fn flags_in_variable(variable: &'static str) -> Result<Vec<OsString>, BuildError> {
    let words = split_flags(&env::var_os(variable).unwrap_or_default().to_string_lossy())
        .ok_or(BuildError::UnclosedQuote(variable))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

/// Every word of a command that could name a file that it reads, even inside a `sh -c` script.
pub fn files_named_by(command: &[OsString]) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = command.iter().map(PathBuf::from).collect();
    files.extend(command.first().and_then(|name| find_command(name)).map(PathBuf::from));
    for word in command {
        let inner_words = shlex::split(&word.to_string_lossy()).unwrap_or_default();
        files.extend(inner_words.into_iter().map(PathBuf::from));
    }
    files
}
