//! Why somebody's program could not be built.

use std::fmt::{self, Display, Formatter};

use tempter_support::phrases::system_words;
use tempter_support::tr;
use tempter_support::words::{Shown, listed};

use crate::BuildError;
use crate::build::{CompileError, CompilerEnd, NotASource, Tool};

impl Display for BuildError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Compile(error) => error.to_string(),
            Self::UnknownLanguage(path) => tr!(
                "cannot tell the language of {}: name it .c, .cpp, .java, .py or .rs, or give a \
                 command to `stress` after `--`",
                "无法判断 {} 的语言：请以 .c、.cpp、.java、.py 或 .rs 结尾命名，\
                 或在 `stress` 的 `--` 之后给出命令",
                Shown(path)
            ),
            Self::Unreadable(path, error) => tr!(
                "cannot read {}: {error}",
                "无法读取 {}：{error}",
                Shown(path),
                error = system_words(error)
            ),
            Self::NotAFile(path) => {
                tr!("cannot read {}: it is not a file", "无法读取 {}：它不是文件", Shown(path))
            }
            Self::TooLarge(path) => tr!(
                "cannot read {}: it is too large for a source",
                "无法读取 {}：文件太大，不像是源文件",
                Shown(path)
            ),
            Self::NoTool(tool) => tr!(
                "no {tool} found: looked for {} on PATH\n{}",
                "没有找到 {tool}：已在 PATH 中查找 {}\n{}",
                listed(tool.names()),
                how_to_get(*tool)
            ),
            Self::BrokenTool { tool, path, message } => tr!(
                "no working {tool} found: {} is a placeholder or is broken, so your source is not \
                 at fault\n  {}\n{}",
                "没有找到可用的 {tool}：{} 只是占位程序，或者已经损坏，与你的代码无关\n  {}\n{}",
                Shown(path),
                Shown(message),
                how_to_get(*tool)
            ),
            Self::NotASource(path, kind) => {
                tr!("cannot build {}: {kind}", "无法编译 {}：{kind}", Shown(path))
            }
            Self::Misnamed { path, similar } => tr!(
                "cannot read {}: there is no such file, but there is {}",
                "无法读取 {}：没有这个文件，你要的是不是 {}",
                Shown(path),
                Shown(similar)
            ),
            Self::NamedToolMissing { variable, name } => tr!(
                "{variable} names {}, which was not found",
                "找不到 {variable} 指定的 {}",
                Shown(name)
            ),
            Self::UnclosedQuote(variable) => {
                tr!("{variable} has a quote that is not closed", "{variable} 中有未闭合的引号")
            }
            Self::EmptyCommand => tr!("the command is empty", "命令是空的"),
            Self::NotExecutable(name) => tr!(
                "cannot run `{0}`: it must be executable and have a path (./{0})",
                "无法运行 `{0}`：它必须是可执行文件，并且带有路径（./{0}）",
                Shown(name)
            ),
            Self::CommandNotFound(name) => {
                tr!("command not found: {}", "找不到命令：{}", Shown(name))
            }
            Self::NoTemporaryFolder(error) => tr!(
                "cannot make a temporary folder: {error}",
                "无法创建临时文件夹：{error}",
                error = system_words(error)
            ),
            Self::Run(error) => error.to_string(),
            Self::Io(error) => system_words(error).to_string(),
        })
    }
}

impl Display for Tool {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::CCompiler => tr!("C compiler", "C 编译器"),
            Self::CppCompiler => tr!("C++ compiler", "C++ 编译器"),
            Self::JavaCompiler => tr!("Java compiler", "Java 编译器"),
            Self::JavaRuntime => tr!("Java runtime", "Java 运行环境"),
            Self::Python => tr!("Python", "Python 解释器"),
            Self::RustCompiler => tr!("Rust compiler", "Rust 编译器"),
        })
    }
}

