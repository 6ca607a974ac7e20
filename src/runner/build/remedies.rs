//! Remedies for C and C++ that was written for another compiler: flags, and stand-ins for missing
//! headers. Each is added only if the errors show a need for it.

use super::language::Language;
use super::{diagnostics, scan};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    GccHeader,
    OldHeaders,
    WindowsHeaders,
    VisualC,
    Int64,
    NewerC,
    OlderC,
    LenientC,
    IncludeCstring,
    IncludeCstdlib,
    Cpp11,
    Cpp98,
    IncludeCstdio,
    LenientCpp,
    /// Holds a `-std=` flag. No error shows for certain that one is needed, so these are tried
    /// last.
    NewerCpp(&'static str),
}

/// The flag of each dialect, after the least value that `__cplusplus` has in it.
const NEWER_DIALECTS: [(u32, &str); 5] = [
    (201103, "-std=gnu++11"),
    (201402, "-std=gnu++14"),
    (201703, "-std=gnu++17"),
    (202002, "-std=gnu++20"),
    (202100, "-std=gnu++2b"),
];

/// This folder is searched last, so a header that the compiler has is never replaced.
pub(super) const STAND_IN_FOLDER: &str = "stand-ins";

const VISUAL_C: &str = include_str!("stand_ins/visual_c.h");

impl Remedy {
    /// The remedies for a language, in the order in which they are tried.
    pub(super) fn all_for(language: Language) -> Vec<Remedy> {
        use Remedy::*;
        match language {
            Language::C => vec![WindowsHeaders, VisualC, Int64, NewerC, OlderC, LenientC],
            _ => vec![
                GccHeader,
                OldHeaders,
                WindowsHeaders,
                VisualC,
                Int64,
                IncludeCstring,
                IncludeCstdlib,
                Cpp11,
                Cpp98,
                IncludeCstdio,
                LenientCpp,
            ],
        }
    }

    /// The dialects that are newer than this value of `__cplusplus`, the oldest first.
    pub(super) fn dialects_after(cplusplus: u32) -> impl Iterator<Item = Remedy> {
        let newer = NEWER_DIALECTS.iter().filter(move |(version, _)| *version > cplusplus);
        newer.map(|(_, flag)| Remedy::NewerCpp(flag))
    }

    pub(crate) fn flags(self) -> Vec<&'static str> {
        match self {
            Self::GccHeader | Self::OldHeaders | Self::WindowsHeaders => {
                vec!["-idirafter", STAND_IN_FOLDER]
            }
            Self::VisualC => vec!["-idirafter", STAND_IN_FOLDER, "-include", "visual_c.h"],
            Self::Int64 => vec!["-D__int64=long long"],
            Self::NewerC | Self::OlderC => vec!["-std=gnu11"],
            Self::LenientC => {
                vec!["-Wno-implicit", "-Wno-return-mismatch", "-Wno-int-conversion", "-fpermissive"]
            }
            Self::IncludeCstring => vec!["-include", "cstring"],
            Self::IncludeCstdlib => vec!["-include", "cstdlib"],
            Self::Cpp11 => vec!["-std=gnu++11"],
            Self::Cpp98 => vec!["-std=gnu++98"],
            Self::IncludeCstdio => vec!["-include", "cstdio"],
            Self::LenientCpp => vec!["-fpermissive"],
            Self::NewerCpp(flag) => vec![flag],
        }
    }

    pub(crate) fn is_a_stand_in(self) -> bool {
        !self.stand_ins().0.is_empty()
    }

    pub(super) fn is_dialect(self) -> bool {
        self.flags()[0].starts_with("-std=")
    }

    /// The names of the headers that it supplies, and the text of each.
    pub(super) fn stand_ins(self) -> (&'static [&'static str], &'static str) {
        match self {
            Self::GccHeader => (&["bits/stdc++.h"], include_str!("stand_ins/stdc++.h")),
            Self::OldHeaders => {
                (&["iostream.h", "iomanip.h", "fstream.h"], include_str!("stand_ins/iostream.h"))
            }
            Self::WindowsHeaders => (
                &[
                    "stdafx.h",
                    "StdAfx.h",
                    "pch.h",
                    "targetver.h",
                    "sdkddkver.h",
                    "SDKDDKVer.h",
                    "tchar.h",
                    "conio.h",
                    "windows.h",
                    "Windows.h",
                    "process.h",
                    "malloc.h",
                    "mem.h",
                    "io.h",
                ],
                VISUAL_C,
            ),
            Self::VisualC => (&["visual_c.h"], VISUAL_C),
            _ => (&[], ""),
        }
    }

    pub(super) fn is_needed_for(self, compiler_output: &str) -> bool {
        let signs: &[&str] = match self {
            Self::GccHeader | Self::OldHeaders | Self::WindowsHeaders => {
                let missing = diagnostics::missing_header(compiler_output);
                return missing.is_some_and(|name| self.stand_ins().0.contains(&name.as_str()));
            }
            Self::VisualC => &["scanf_s", "printf_s", "gets_s", "_countof", "_TCHAR"],
            // The error for `unsigned __int64` names it only in the quoted line of code.
            Self::Int64 if compiler_output.lines().any(uses_int64) => return true,
            Self::Int64 => &["__int64"],
            Self::NewerC => &["C90", "C99"],
            Self::OlderC => &["'bool'", "'true'", "'false'", "too many arguments"],
            Self::LenientC => {
                &["[-Wimplicit", "[-Wreturn-", "[-Wint-conversion", "[-Wincompatible-pointer"]
            }
            Self::IncludeCstring => {
                &["'memset'", "'memcpy'", "'strlen'", "'strcpy'", "'strcmp'", "'strchr'"]
            }
            Self::IncludeCstdlib => &["'abs'", "'exit'", "'system'", "'malloc'"],
            Self::Cpp11 => &["'gets'", "error: reference to", "'register'", "'random_shuffle'"],
            Self::Cpp98 => &["error: reference to", "narrow"],
            Self::IncludeCstdio => {
                &["'scanf'", "'printf'", "'getchar'", "'puts'", "'gets'", "'EOF'"]
            }
            Self::LenientCpp => &["[-fpermissive]"],
            Self::NewerCpp(_) => &[],
        };
        diagnostics::errors_mention(compiler_output, signs)
    }
}

fn uses_int64(line: &str) -> bool {
    scan::code_only(line, Language::Cpp).contains("__int64")
}
