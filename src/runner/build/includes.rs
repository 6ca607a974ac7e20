//! Finds the user's own files that a source includes, and gives the compiler copies of them.
//!
//! The compiler never looks into the user's folder. So a source builds alike from a folder and from
//! a zip, and two sources with the same headers are the same program.

use std::path::Path;
use std::{fs, io};

use super::language::Language;
use super::scan::{self, Kind};
use super::source::plain_text;

/// In the build's folder, this stands for the folder of the source. It is deep enough for the name
/// of a header to begin with [`MOST_STEPS_UP`] times `..`.
pub(super) const FOLDER: &str = "headers/1/2/3";
const MOST_STEPS_UP: usize = 3;

/// Links could otherwise give one header endless names.
const MOST_HEADERS: usize = 200;

const EXTENSIONS: [&str; 8] = ["h", "hpp", "hh", "hxx", "inc", "inl", "tpp", "def"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Header {
    /// Its path from the folder of the source, with `/` between the parts.
    pub name: String,
    pub text: String,
}

pub fn has_header_name(path: &Path) -> bool {
    let own = path.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

/// The files that `source` includes, directly or through one another. `read` is given a path from
/// the folder of the source, and returns that file if there is one.
pub fn of(source: &[u8], mut read: impl FnMut(&str) -> Option<Vec<u8>>) -> Vec<Header> {
    let mut headers: Vec<Header> = Vec::new();
    let mut unsearched = vec![(String::new(), plain_text(source))];
    while let Some((folder, text)) = unsearched.pop() {
        for quoted in names_in_directives(&text) {
            // A compiler looks beside the including file, and then beside the source.
            for name in [format!("{folder}/{quoted}"), quoted].iter().filter_map(|it| tidied(it)) {
                if headers.len() == MOST_HEADERS || headers.iter().any(|it| it.name == name) {
                    break;
                }
                if let Some(bytes) = read(&name) {
                    let (folder, _) = name.rsplit_once('/').unwrap_or_default();
                    let text = plain_text(&bytes);
                    unsearched.push((folder.into(), text.clone()));
                    headers.push(Header { name, text });
                    break;
                }
            }
        }
    }
    headers
}

/// The strings in `#include` lines. A `#define` may give one of those its name, so its string counts
/// if it is named like a header.
fn names_in_directives(text: &str) -> Vec<String> {
    let (mut names, mut line) = (Vec::new(), Vec::new());
    for piece in scan::pieces(text, Language::Cpp) {
        let name = piece.text.trim_matches('"');
        match (piece.kind, &line[..]) {
            (Kind::Literal, ["#", "include"]) => names.push(name.into()),
            (Kind::Literal, ["#", "define", _]) if has_header_name(name.as_ref()) => {
                names.push(name.into());
            }
            (Kind::Token, _) => line.push(piece.text),
            (Kind::Space, _) if piece.text.contains('\n') => line.clear(),
            _ => {}
        }
    }
    names
}

/// The path with `..` only at its start. `None` if a copy at that path would be outside the build's
/// folder.
fn tidied(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    let steps_up = parts.iter().filter(|part| **part == "..").count();
    let is_inside = steps_up <= MOST_STEPS_UP && steps_up < parts.len() && !path.contains(':');
    is_inside.then(|| parts.join("/"))
}

pub(super) fn write(headers: &[Header], build_folder: &Path) -> io::Result<()> {
    let folder = build_folder.join(FOLDER);
    for Header { name, text } in headers {
        let path = folder.join(name);
        fs::create_dir_all(&folder)?;
        fs::create_dir_all(path.parent().expect("it is in a folder"))?;
        fs::write(path, text)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headers_are_followed_through_folders_and_never_out_of_the_build() {
        let source = "\u{feff}#include \"inc/a.h\"\n// #include \"no.h\"\n#define B \"../b.h\"\n\
                      #include \"../../../../no.h\"\nchar *s = \"no.h\";";
        let read = |name: &str| match name {
            "inc/a.h" => Some("#include \"c.h\"\n#include \"../inc/a.h\"".into()),
            "c.h" => None,
            _ => Some(Vec::new()),
        };
        let names: Vec<_> = of(source.as_bytes(), read).into_iter().map(|it| it.name).collect();
        assert_eq!(names, ["inc/a.h", "../b.h", "inc/c.h"]);
    }
}
