//! What is said about building, running and judging somebody's program.

use std::fmt::{self, Display, Formatter};

#[cfg(unix)]
use signal_hook::low_level::signal_name;

use super::Shown;
use crate::maze::text::answer_word;
use crate::program::build::{BuildNote, CompileError, CompilerEnd, Hint, Remedy, Tool};
use crate::program::stress::UntidyForm;
use crate::program::{
    BuildError, Crash, Disguise, End, Limits, MIB, OutputFlaw, Quote, Reason, RunError, Runtime,
    Spacing,
};

impl Display for BuildError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Compile(error) => write!(f, "{error}"),
            Self::UnknownLanguage(path) => write!(
                f,
                "cannot tell the language of {}: name it .c, .cpp, .java, .py or .rs, or give a \
                 command to `stress` after `--`",
                Shown(path)
            ),
            Self::Unreadable(path, error) => write!(f, "cannot read {}: {error}", Shown(path)),
            Self::NotAFile(path) => write!(f, "cannot read {}: it is not a file", Shown(path)),
            Self::TooLarge(path) => {
                write!(f, "cannot read {}: it is too large for a source", Shown(path))
            }
            Self::NoTool(tool) => {
                write!(f, "no {tool} found: looked for {} on PATH", tool.names().join(", "))
            }
            Self::NamedToolMissing { variable, name } => {
                write!(f, "{variable} names {}, which was not found", Shown(name))
            }
            Self::UnclosedQuote(variable) => write!(f, "{variable} has a quote that is not closed"),
            Self::EmptyCommand => write!(f, "the command is empty"),
            Self::NotExecutable(name) => write!(
                f,
                "cannot run `{0}`: it must be executable and have a path (./{0})",
                Shown(name)
            ),
            Self::CommandNotFound(name) => write!(f, "command not found: {}", Shown(name)),
            Self::NoTemporaryFolder(error) => write!(f, "cannot make a temporary folder: {error}"),
            Self::Run(error) => write!(f, "{error}"),
            Self::Io(error) => write!(f, "{error}"),
        }
    }
}

impl Display for Runtime {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Compiled => "C/C++",
            Self::Java => "Java",
            Self::Python => "Python",
        })
    }
}

impl Display for Limits {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{:?} and {} MiB", self.time, self.memory.div_ceil(MIB))
    }
}

impl Display for Tool {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::CCompiler => "C compiler",
            Self::CppCompiler => "C++ compiler",
            Self::JavaCompiler => "Java compiler",
            Self::JavaRuntime => "Java runtime",
            Self::Python => "Python",
            Self::RustCompiler => "Rust compiler",
        })
    }
}

/// What the compiler said, or what became of it.
pub(crate) fn compiler_words(CompileError { output, end, .. }: &CompileError) -> String {
    match end {
        CompilerEnd::Refused => output.clone(),
        CompilerEnd::CrashedSilently(crash) => format!("The compiler ended with {crash}."),
        CompilerEnd::Stopped => {
            format!("{output}\nThe compiler took too much time or memory and was stopped.")
        }
        CompilerEnd::NoMainMethod => "No class has a main method.".into(),
    }
}

impl Display for CompileError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "the source does not compile\n{}", compiler_words(self))?;
        for hint in &self.hints {
            write!(f, "\nhint: {hint}")?;
        }
        Ok(())
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::FullWidth => {
                "There is a full-width or typographic character in the code; retype it in ASCII."
            }
            Self::WindowsHeader => {
                "That header exists only on Windows, and the problem does not need it; remove it."
            }
            Self::OldIostream => "Write `#include <iostream>` and `using namespace std;`.",
            Self::CppInCFile => "This looks like C++; give the file the extension .cpp.",
            Self::GccOnlyHeader => {
                "<bits/stdc++.h> comes only with g++; include the standard headers."
            }
            Self::VisualCFunction => {
                "Functions that end in `_s` are Visual C++'s own; use `scanf`."
            }
            Self::ClashWithStd => "A global may have the name of something in `std`; rename it.",
            Self::ClashWithFunction(name) => {
                return write!(
                    f,
                    "The global `{name}` clashes with a function of that name, most likely the C \
                     library's; rename it."
                );
            }
            Self::Python2 => "This is Python 2; only Python 3 is run.",
            Self::AddMainMethod => "Add `public static void main(String[] args)` to a class Main.",
        })
    }
}

impl Display for BuildNote {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Decoded(encoding) => {
                write!(f, "The source was read as {encoding} and built as UTF-8.")
            }
            Self::ByteOrderMark => {
                write!(f, "The byte order mark was left out of the copy that was built.")
            }
            Self::UnusualSpaces => write!(
                f,
                "No-break or other unusual spaces were made plain in the copy that was built; a \
                 judge may reject them."
            ),
            Self::VoidMain => write!(
                f,
                "`void main` was built as `int main`, and its exit status is ignored; a judge may \
                 give it CE or RE."
            ),
            Self::I64Format => write!(f, "`%I64` was built as `%ll`: it exists only on Windows."),
            Self::Remedy(remedy) => {
                write!(
                    f,
                    "It was built with `{}`: {}.",
                    remedy.flags().join(" "),
                    need_for(*remedy)
                )
            }
            Self::RunAs(class) => {
                write!(f, "It was run as `{class}`; most judges want a class Main in no package.")
            }
            Self::NoSanitizers => {
                write!(f, "The sanitizers are for C and C++ only, and were not used.")
            }
            Self::MissingReturn { line } => write!(
                f,
                "The function that ends at line {line} can end without returning a value, which \
                 with optimisation may loop or crash; return one, or make it `void`."
            ),
            Self::Freopen => write!(
                f,
                "The source calls `freopen`, so it may not read the judge's input or write its \
                 output; remove the call, or put it under `#ifndef ONLINE_JUDGE`."
            ),
        }
    }
}