/// What the compiler printed, or why it printed nothing useful.
pub fn compiler_message(CompileError { output, end, .. }: &CompileError) -> String {
    match end {
        CompilerEnd::Refused => output.clone(),
        CompilerEnd::CrashedSilently(crash) => {
            tr!("The compiler ended with {crash}.", "编译器异常结束：{crash}。")
        }
        CompilerEnd::Stopped => tr!(
            "{output}\nThe compiler took too much time or memory and was stopped.",
            "{output}\n编译器占用的时间或内存过多，已被终止。"
        ),
        CompilerEnd::NotASource(kind) => kind.to_string(),
        CompilerEnd::NoMainMethod => {
            tr!("No class has a main method.", "没有哪个类含有 main 方法。")
        }
    }
}

impl Display for CompileError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&tr!(
            "the source does not compile\n{}",
            "编译错误\n{}",
            compiler_message(self)
        ))?;
        for note in &self.notes {
            write!(f, "\n{note}")?;
        }
        for hint in &self.hints {
            f.write_str(&tr!("\nhint: {hint}", "\n提示：{hint}"))?;
        }
        Ok(())
    }
}

impl Display for NotASource {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::RichText => tr!(
                "It is rich text (RTF), not plain text. In TextEdit, choose Format > Make Plain \
                 Text and save it again.",
                "它是富文本（RTF），不是纯文本。在“文本编辑”中选择“格式 > 制作纯文本”，\
                 再重新保存。",
            ),
            Self::DocumentOrArchive => tr!(
                "It is a Word or PDF document or an archive, not a source. Put the code in a \
                 plain text file.",
                "它是 Word、PDF 文档或压缩包，不是源文件。请把代码放进纯文本文件。",
            ),
            Self::Picture => tr!(
                "It is a picture; the code is needed as text.",
                "它是图片；需要的是文本形式的代码。",
            ),
            Self::Executable => tr!(
                "It is a compiled program. Give its source, or give it to `stress` after `--`.",
                "它是编译好的程序。请给出源文件，或把它写在 `stress` 的 `--` 之后。",
            ),
            Self::Shortcut => tr!(
                "It is a shortcut; give the file that it leads to.",
                "它是快捷方式；请给出它指向的文件。",
            ),
            Self::Companion => tr!(
                "It holds only what macOS notes about a file; give the one without `._` in its \
                 name.",
                "它只是 macOS 为文件附加的信息；请给出名字不带 `._` 的那个文件。",
            ),
            Self::Project => tr!(
                "It is a project or a notebook; give the source file that has the program.",
                "它是工程文件或 notebook；请给出程序所在的源文件。",
            ),
        })
    }
}

/// How to get the tool on this system.
fn how_to_get(tool: Tool) -> String {
    let install = match tool {
        Tool::JavaCompiler | Tool::JavaRuntime => tr!(
            "Install a JDK, such as Temurin from adoptium.net",
            "请安装 JDK，例如 adoptium.net 的 Temurin",
        ),
        Tool::Python => {
            tr!("Install Python 3, from python.org", "请从 python.org 安装 Python 3")
        }
        Tool::RustCompiler => tr!("Install Rust, from rustup.rs", "请从 rustup.rs 安装 Rust"),
        _ if cfg!(windows) => tr!(
            "Install Dev-C++, Code::Blocks with MinGW, or gcc in MSYS2",
            "请安装 Dev-C++、小熊猫 C++、带 MinGW 的 Code::Blocks，或 MSYS2 中的 gcc",
        ),
        _ if cfg!(target_os = "macos") => {
            tr!("Run `xcode-select --install`", "请运行 `xcode-select --install`")
        }
        _ => tr!(
            "Install one, as with `sudo apt install g++`",
            "请安装编译器，例如 `sudo apt install g++`",
        ),
    };
    match tool.variable() {
        Some(variable) => tr!(
            "{install}; or set {variable} to the full path of one that you have.",
            "{install}；如果已经装好，请把环境变量 {variable} 设为编译器的完整路径。"
        ),
        None => tr!("{install}, and put it on PATH.", "{install}，并把它加入 PATH。"),
    }
}