fn need_for(remedy: Remedy) -> &'static str {
    match remedy {
        Remedy::Int64 => "`__int64` exists only on Windows",
        Remedy::OlderC => "the source is not valid in the newest C",
        Remedy::LenientC => "new compilers refuse what old ones only warned of",
        Remedy::IncludeCstring => "`#include <cstring>` is missing, which a judge may not forgive",
        Remedy::IncludeCstdlib => "`#include <cstdlib>` is missing, which a judge may not forgive",
        Remedy::IncludeCstdio => "`#include <cstdio>` is missing, which a judge may not forgive",
        Remedy::Cpp11 => {
            "newer C++ has no `gets`, and takes names such as `size` and `data` for itself"
        }
        Remedy::Cpp98 => "C++11 takes names such as `end` and `next` for itself",
        Remedy::LenientCpp => "the source is not standard C++",
    }
}

impl Display for RunError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Interrupted => write!(f, "interrupted"),
            Self::CannotStart(name, reason) => write!(f, "cannot start {}: {reason}", Shown(name)),
            #[cfg(unix)]
            Self::SupervisorDied => write!(f, "the process that watches the program was killed"),
            Self::Io(error) => write!(f, "{error}"),
            Self::Solver(bug) => write!(f, "{bug}"),
        }
    }
}

impl Display for Crash {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let name = match *self {
            Self::ExitStatus(status) => return write!(f, "exit status {status}"),
            Self::Signal(signal) => {
                write!(f, "signal {signal}")?;
                signal_name(signal)
            }
            Self::Exception(code) => {
                write!(f, "exception {code:#010X}")?;
                match code {
                    0xC000_0005 => Some("access violation"),
                    0xC000_0094 => Some("division by zero"),
                    0xC000_00FD => Some("stack overflow"),
                    _ => None,
                }
            }
        };
        name.map_or(Ok(()), |name| write!(f, " ({name})"))
    }
}

#[cfg(windows)]
fn signal_name(_signal: i32) -> Option<&'static str> {
    None
}

/// One sentence to go with a verdict.
impl Display for Reason {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Output(flaw) => write!(f, "{flaw}"),
            Self::End(End::Exited) => write!(f, "Every answer is right."),
            Self::End(End::Crashed(crash)) => write!(f, "The program ended with {crash}."),
            Self::End(End::OutOfTime) => write!(f, "The program ran out of CPU time."),
            Self::End(End::Stalled) => {
                write!(f, "The program waited, without computing, too long.")
            }
            Self::End(End::OutOfMemory) => write!(f, "The program ran out of memory."),
            Self::End(End::TooMuchOutput) => {
                write!(f, "The program printed far more than the answers.")
            }
        }
    }
}

/// Cases and lines are counted from 1 here.
impl Display for OutputFlaw {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let number = self.case().map_or(0, |case| case + 1);
        match self {
            Self::Spacing { how, .. } => {
                let how = match how {
                    Spacing::BlankLine => "is blank",
                    Spacing::Indented => "starts with a blank",
                    Spacing::NotOneAnswer => "does not hold exactly one answer",
                };
                write!(f, "The answers are right, but line {number} {how}.")
            }
            Self::WrongAnswer { right, .. } => {
                let (given, right) = (answer_word(!right), answer_word(*right));
                write!(f, "Case {number} is answered {given}, but the answer is {right}.")
            }
            Self::Miscased { right, line, .. } => {
                let right = answer_word(*right);
                write!(f, "Case {number} is answered {line} for {right}: the judge wants capitals.")
            }
            Self::LookAlike { line, how, .. } => {
                let how = match how {
                    Disguise::Zero => "which has a zero for the letter O",
                    Disguise::FullWidth => "in full-width letters",
                    Disguise::Chinese => "but the judge wants YES or NO, in English",
                };
                write!(f, "Case {number} is answered {line}, {how}.")
            }
            Self::Decorated { right, line, .. } => {
                let right = answer_word(*right);
                write!(f, "Case {number} is answered {line}, but the line must be {right} alone.")
            }
            Self::NoAnswer { line, .. } => write!(
                f,
                "{line} stands where the answer to case {number} belongs: is it a debug line?"
            ),
            Self::EndsEarly { answers: 0, .. } => write!(f, "The program printed nothing."),
            Self::EndsEarly { answers, cases } => {
                write!(f, "A line is missing: the output ends after {answers} of {cases} answers.")
            }
            Self::ExtraAnswer(line) => {
                write!(f, "There is an extra answer, {line}, after the last case.")
            }
            Self::ExtraLine(line) => {
                write!(f, "There is an extra line, {line}, after the last answer.")
            }
        }
    }
}

/// Escaped, so that an invisible character can be seen to be the trouble.
impl Display for Quote {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "`{}{}`", self.text.escape_debug(), if self.is_cut_short { "..." } else { "" })
    }
}

impl Display for UntidyForm {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Crlf => "CRLF line ends",
            Self::TrailingBlanks => "trailing blanks",
            Self::BlankLines => "blank lines",
        })
    }
}
